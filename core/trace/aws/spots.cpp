#include "core/trace/aws/spots.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/aws_placement.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/trace/sentences.h"

#include <algorithm>

namespace netloom::trace {
namespace {

using SpotType = AwsSpot::Type;

AwsSpot unplacedSpot(const Element &element, const QString &obscurity)
{
    return {.type = SpotType::Unplaced, .element = &element, .obscurity = obscurity};
}

/// A copy of `model` in each of the subnets.
QList<AwsSpot> spreadOver(const QList<const AwsSubnet *> &subnets, const AwsSpot &model)
{
    QList<AwsSpot> spots;
    for (const AwsSubnet *subnet : subnets.isEmpty() ? QList<const AwsSubnet *>{nullptr} : subnets) {
        AwsSpot &spot = spots.emplaceBack(model);
        spot.subnet = subnet;
        if (subnet && subnet->vpc && areAllKnown(subnet->ranges)) {
            spot.addresses = subnet->space();
        } else {
            spot.type = SpotType::Unplaced;
            spot.obscurity = sentences::unplaced(spot.label(), subnet);
        }
    }
    return spots;
}

void giveGroup(AwsSpot &spot, const AwsSecurityGroup *group, const Vpc *vpc)
{
    if (group && group->vpc && vpc && group->vpc != vpc)
        spot.strayGroup = spot.strayGroup ? spot.strayGroup : group;
    else if (!group)
        spot.hasUnknownGroups = true;
    else if (!spot.groups.contains(group))
        spot.groups << group;
}

/// Whether an import names groups in a way that is not modelled, such as by filters.
bool keepsMoreGroups(const yaml::Node &kept)
{
    return std::ranges::any_of(kept.entries(), [](const yaml::Entry &entry) {
        return entry.key == "additionalSecurityGroups" ? !entry.value.isEmpty()
                                                       : keepsMoreGroups(entry.value);
    });
}

QList<AwsSpot> spotsOfBastion(const AwsBastion &bastion)
{
    AwsSpot model{.element = &bastion, .hasPublicIp = true};
    const AwsSubnet *subnet = bastion.subnet();
    if (subnet)
        giveGroup(model, bastion.cluster->groupFor(aws::GroupRole::Bastion), subnet->vpc);
    return spreadOver({subnet}, model);
}

QList<AwsSpot> spotsOfNodes(const AwsCluster &cluster)
{
    QList<AwsSpot> spots;
    for (const AwsMachineGroup *group : cluster.machineGroups)
        spots << awsSpotsOf(*group);
    return spots.isEmpty() ? spreadOver({}, {.element = &cluster}) : spots;
}

QList<AwsSpot> spotsOfAwsPods(const AwsCluster &cluster, bool isDestination)
{
    // On EKS, pods take their addresses and groups from their nodes.
    if (isDestination && !cluster.isEks) {
        const net::PrefixSet pods(prefixesOf(cluster.podRanges));
        if (!areAllKnown(cluster.podRanges) || !cluster.vpc || cluster.vpc->space().overlaps(pods))
            return {unplacedSpot(cluster, sentences::carriedByPlugin(cluster.name.text))};
        return {{SpotType::PodRange, nullptr, pods, &cluster}};
    }
    QList<AwsSpot> spots = spotsOfNodes(cluster);
    for (AwsSpot &spot : spots)
        spot.isMasqueraded = !cluster.isEks;
    return spots;
}

QList<AwsSpot> spotsOfAwsResource(const Element &element)
{
    if (const auto *subnet = element.as<AwsSubnet>())
        return spreadOver({subnet}, {});
    if (const auto *vpc = element.as<Vpc>())
        return spreadOver(vpc->subnets, {.element = vpc->subnets.isEmpty() ? vpc : nullptr});
    if (const auto *group = element.as<AwsMachineGroup>())
        return awsSpotsOf(*group);
    if (const auto *bastion = element.as<AwsBastion>())
        return spotsOfBastion(*bastion);
    if (const auto *cluster = element.as<AwsCluster>())
        return spotsOfNodes(*cluster);
    const QList<Range> &ranges = element.as<ExternalRange>()->ranges;
    if (!areAllKnown(ranges))
        return {unplacedSpot(element, sentences::unplaced(element.label, true))};
    return {{SpotType::Addresses, nullptr, net::PrefixSet(prefixesOf(ranges)), &element}};
}

/// None for addresses, which are looked for from where the other end is.
QList<AwsSpot> spotsOfAwsEnd(const End &end, bool isDestination)
{
    if (end.type == End::Type::Resource)
        return spotsOfAwsResource(*end.element);
    if (end.type == End::Type::Internet)
        return {{SpotType::Internet, nullptr, spaces::publicSpace()}};
    if (!end.element)
        return {};
    const auto &cluster = *end.element->as<AwsCluster>();
    if (end.type == End::Type::Pods)
        return spotsOfAwsPods(cluster, isDestination);
    return isDestination || !cluster.controlPlane() ? loadBalancerSpotsOf(cluster)
                                                    : awsSpotsOf(*cluster.controlPlane());
}

QList<const AddressSpace *> spacesNear(const AwsSpot &spot)
{
    return spot.vpc() ? QList<const AddressSpace *>{spot.vpc()} + spot.vpc()->peeredSpaces()
                      : QList<const AddressSpace *>();
}

QList<AwsSpot> locateInAws(const Network &network, const net::Prefix &range, const QList<AwsSpot> &others)
{
    QList<AwsSpot> spots;
    net::PrefixSet rest{range};
    const QList<const AddressSpace *> near =
        others.isEmpty() ? QList<const AddressSpace *>() : spacesNear(others.first());
    for (const AddressSpace *space : near + network.all<AddressSpace>()) {
        for (const AwsSubnet *subnet : Element::only<AwsSubnet>(space->children)) {
            if (const net::PrefixSet taken = rest & subnet->space(); !taken.isEmpty()) {
                spots << AwsSpot{SpotType::Machines, subnet, taken};
                rest = rest - taken;
            }
        }
    }
    return rest.isEmpty() ? spots : spots << AwsSpot{SpotType::Addresses, nullptr, rest};
}

/// What a bare subnet cannot reach, the machines in it may, by their groups.
QList<AwsSpot> withTheirMachines(const Network &network, const QList<AwsSpot> &spots)
{
    if (std::ranges::none_of(spots, &AwsSpot::isBare))
        return spots;
    QList<AwsSpot> machines;
    for (const AwsMachineGroup *group : network.all<AwsMachineGroup>())
        machines << awsSpotsOf(*group);
    for (const AwsBastion *bastion : network.all<AwsBastion>())
        machines << spotsOfBastion(*bastion);
    QList<AwsSpot> all = spots;
    for (const AwsSpot &spot : spots) {
        for (const AwsSpot &machine : std::as_const(machines)) {
            if (spot.isBare() && machine.subnet == spot.subnet)
                all.emplaceBack(machine).addresses = spot.addresses;
        }
    }
    return all;
}

/// A VPC with public addresses hides their real owners.
void leaveOutSpacesNear(AwsSpot &internet, const AwsSpot &near)
{
    for (const AddressSpace *space : spacesNear(near))
        internet.addresses = internet.addresses - space->space();
}

/// Towards the outside, no route or rule looks at a machine's own address, so one that Amazon assigns will
/// do.
void faceOutside(QList<AwsSpot> &outside, QList<AwsSpot> &inside)
{
    static const net::Prefix globalIPv6 = net::Prefix::literal(u"2000::/3");
    AwsSpot &far = outside.first();
    if (far.type != SpotType::Internet && far.type != SpotType::Addresses)
        return;
    for (AwsSpot &spot : inside) {
        if (far.type == SpotType::Internet)
            leaveOutSpacesNear(far, spot);
        if (spot.type == SpotType::Machines && spot.subnet->hasIPv6 && spot.addresses == spot.subnet->space()
            && net::PrefixSet{spaces::allIPv4()}.contains(spot.addresses))
            spot.addresses.add(globalIPv6);
    }
}

} // namespace

QString AwsSpot::label() const
{
    if (type == Type::LoadBalancer)
        return End::of(*element, End::Type::ApiServer).text();
    if (holder())
        return holder()->label;
    return type == Type::Addresses ? End::of(addresses.prefixes().constFirst()).text() : End().text();
}

const AwsCluster *AwsSpot::cluster() const
{
    if (!element)
        return nullptr;
    const auto *group = element->as<AwsMachineGroup>();
    return group ? group->cluster : element->as<AwsCluster>();
}

Hop AwsSpot::hop(Hop::Stage stage, Verdict verdict, const QString &message) const
{
    Hop result = Hop::of(stage, verdict, holder(), message);
    if (!holder())
        result.atLabel = label();
    return result;
}

AwsSpots awsSpotsOf(const Network &network, const Question &question)
{
    AwsSpots spots{spotsOfAwsEnd(question.from, false), spotsOfAwsEnd(question.to, true)};
    if (spots.from.isEmpty())
        spots.from = locateInAws(network, question.from.range, spots.to);
    if (spots.to.isEmpty())
        spots.to = locateInAws(network, question.to.range, spots.from);
    if (question.isExhaustive)
        spots.from = withTheirMachines(network, spots.from);
    faceOutside(spots.from, spots.to);
    faceOutside(spots.to, spots.from);
    return spots;
}

QList<AwsSpot> awsSpotsOf(const AwsMachineGroup &group)
{
    const aws::Placement placement = aws::placementOf(group);
    AwsSpot model{.element = &group};
    if (group.isControlPlane)
        giveGroup(model, group.groupFor(aws::GroupRole::ControlPlane), placement.vpc);
    for (const aws::GroupRole role : group.groupRoles())
        giveGroup(model, group.groupFor(role), placement.vpc);
    for (const Ref<AwsSecurityGroup> &additional : group.additionalGroups)
        giveGroup(model, additional.target, placement.vpc);
    model.hasUnknownGroups =
        model.hasUnknownGroups || group.isPartial() || keepsMoreGroups(group.resource->kept);
    // Left unsaid, it is up to the subnet.
    if (const Text choice = group.text(keys::nodePublicIp); !choice.isDefault && !choice.isSymbolic)
        model.hasPublicIp = group.hasPublicIps;
    return spreadOver(placement.subnets, model);
}

QList<AwsSpot> loadBalancerSpotsOf(const AwsCluster &cluster)
{
    const auto unplaced = [&](const QString &sentence) {
        return QList{unplacedSpot(cluster, sentence.arg(cluster.name.text))};
    };
    if (cluster.isEks)
        return unplaced(Tr::tr("EKS runs the API server of cluster %1, outside the design."));
    if (cluster.loadBalancerType.is(u"disabled"))
        return unplaced(Tr::tr(
            "The load balancer of cluster %1 is disabled, and the design does not show what takes its place."));
    if (cluster.apiServer.isSymbolic || cluster.loadBalancerType.isSymbolic || !cluster.apiServerPort.value
        || cluster.isPartial())
        return unplaced(Tr::tr("The scheme, type or port of the load balancer of cluster %1 is not known."));
    AwsSpot model{.type = SpotType::LoadBalancer, .element = &cluster, .hasPublicIp = !cluster.isPrivate()};
    giveGroup(model, cluster.groupFor(aws::GroupRole::ApiServerLb), cluster.vpc.target);
    model.hasUnknownGroups = model.hasUnknownGroups || keepsMoreGroups(cluster.resource->kept);
    return spreadOver(cluster.loadBalancerSubnets(), model);
}

AwsSpot somePublicAddress(const AwsSpot &near)
{
    AwsSpot spot{.type = SpotType::Internet,
                 .addresses = spaces::publicSpace() & net::PrefixSet{spaces::allIPv4()},
                 .isVague = true};
    leaveOutSpacesNear(spot, near);
    return spot;
}

} // namespace netloom::trace
