// Drawing AWS clusters, their machine groups and their bastions.

#include "core/analysis/address_planning.h"
#include "core/analysis/aws_placement.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/aws.h"
#include "core/rules/aws/remote_workers.h"

#include <algorithm>

namespace netloom::operations::drawing::vpcs {
namespace {

/// The design's first cluster takes the VPC that is drawn, wherever it is dropped.
const Vpc *vpcForCluster(const Draft &draft)
{
    if (const Vpc *vpc = around<Vpc>(draft.target()); vpc || !draft.network().all<AwsCluster>().isEmpty())
        return vpc;
    const Element *environment = around<AwsEnvironment>(draft.target());
    return (environment ? Element::only<Vpc>(environment->children) : draft.network().all<Vpc>()).value(0);
}

/// That of CAPA's templates, unless a network has it.
std::optional<net::Prefix> podRangeFor(const Network &network)
{
    const net::Prefix usual = net::Prefix::literal(u"192.168.0.0/16");
    const auto isInTheWay = [&](const Element *element) {
        return (element->as<AddressSpace>() && element->as<AddressSpace>()->space().overlaps(usual))
               || (element->as<ExternalRange>()
                   && net::PrefixSet(prefixesOf(element->as<ExternalRange>()->ranges)).overlaps(usual));
    };
    if (std::ranges::none_of(network.elements(), isInTheWay))
        return usual;
    return planning::nextClusterRange(network, {}, net::Family::IPv4, usual.length());
}

/// CAPA adds subnets only to a VPC that has none, and needs a public one in the zone of each private one.
Status completeSubnets(Draft &draft, const Vpc &vpc)
{
    if (!vpc.isDesigned() || vpc.subnets.isEmpty())
        return {};
    QSet<QString> publicZones;
    QSet<QString> privateZones;
    for (const AwsSubnet *subnet : vpc.subnets)
        (subnet->isPublic.value == true ? publicZones : privateZones) << subnet->zone.text;
    const qsizetype missing = privateZones.isEmpty() ? 1 : (privateZones - publicZones).size();
    for (qsizetype count = 0; count < missing; ++count) {
        if (const Result<ResourceId> carved = carveSubnet(draft, vpc.id, !privateZones.isEmpty()); !carved)
            return carved.error();
    }
    return {};
}

/// The cluster of the VPC, or else of a peer, or else of the environment.
const AwsCluster *clusterFor(const Element *target)
{
    if (const AwsCluster *cluster = around<AwsCluster>(target); cluster || !target)
        return cluster;
    QList<const AwsCluster *> candidates = target->usersOfType<AwsCluster>();
    if (const Vpc *vpc = around<Vpc>(target)) {
        candidates << vpc->clusters();
        for (const AddressSpace *peer : vpc->peeredSpaces())
            candidates << peer->usersOfType<AwsCluster>();
    }
    return (candidates + Element::only<AwsCluster>(target->root().children)).value(0);
}

/// The subnet that machines name in order to run there. Null where they need none, in the cluster's own VPC.
Result<const AwsSubnet *> subnetForMachines(const Element &place, const AwsCluster *cluster)
{
    if (const Status same = cluster ? checkSamePlace(*cluster, place) : Status(); !same)
        return same.error();
    const auto *vpc = place.as<Vpc>();
    if (!vpc || (cluster && cluster->vpc.target == vpc))
        return place.as<AwsSubnet>();
    if (vpc->subnets.isEmpty())
        return Error::refused(
            Tr::tr("Machines find their VPC by their subnet, and “%1” has none yet.").arg(vpc->name.text));
    const auto found = std::ranges::find_if(
        vpc->subnets, [](const AwsSubnet *subnet) { return subnet->isPublic.value != true; });
    return found == vpc->subnets.end() ? vpc->subnets.first() : *found;
}

/// Back home the machines lose what served them elsewhere. Away, the user is to be asked.
Addition finishPlacing(Draft &draft, const QString &text, ResourceId id, bool wasHome)
{
    const Network network = draft.resolved();
    const AwsMachineGroup &group = *network.findAs<AwsMachineGroup>(id);
    QString remark;
    if (const rules::Remedy home = rules::remote::comeHome(group); !wasHome && home.isPossible()) {
        draft.design() = home.toFix().edit(network.design());
        remark =
            Tr::tr(
                "“%1” has the cluster’s own security groups again. The other VPC’s groups, and the rules and routes for it, are still drawn.")
                .arg(group.name.text);
    }
    Addition addition = draft.finish(text, id);
    addition.remark = remark;
    addition.isUnsettled = !rules::remote::rolesToOverride(group).isEmpty()
                           || (aws::placementOf(group).where == aws::Placement::Where::OtherVpc
                               && rules::remote::connectVpcs(group).isPossible());
    return addition;
}

} // namespace

Result<Addition> addCluster(Draft &draft)
{
    const Kind &kind = kinds::awsCluster();
    const Vpc *vpc = vpcForCluster(draft);
    if (vpc && vpc->isManaged()) {
        return Error::refused(
            Tr::tr(
                "CAPA creates “%1” for “%2”, and would delete it with that cluster. Mark the VPC as existing to share it.")
                .arg(vpc->name.text, vpc->clusters().first()->name.text));
    }
    const std::optional<net::Prefix> pods = podRangeFor(draft.network());
    if (!pods)
        return Error::refused(Tr::tr("The design leaves no private ranges free for services and pods."));

    const ResourceId environment = vpc && vpc->parent ? vpc->parent->id : environmentFor(draft);
    const ResourceId id = draft.addUnique(
        environment, kind, kind.suggestedName,
        {{keys::loadBalancerType, "nlb"}, {keys::podRanges, Value::textList({pods->toString()})}});
    draft.design().add(kinds::awsMachineGroup(), id,
                       {{keys::name, "control-plane"}, {keys::role, "controlPlane"}, {keys::count, "3"}});
    draft.design().add(kinds::awsMachineGroup(), id,
                       {{keys::name, kinds::awsMachineGroup().suggestedName}, {keys::count, "3"}});
    const Result<ResourceId> own =
        vpc ? vpc->id : carveVpc(draft, environment, draft.design()[id].name() + "-vpc");
    if (!own)
        return own.error();
    draft.design().set(id, keys::vpc, vpc ? referenceTo(*vpc) : Value(*own));
    if (const Status completed = vpc ? completeSubnets(draft, *vpc) : Status(); !completed)
        return completed.error();
    return draft.finish(Tr::tr("Add AWS cluster"), id);
}

Result<Addition> addMachineGroup(Draft &draft)
{
    const AwsCluster *cluster = clusterFor(draft.target());
    if (!cluster)
        return Error::refused(
            Tr::tr("A machine group goes in an AWS cluster, or in a subnet of an environment that has one."));
    const Element *place = nearestAround(
        draft.target(), [](const Element &other) { return other.as<AwsSubnet>() || other.as<Vpc>(); });
    const Result<const AwsSubnet *> subnet =
        place ? subnetForMachines(*place, cluster) : static_cast<const AwsSubnet *>(nullptr);
    if (!subnet)
        return subnet.error();

    const Kind &kind = kinds::awsMachineGroup();
    const ResourceId id = draft.addChild(*cluster, kind, kind.suggestedName, {});
    if (*subnet)
        draft.design().set(id, keys::subnet, referenceTo(**subnet));
    if (const auto model = std::ranges::find(cluster->machineGroups, false, &AwsMachineGroup::isControlPlane);
        model != cluster->machineGroups.end()) {
        for (const QString &key : {keys::instanceType, keys::instanceProfile, keys::version})
            draft.design().set(id, key, (*model)->resource->value(key));
    }
    return finishPlacing(draft, Tr::tr("Add machine group to “%1”").arg(cluster->name.text), id, true);
}

Result<Addition> moveMachineGroup(Draft &draft, const AwsMachineGroup &group, const Element &place)
{
    const Result<const AwsSubnet *> subnet = subnetForMachines(place, group.cluster);
    if (!subnet)
        return subnet.error();
    const aws::Placement before = aws::placementOf(group);
    if (hostOf(group) == &place || before.vpc == &place)
        return Error::refused(Tr::tr("“%1” is already in “%2”.").arg(group.name.text, place.name.text));
    const Vpc *vpc = around<Vpc>(&place);
    if (group.isControlPlane && group.cluster && vpc && vpc != group.cluster->vpc.target)
        return Error::refused(
            Tr::tr("Only workers can run in another VPC. The control plane stays in the cluster’s own."));
    if (group.hasPublicIps && group.cluster && *subnet
        && ((*subnet)->isPublic.value != true || vpc != group.cluster->vpc.target))
        return Error::refused(
            Tr::tr("“%1” has public IPs, which CAPA gives only in a public subnet of the cluster’s own VPC.")
                .arg(group.name.text));

    Design &design = draft.design();
    design.set(group.id, keys::subnet, *subnet ? referenceTo(**subnet) : Value());
    design.set(group.id, keys::subnetFilters, {});
    if (*subnet && !group.zone.isEmpty() && group.zone.text != (*subnet)->zone.text)
        design.set(group.id, keys::zone,
                   (*subnet)->isOpaque() ? Value() : (*subnet)->resource->value(keys::zone));
    return finishPlacing(draft, Tr::tr("Move “%1” to “%2”").arg(group.name.text, place.name.text), group.id,
                         before.where == aws::Placement::Where::ClusterVpc);
}

Result<Addition> addBastion(Draft &draft)
{
    const Vpc *vpc = around<Vpc>(draft.target());
    const AwsCluster *cluster = vpc ? vpc->clusters().value(0) : around<AwsCluster>(draft.target());
    if (!cluster)
        return Error::refused(Tr::tr("A bastion host goes in an AWS cluster, or in that cluster’s own VPC."));
    if (cluster->bastion)
        return Error::refused(
            Tr::tr("“%1” already has “%2”.").arg(cluster->name.text, cluster->bastion->name.text));
    // With no range, CAPA would open it to the whole internet.
    const Kind &kind = kinds::awsBastion();
    const ResourceId id =
        draft.addChild(*cluster, kind, kind.suggestedName,
                       {{keys::allowedRanges, Value::textList({"${BASTION_ALLOWED_CIDR}"})}});
    return draft.finishIfSound(Tr::tr("Add bastion"), id);
}

} // namespace netloom::operations::drawing::vpcs
