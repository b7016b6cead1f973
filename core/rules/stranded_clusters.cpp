#include "core/rules/stranded_clusters.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/cluster_flows.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/evidence.h"
#include "core/rules/linking.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// The default route, if it leads to an appliance and no other route may lead out.
const Route *onlyWayOutOf(const Subnet &subnet)
{
    const RouteTable *table = subnet.routeTable.target;
    const Route *way = table && table->isDesigned() ? table->defaultRoute() : nullptr;
    if (!way || !way->nextHop.is(u"VirtualAppliance") || !way->via.value)
        return nullptr;
    const auto mayLeadOut = [way](const Route *route) {
        const bool isPrivate =
            route->destination.value && spaces::privateSpace().contains(*route->destination.value);
        return !isPrivate && !route->nextHop.is(u"None") && route->via.value != way->via.value;
    };
    return std::ranges::any_of(table->routes, mayLeadOut) ? nullptr : way;
}

const Peering *oneWayPeeringTo(net::Address address, const Vnet &from)
{
    const auto holdsIt = [&](const Subnet *subnet) { return subnet->space().contains(address); };
    for (const Peering *peering : from.peerings + from.usersOfType<Peering>()) {
        if (!lacksWayBack(*peering) || !peering->remote->isDesigned() || peering->remote->isPartial())
            continue;
        const Vnet *other = peering->vnet == &from ? peering->remote.target : peering->vnet;
        if (!from.space().contains(address) && std::ranges::any_of(other->subnets, holdsIt))
            return peering;
    }
    return nullptr;
}

} // namespace

QList<Stranding> strandingsIn(const Network &network, NextHopFinder &finder)
{
    QList<Stranding> found;
    QSet<const Element *> causes;
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        if (!cluster->outboundType.is(u"userDefinedRouting") || !cluster->isDesigned()
            || cluster->hasHttpProxy)
            continue;
        for (const Subnet *subnet : flows::nodeSubnetsOf(*cluster)) {
            const Route *route = subnet->vnet ? onlyWayOutOf(*subnet) : nullptr;
            if (!route)
                continue;
            const Peering *oneWay = oneWayPeeringTo(*route->via.value, *subnet->vnet);
            const Element *cause = oneWay ? static_cast<const Element *>(oneWay) : route;
            if (!causes.contains(cause)
                && (oneWay || finder.find(*subnet->vnet, *route->via.value).isUnreachable)) {
                causes << cause;
                found << Stranding{cluster, subnet->vnet, route, oneWay};
            }
        }
    }
    return found;
}

bool isCutOffFromFirewall(const Subnet *subnet)
{
    const Route *route = subnet->vnet ? onlyWayOutOf(*subnet) : nullptr;
    return route
           && (oneWayPeeringTo(*route->via.value, *subnet->vnet)
               || NextHopFinder().find(*subnet->vnet, *route->via.value).isUnreachable);
}

bool lacksWayBack(const Peering &peering)
{
    if (!peering.vnet || !peering.remote || peering.remote->isOpaque() || peering.reverse())
        return false;
    return std::ranges::none_of(peering.remote->peerings, [&](const Peering *other) {
        return !other->remote || !areDistinct(*other->remote, *peering.vnet);
    });
}

Remedy peerBack(const Peering &peering, FieldValues values)
{
    const Vnet &vnet = *peering.vnet;
    const Vnet &remote = *peering.remote;
    if (isOn(peering.usesRemoteGateways))
        values.insert(keys::allowGatewayTransit, Value::boolean(true));
    return Remedy(Tr::tr("Peer %1 with %2").arg(remote.name.text, vnet.name.text),
                  remote.isDesigned() ? Impact::Safe : Impact::NeedsChoice)
        .create(newPeering(remote, vnet, values))
        .onlyIf(isOn(peering.peersCompleteVnets) && canPeer(vnet, remote));
}

Remedies peerWithHolder(const Network &network, const Route &route, const Vnet &from)
{
    const auto isInFrom = [&](const Subnet *user) { return user->vnet == &from; };
    if (!std::ranges::all_of(route.table->usersOfType<Subnet>(), isInFrom))
        return {};
    Remedies remedies;
    for (const Subnet *subnet : network.all<Subnet>()) {
        const Vnet *holder = subnet->vnet;
        if (remedies.size() == mostChoices || !holder || !subnet->space().contains(*route.via.value)
            || !canPeer(from, *holder))
            continue;
        const FieldValues forwarding{{keys::allowForwardedTraffic, Value::boolean(true)}};
        remedies << Remedy(Tr::tr("Peer %1 with %2").arg(from.name.text, holder->name.text),
                           Impact::NeedsChoice)
                        .create(newPeering(from, *holder, forwarding))
                        .create(newPeering(*holder, from));
    }
    return remedies;
}

} // namespace netloom::rules
