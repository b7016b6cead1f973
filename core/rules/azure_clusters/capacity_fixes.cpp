#include "core/rules/azure_clusters/capacity_fixes.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/addresses/fixed_addresses.h"
#include "core/rules/azure_clusters/cluster_ranges.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool holdsFixedAddress(const Subnet &subnet)
{
    const auto isFixed = [](const PrivateEndpoint *endpoint) { return !endpoint->fixedAddress.isEmpty(); };
    return !subnet.children.isEmpty() || std::ranges::any_of(subnet.usersOfType<PrivateEndpoint>(), isFixed);
}

/// Whether overlay pods, whose addresses no rule of the subnet was written for, could be cut off.
bool deniesAnyTraffic(const Subnet &subnet)
{
    const auto denies = [](const SecurityRule *rule) { return rule->access.is(u"Deny"); };
    return subnet.securityGroup && std::ranges::any_of(subnet.securityGroup->rules, denies);
}

bool suitsOverlay(const Subnet &subnet, const AksCluster &cluster)
{
    for (const Element *level = &subnet; level; level = level->parent) {
        if (level->name.text.size() > longestNameForOverlay)
            return false;
    }
    const capacity::Demand demand = capacity::demandOn(subnet).value_or(capacity::Demand());
    quint64 needed = demand.atPeak;
    for (const capacity::Share &share : demand.shares) {
        if (share.pool->cluster == &cluster)
            needed -= share.nodes.withSurge() * quint64(share.pods);
    }
    return needed <= capacity::usableIn(subnet).value_or(needed);
}

} // namespace

std::optional<Range> sizedRangeOf(const Subnet &subnet)
{
    if (!areAllKnown(subnet.ranges)
        || !std::ranges::all_of(prefixesOf(subnet.ranges), planning::isLegalSubnetSize))
        return std::nullopt;
    const auto found =
        std::ranges::find_if(subnet.ranges, [](const Range &range) { return range.value->isIPv4(); });
    return found == subnet.ranges.end() ? std::nullopt : std::optional(*found);
}

Remedy enlargeSubnet(const Network &network, const Subnet &subnet, quint64 addresses)
{
    const std::optional<Range> range = sizedRangeOf(subnet);
    if (!range || !subnet.vnet || !areAllKnown(subnet.vnet->ranges))
        return {};
    const net::Prefix old = *range->value;
    const quint64 inOtherRanges = capacity::usableIn(subnet).value_or(0) - planning::usableAddresses(old);
    const int length = capacity::lengthFor(addresses - std::min(addresses, inOtherRanges));
    const auto changeTo = [&](const net::Prefix &block, const QString &label) {
        Remedy remedy(label, Impact::Disruptive);
        remedy.setItem(subnet, keys::addresses, range->index, block.toString())
            .onlyIf(!spaces::reservedByAks().overlaps(block)
                    && planning::usableAddresses(block) + inOtherRanges >= addresses);
        return admitNewRange(carryApiServers(remedy, subnet, range->index, block), network, old, block);
    };

    const SubnetRoom room(subnet, range->index);
    if (const net::Prefix grown(old.first(), length); room.fits(grown))
        return changeTo(grown, Tr::tr("Grow to %1").arg(grown.toString()));
    if (holdsFixedAddress(subnet))
        return {};
    if (const std::optional<net::Prefix> block = room.freeBlock(net::Family::IPv4, length))
        return changeTo(*block, Tr::tr("Move to %1").arg(block->toString()));
    const std::optional<net::Prefix> added = planning::nextVnetRange(network, length);
    if (!added)
        return {};
    return changeTo(*added,
                    Tr::tr("Add %1 to %2, and move there").arg(added->toString(), subnet.vnet->name.text))
        .append(*subnet.vnet, keys::addresses, added->toString());
}

Remedy switchToOverlay(const Network &network, const AksCluster &cluster, Impact impact)
{
    const std::optional<net::Prefix> pods = sufficientPodRange(network, cluster);
    if (!pods)
        return {};
    Remedy remedy(Tr::tr("Switch to CNI Overlay"), impact);
    remedy.set(cluster, keys::networkPlugin, "azure").set(cluster, keys::networkPluginMode, "overlay");
    const bool keepsItsPods =
        pods == cluster.podRange.value && capacity::usesPodRange(capacity::modeOf(cluster));
    if (pods != cluster.podRange.value && cluster.dualStackPodRanges.isEmpty())
        remedy.set(cluster, keys::podRange, pods->toString());
    for (const NodePool *pool : cluster.pools) {
        remedy.onlyIf(!pool->podSubnet.isGiven);
        if (pool->subnet)
            remedy.onlyIf(suitsOverlay(*pool->subnet, cluster)
                          && (keepsItsPods || !deniesAnyTraffic(*pool->subnet)));
    }
    return remedy;
}

bool hasRoomFor(const Subnet &subnet, quint64 addresses)
{
    const quint64 needed = capacity::demandOn(subnet).value_or(capacity::Demand()).atPeak + addresses;
    return needed <= capacity::usableIn(subnet).value_or(needed);
}

Remedy placePoolsIn(const Subnet &subnet, const QList<const NodePool *> &pools, Impact impact)
{
    const QString label = pools.size() == 1
                              ? Tr::tr("Put pool %1 in %2").arg(pools.first()->name.text, subnet.name.text)
                              : Tr::tr("Put the other pools in %1").arg(subnet.name.text);
    Remedy remedy(label, impact);
    quint64 addresses = 0;
    for (const NodePool *pool : pools) {
        remedy.set(*pool, keys::subnet, referenceTo(subnet));
        if (capacity::nodeSubnetOf(*pool) == &subnet)
            continue;
        const bool bringsPods = capacity::modeOf(*pool) == capacity::Mode::NodeSubnet;
        const int pods = bringsPods ? std::max(capacity::maxPodsOf(*pool).value_or(0), 0) : 0;
        addresses += capacity::nodesOf(*pool).withSurge() * (quint64(pods) + 1);
    }
    return remedy.onlyIf(hasRoomFor(subnet, addresses) && !azure::isSpecialSubnetName(subnet.name.text));
}

} // namespace netloom::rules
