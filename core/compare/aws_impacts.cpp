#include "core/compare/aws_impacts.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::compare {
namespace {

/// The cluster whose AWSCluster holds the field immutable. Null if none does.
const Element *clusterThatFixes(const Element &old, const Element &now, const FieldChange &change)
{
    static const QStringList ofCluster{keys::vpc,
                                       keys::apiServer,
                                       keys::loadBalancerName,
                                       "AWSCluster.spec.controlPlaneLoadBalancer.targetGroupIPType",
                                       "AWSCluster.spec.secondaryControlPlaneLoadBalancer.name",
                                       "AWSCluster.spec.secondaryControlPlaneLoadBalancer.scheme"};
    const QString &key = change.key;
    if (old.as<AwsEnvironment>() && key == keys::location)
        return Element::only<AwsCluster>(now.children).isEmpty()
                   ? nullptr
                   : Element::only<AwsCluster>(old.children).value(0);
    // CAPA fills in the id of a VPC that it creates, so dropping one changes nothing.
    if (const auto *vpc = old.as<Vpc>();
        vpc && key == keys::cloudId && !change.from.isEmpty() && !change.to.isEmpty())
        return now.as<Vpc>()->clusters().isEmpty() ? nullptr : vpc->clusters().value(0);
    if (!old.as<AwsCluster>())
        return nullptr;
    const bool movesEndpoint =
        key.startsWith("AWSCluster.spec.controlPlaneEndpoint")
        && !old.resource->kept[u"AWSCluster"][u"spec"][u"controlPlaneEndpoint"][u"host"].text().isEmpty();
    const bool movesRegion = key == keys::owner && old.location.text != now.location.text;
    return ofCluster.contains(key) || movesEndpoint || movesRegion ? &old : nullptr;
}

bool isFixedOnMachine(const QString &key)
{
    return key == keys::subnet || key == keys::subnetFilters
           || std::ranges::any_of(aws::groupRoles(),
                                  [&](aws::GroupRole role) { return aws::overrideKeyOf(role) == key; });
}

bool hasNewTemplate(const Element &old, const Element &now)
{
    const auto nameOf = [](const Element &group) {
        return group.resource->kept[u"AWSMachineTemplate"][u"metadata"][u"name"].text();
    };
    return nameOf(old) != nameOf(now) || old.name.text != now.name.text;
}

/// The machine group or cluster whose object holds the field immutable. Null if none does.
const Element *fixerOf(const Element &old, const Element &now, const FieldChange &change)
{
    if (old.as<AwsMachineGroup>() && isFixedOnMachine(change.key) && !hasNewTemplate(old, now))
        return &old;
    return clusterThatFixes(old, now, change);
}

/// Routes and rules act only through the subnets and machines that have their table or group.
bool isInUseInAws(const Element *holder)
{
    if (const auto *table = holder ? holder->as<AwsRouteTable>() : nullptr)
        return table->isMain || !table->users.isEmpty();
    const auto *group = holder ? holder->as<AwsSecurityGroup>() : nullptr;
    return group
           && (group->cluster || !group->usersOfType<AwsMachineGroup>().isEmpty()
               || !group->usersOfType<AwsCluster>().isEmpty());
}

Consequences ofSteeringInAws(const Element &element)
{
    if (element.as<AwsRoute>() && isInUseInAws(element.parent))
        return {{Impact::Disruptive, Tr::tr("The table is in use, so traffic is rerouted at once.")}};
    if (element.as<CniRule>() || (element.as<AwsSecurityRule>() && isInUseInAws(element.parent)))
        return {{Impact::Disruptive,
                 Tr::tr("The security group is in use, so this decides about new connections at once.")}};
    return {};
}

/// Most names are the design's own.
Consequence ofRenamingInAws(const Element &old)
{
    if (old.kind->role == Kind::Role::Cluster || old.kind->role == Kind::Role::Machines)
        return {Impact::Replacing};
    if (const auto *subnet = old.as<AwsSubnet>(); subnet && subnet->vpc && subnet->vpc->isManaged())
        return {Impact::InPlace};
    return {Impact::None};
}

Consequence ofChangingBlocks(const Vpc &old, const Vpc &now)
{
    if (!old.takesRangesFromPool && old.ranges.value(0).text != now.ranges.value(0).text)
        return {Impact::Replacing, Tr::tr("The primary block of a VPC cannot be changed.")};
    if (now.space().contains(old.space()))
        return {Impact::InPlace};
    return {Impact::Disruptive, Tr::tr("A block can be taken from a VPC only once it holds no subnet.")};
}

QString disruptionOf(const Element &old, const Element &now, const QString &key)
{
    const bool isOfCluster = old.kind->layer == Kind::Layer::Cluster;
    if (key == keys::count && now.values.value(key).toInt() < old.values.value(key).toInt())
        return Tr::tr("The pods on the nodes that go are stopped.");
    if (isOfCluster && (key == keys::version || key == keys::additionalSecurityGroups))
        return Tr::tr("Its machines are replaced in turn.");
    if (key == keys::routeTable || key == keys::isPublic || key == keys::isMain)
        return Tr::tr("The subnet's traffic is rerouted at once.");
    if (key == keys::loadBalancerType || key == keys::loadBalancerSubnets || key == keys::preserveClientIp)
        return Tr::tr("Who can reach the API server changes.");
    if (old.as<AwsCluster>() && isFixedOnMachine(key))
        return Tr::tr("Other rules decide about the new connections of its machines.");
    return {};
}

} // namespace

