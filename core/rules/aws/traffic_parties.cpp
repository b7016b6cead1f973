#include "core/rules/aws/traffic_parties.h"

#include "core/analysis/address_spaces.h"
#include "core/rules/capa_scope.h"

#include <algorithm>

namespace netloom::rules::awsTraffic {
namespace {

/// Clusters need IPv4, where they have it.
QList<trace::AwsSpot> placedAmong(QList<trace::AwsSpot> spots)
{
    spots.removeIf([](const trace::AwsSpot &spot) { return spot.type == trace::AwsSpot::Type::Unplaced; });
    for (trace::AwsSpot &spot : spots) {
        if (spot.addresses.overlaps(spaces::allIPv4()))
            spot.addresses = spot.addresses & net::PrefixSet{spaces::allIPv4()};
    }
    return spots;
}

} // namespace

QList<Party> partiesOf(const AwsCluster &cluster)
{
    QList<Party> parties;
    if (!isBuiltAsShown(cluster) || !cluster.vpc)
        return parties;
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        const aws::Placement placement = aws::placementOf(*group);
        const auto isAlike = [&](const Party &party) {
            const AwsMachineGroup &other = *party.machines;
            return party.placement.vpc == placement.vpc && party.placement.subnets == placement.subnets
                   && other.isControlPlane == group->isControlPlane
                   && other.hasPublicIps == group->hasPublicIps
                   && other.securityGroups() == group->securityGroups();
        };
        if (placement.vpc && placement.where != aws::Placement::Where::Unknown && !group->isPartial()
            && std::ranges::none_of(parties, isAlike))
            parties << Party{group, placement, placedAmong(trace::awsSpotsOf(*group))};
    }
    if (const QList<trace::AwsSpot> balancers = placedAmong(trace::loadBalancerSpotsOf(cluster));
        !balancers.isEmpty())
        parties << Party{
            nullptr,
            {aws::Placement::Where::ClusterVpc, cluster.vpc.target, cluster.loadBalancerSubnets()},
            balancers};
    return parties;
}

bool isAsCapaMakesIt(const AwsSecurityGroup &group)
{
    return group.cluster && group.isDesigned()
           && std::ranges::all_of(group.rules, [](const AwsSecurityRule *rule) { return rule->isImplied(); });
}

bool hasFindingOfItsOwn(const Network &network, const trace::Hop &hop)
{
    if (const auto *gateway = network.findAs<AwsNatGateway>(hop.decider))
        return gateway->subnet && gateway->subnet->isPublic.value == false;
    const auto *route = network.findAs<AwsRoute>(hop.decider);
    const Vpc *vpc = route ? route->table->vpc : nullptr;
    return route
           && ((route->natGateway && route->natGateway->vpc != vpc)
               || (route->internetGateway && route->internetGateway->vpc != vpc));
}

} // namespace netloom::rules::awsTraffic
