#include "core/operations/address_lookup.h"

#include "core/analysis/cluster_elements.h"
#include "core/analysis/cluster_ranges.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/analysis/private_link_elements.h"
#include "core/analysis/surrounding_elements.h"

#include <algorithm>
#include <tuple>

namespace netloom::operations {

QList<Holding> holdingsOf(const Element &element)
{
    using Role = Holding::Role;
    QList<Holding> holdings;
    const auto addRanges = [&](const QList<Range> &ranges, Role role) {
        for (const net::Prefix &prefix : prefixesOf(ranges))
            holdings << Holding{&element, prefix, role};
    };
    const auto addAddress = [&](const Reading<net::Address> &address) {
        if (address.value)
            holdings << Holding{&element, net::Prefix::single(*address.value), Role::FixedAddress};
    };

    if (const auto *subnet = element.as<Segment>()) {
        addRanges(subnet->ranges, Role::Subnet);
    } else if (const auto *vnet = element.as<AddressSpace>()) {
        addRanges(vnet->ranges, Role::Network);
    } else if (const auto *external = element.as<ExternalRange>()) {
        addRanges(external->ranges, Role::Elsewhere);
    } else if (const auto *appliance = element.as<Appliance>()) {
        addAddress(appliance->privateAddress);
    } else if (const auto *endpoint = element.as<PrivateEndpoint>()) {
        addAddress(endpoint->fixedAddress);
    } else if (const auto *cluster = element.as<KubeadmCluster>()) {
        addAddress(cluster->apiServerAddress);
    }
    addRanges(planning::serviceRangesOf(element), Role::Services);
    addRanges(planning::podRangesOf(element), Role::Pods);
    return holdings;
}

QList<Holding> holdingsMeeting(const Network &network, const net::Prefix &wanted)
{
    QList<Holding> meeting;
    for (const Element *element : network.elements()) {
        for (const Holding &holding : holdingsOf(*element)) {
            if (holding.prefix.overlaps(wanted))
                meeting << holding;
        }
    }
    std::ranges::stable_sort(meeting, {}, [&](const Holding &holding) {
        const int role = int(holding.role);
        const int length = holding.prefix.length();
        return holding.prefix.contains(wanted) ? std::tuple(0, role, -length) : std::tuple(1, length, -role);
    });
    return meeting;
}

} // namespace netloom::operations