Consequences ofChangingInAws(const Element &old, const Element &now, const FieldChange &change)
{
    const QString &key = change.key;
    if (key == keys::name)
        return {ofRenamingInAws(old)};
    if (key == keys::cloudId && (change.from.isEmpty() || change.to.isEmpty()))
        return {{Impact::None}};
    // An environment is only a region.
    if (key == keys::owner && old.parent->as<AwsEnvironment>() && old.location.text == now.location.text)
        return {{Impact::None}};
    if (key == keys::owner || old.kind->field(key)->has(FieldFlag::Replaces))
        return {{Impact::Replacing}};
    if (old.as<Vpc>() && key == keys::addresses)
        return {ofChangingBlocks(*old.as<Vpc>(), *now.as<Vpc>())};
    if (const QString disruption = disruptionOf(old, now, key); !disruption.isEmpty())
        return {{Impact::Disruptive, disruption}};
    return Consequences{{Impact::InPlace}}
           + (key == keys::description ? Consequences() : ofSteeringInAws(old));
}

Consequences ofAddingInAws(const Element &now)
{
    // A rule only allows, but the first outbound one ends the default that lets everything out.
    const auto *rule = now.as<AwsSecurityRule>();
    return now.as<AwsRoute>() || (rule && !rule->isInbound) ? ofSteeringInAws(now) : Consequences();
}

Consequences ofRemovingInAws(const Element &old)
{
    static const QHash<const Kind *, Consequence> table{
        {&kinds::awsCluster(),
         {Impact::OneWay, Tr::tr("Its machines are deleted, and its workloads are lost.")}},
        {&kinds::awsMachineGroup(), {Impact::Disruptive, Tr::tr("The pods on its nodes are stopped.")}},
        {&kinds::awsBastion(), {Impact::Disruptive, Tr::tr("Open sessions end.")}},
        {&kinds::vpcPeering(), {Impact::Disruptive, Tr::tr("Traffic between the two networks stops.")}},
        {&kinds::awsNatGateway(),
         {Impact::Disruptive, Tr::tr("Connections that leave through it are dropped.")}},
        {&kinds::internetGateway(),
         {Impact::Disruptive, Tr::tr("Connections that leave through it are dropped.")}},
    };
    return table.contains(old.kind) ? QList{table[old.kind]} : ofSteeringInAws(old);
}

QString capaRefusalOf(const Element &old, const Element &now, const FieldChange &change,
                      const QList<FieldChange> &all)
{
    const Element *fixer = fixerOf(old, now, change);
    if (!fixer)
        return {};
    QStringList refused;
    for (const FieldChange &other : all) {
        if (fixerOf(old, now, other) == fixer)
            refused << other.key;
    }
    if (fixer->as<AwsMachineGroup>())
        return Tr::
            tr("CAPA refuses to change %1 on a machine or its template. Make a new one under another name.")
                .arg(refused.join(", "));
    //: %1 is the keys of one or more fields, and %2 a cluster.
    return Tr::tr("CAPA refuses to change %1 once %2 has been created.")
        .arg(refused.join(", "), fixer->label);
}

} // namespace netloom::compare
