#include "core/rules/azure/outbound_fixes.h"

#include "core/kinds/kinds.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure_clusters/cluster_setup.h"
#include "core/rules/linking.h"

#include <algorithm>

namespace netloom::rules {

bool leadsToFirewall(const Route *route)
{
    return route && (route->nextHop.is(u"VirtualAppliance") || route->nextHop.is(u"VirtualNetworkGateway"));
}

bool lacksPublicAddress(const NatGateway &gateway)
{
    return gateway.isDesigned() && !gateway.isPartial() && gateway.publicIps.isEmpty()
           && gateway.addressesInPrefixes() == 0 && !gateway.hasIPv6Addresses;
}

const AksCluster *clusterLeavingBy(const NatGateway &gateway)
{
    for (const Subnet *subnet : gateway.usersOfType<Subnet>()) {
        for (const NodePool *pool : subnet->usersOfType<NodePool>()) {
            if (pool->cluster && pool->cluster->outboundType.is(u"userAssignedNATGateway"))
                return pool->cluster;
        }
    }
    return nullptr;
}

Remedy &attachNatGateway(Remedy &remedy, const Network &network, const QList<const Subnet *> &subnets)
{
    QList<const Element *> lacking;
    QList<const NatGateway *> candidates;
    for (const Subnet *subnet : subnets) {
        if (!subnet->natGateway.isGiven)
            lacking << subnet;
        else if (subnet->natGateway)
            candidates << subnet->natGateway.target;
    }
    if (lacking.isEmpty())
        return remedy;
    for (const NatGateway *gateway : candidates + network.all<NatGateway>()) {
        const auto takesIt = [&](const Element *subnet) { return canRefer(*subnet, *gateway); };
        if (lacksPublicAddress(*gateway) || !std::ranges::all_of(lacking, takesIt))
            continue;
        for (const Element *subnet : std::as_const(lacking))
            remedy.set(*subnet, keys::natGateway, referenceTo(*gateway));
        return remedy;
    }
    const Vnet *vnet = subnets.first()->vnet;
    const auto isInVnet = [&](const Element *subnet) { return subnet->parent == vnet; };
    if (!vnet || vnet->isOpaque() || vnet->location.isEmpty() || !std::ranges::all_of(lacking, isInVnet))
        return remedy.onlyIf(false);
    return remedy.createFor(lacking, keys::natGateway, newNatGateway(*vnet));
}

Remedy::Creation newRouteTable(const Vnet &vnet, const QList<FieldValues> &routes)
{
    return [id = vnet.id, routes](Design &design) {
        const ResourceId table = addBeside(design, id, kinds::routeTable(), {});
        for (const FieldValues &values : routes)
            design.add(kinds::route(), table, values);
        return table;
    };
}

Remedy &letKubenetUseTable(Remedy &remedy, const Network &network, const AksCluster &cluster)
{
    if (!cluster.networkPlugin.is(u"kubenet") || !cluster.identityType.is(u"SystemAssigned"))
        return remedy;
    // The grants depend on the table, which the earlier steps may only just have made.
    const auto grant = [id = cluster.id, variables = network.variables()](const Design &design) {
        const Network edited = resolve(design, variables);
        const Result<Edit> edit = grantNetworkAccess(*edited.findAs<AksCluster>(id));
        return edit ? (*edit)(design) : design;
    };
    return remedy.onlyIf(bool(grantNetworkAccess(cluster))).edit(cluster, grant);
}

} // namespace netloom::rules
