#include "core/analysis/next_hops.h"

#include <algorithm>

namespace netloom {
namespace {

const Appliance *applianceAt(const Subnet &subnet, net::Address address)
{
    for (const Appliance *appliance : Element::only<Appliance>(subnet.children)) {
        if (appliance->privateAddress.value == address)
            return appliance;
    }
    return nullptr;
}

} // namespace

NextHop NextHopFinder::find(const Vnet &from, net::Address address)
{
    const Index &own = indexOf(from);
    bool isCharted = own.showsAllPeers;
    for (const Vnet *vnet : own.reach) {
        const Index &index = indexOf(*vnet);
        if (const auto found = index.subnets.overlapping(net::Prefix::single(address)))
            return {found->holder, found->prefix, false, applianceAt(*found->holder, address)};
        isCharted = isCharted && !index.uncharted.contains(address);
    }
    return {.isUnreachable = isCharted};
}

const NextHopFinder::Index &NextHopFinder::indexOf(const Vnet &vnet)
{
    const auto [position, isNew] = m_indexes.try_emplace(&vnet);
    Index &index = position->second;
    if (!isNew)
        return index;

    bool showsAllSubnets = vnet.isDesigned();
    for (const Subnet *subnet : vnet.subnets) {
        showsAllSubnets = showsAllSubnets && areAllKnown(subnet->ranges);
        for (const net::Prefix &prefix : prefixesOf(subnet->ranges))
            index.subnets.add(prefix, subnet);
    }
    if (!showsAllSubnets)
        index.uncharted = areAllKnown(vnet.ranges) ? vnet.space() : net::PrefixSet::everything();
    index.reach = QList{&vnet} + vnet.peers();
    index.showsAllPeers = vnet.isDesigned() && std::ranges::all_of(vnet.peerings, [](const Peering *peering) {
                              return bool(peering->remote);
                          });
    return index;
}

} // namespace netloom
