#include "core/analysis/address_planning.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/cluster_ranges.h"
#include "core/analysis/vpc_planning.h"

#include <algorithm>

namespace netloom::planning {
namespace {

using net::Prefix;
using net::PrefixSet;

/// AKS's default service and pod ranges, the vnet that it makes for itself, and the private ranges it
/// reserves.
const PrefixSet &rangesOfAks()
{
    static const PrefixSet ranges{Prefix::literal(u"10.0.0.0/16"), Prefix::literal(u"10.244.0.0/16"),
                                  spaces::managedVnetOfAks(), Prefix::literal(u"172.30.0.0/15")};
    return ranges;
}

QList<Prefix> externalRangesOf(const Network &network)
{
    QList<Prefix> ranges;
    for (const ExternalRange *external : network.all<ExternalRange>())
        ranges += prefixesOf(external->ranges);
    return ranges;
}

/// What a subnet of the vnet must keep clear of, besides its siblings.
QList<Prefix> obstaclesIn(const AddressSpace &vnet)
{
    static const QList<Prefix> reservedByAzure =
        spaces::reservedSpace().prefixes() + spaces::reservedByAks().prefixes();
    // Every layout asks this of each network, and nearly all that is found lies elsewhere.
    const QList<Prefix> own = prefixesOf(vnet.ranges);
    QList<Prefix> obstacles;
    const auto note = [&](const QList<Prefix> &ranges) {
        for (const Prefix &range : ranges) {
            if (std::ranges::any_of(own, [&](const Prefix &block) { return block.overlaps(range); }))
                obstacles << range;
        }
    };
    if (vnet.kind->cloud == Kind::Cloud::Azure)
        note(reservedByAzure);
    note(vnet.rangesUsedElsewhere);
    note(clusterRangesOf(vnet));
    for (const AddressSpace *peer : vnet.peeredSpaces()) {
        note(prefixesOf(peer->ranges));
        note(clusterRangesOf(*peer));
    }
    return obstacles;
}

PrefixSet spaceClearOf(QList<Prefix> obstacles, const AddressSpace &vnet, const Segment *ignored)
{
    PrefixSet unallocated = unallocatedSpace(vnet, ignored);
    if (obstacles.isEmpty())
        return unallocated;
    if (PrefixSet clear = unallocated - PrefixSet(obstacles); !clear.isEmpty())
        return clear;
    // What covers a whole range of the vnet is the mistake, and no reason to call the vnet full.
    const QList<Prefix> ranges = prefixesOf(vnet.ranges);
    obstacles.removeIf([&](const Prefix &obstacle) {
        return std::ranges::any_of(ranges, [&](const Prefix &range) { return obstacle.contains(range); });
    });
    return unallocated - PrefixSet(obstacles);
}

std::optional<Prefix> firstSubnetIn(const PrefixSet &space, int length, int longest)
{
    for (; length <= longest; ++length) {
        if (const auto block = space.firstBlock(net::Family::IPv4, length))
            return block;
    }
    return std::nullopt;
}

PrefixSet spaceOfAllNetworks(const Network &network)
{
    PrefixSet space(externalRangesOf(network));
    for (const AddressSpace *vnet : network.all<AddressSpace>()) {
        for (const Prefix &prefix : prefixesOf(vnet->ranges))
            space.add(prefix);
    }
    for (const Segment *subnet : network.all<Segment>()) {
        for (const Prefix &prefix : prefixesOf(subnet->ranges))
            space.add(prefix);
    }
    return space;
}

std::optional<Prefix> firstFreeAmong(const QList<QStringView> &pools, const PrefixSet &taken,
                                     net::Family family, int length)
{
    for (const QStringView pool : pools) {
        if (const auto block = (PrefixSet{Prefix::literal(pool)} - taken).firstBlock(family, length))
            return block;
    }
    return std::nullopt;
}

} // namespace

quint64 usableAddresses(const Prefix &subnet)
{
    return subnet.size() > reservedAddresses ? subnet.size() - reservedAddresses : 0;
}

int smallestSubnetLengthFor(const Kind &kind)
{
    return kind.cloud == Kind::Cloud::Aws ? smallestVpcSubnetLength : smallestSubnetLength;
}

bool isLegalSubnetSize(const Prefix &subnet)
{
    if (!subnet.isIPv4())
        return subnet.length() == ipv6SubnetLength;
    return largestSubnetLength <= subnet.length() && subnet.length() <= smallestSubnetLength;
}

bool isReservedAddress(const Prefix &subnet, net::Address address)
{
    return subnet.contains(address) && (address < firstUsableAddress(subnet) || address == subnet.last());
}

net::Address firstUsableAddress(const Prefix &subnet)
{
    return subnet.first() + (reservedAddresses - 1);
}

PrefixSet unallocatedSpace(const AddressSpace &vnet, const Segment *ignored)
{
    PrefixSet space = vnet.space();
    for (const Segment *subnet : vnet.segments()) {
        if (subnet == ignored)
            continue;
        for (const Range &range : subnet->ranges) {
            // A range with host bits set is about to be masked, so its place is not free.
            if (const auto prefix = range.value ? range.value : Prefix::parseMasking(range.text))
                space.remove(*prefix);
        }
    }
    return space;
}

PrefixSet freeSpace(const AddressSpace &vnet, const Segment *ignored)
{
    return spaceClearOf(obstaclesIn(vnet), vnet, ignored);
}

std::optional<Prefix> nextSubnetRange(const AddressSpace &vnet, int length)
{
    return firstSubnetIn(freeSpace(vnet), length, smallestSubnetLengthFor(*vnet.kind));
}

std::optional<Prefix> nextVnetRange(const Network &network, int length, net::Family family, Kind::Cloud cloud)
{
    PrefixSet taken =
        spaceOfAllNetworks(network) | (cloud == Kind::Cloud::Azure ? rangesOfAks() : PrefixSet());
    for (const Element *element : network.elements()) {
        for (const Prefix &range : prefixesOf(serviceAndPodRangesOf(*element)))
            taken.add(range);
    }
    return firstFreeAmong({u"10.0.0.0/8", u"172.16.0.0/12", u"192.168.0.0/16", u"fd00::/8"}, taken, family,
                          length);
}

std::optional<Prefix> nextClusterRange(const Network &network, const PrefixSet &alsoTaken, net::Family family,
                                       int length)
{
    // From the other end than vnets, so that the two seldom compete.
    return firstFreeAmong({u"172.16.0.0/12", u"192.168.0.0/16", u"10.0.0.0/8", u"fd12:3456:789a::/48"},
                          spaceOfAllNetworks(network) | rangesOfAks() | alsoTaken, family, length);
}

net::Address dnsAddressIn(const Prefix &serviceRange)
{
    return serviceRange.first() + 10;
}

QList<Prefix> clusterRangesOf(const AddressSpace &space)
{
    QList<Prefix> ranges;
    for (const Element *cluster : clustersRunningIn(space))
        ranges += prefixesOf(serviceAndPodRangesOf(*cluster));
    return ranges;
}

QList<const AksCluster *> clustersIn(const Vnet &vnet)
{
    QList<const AksCluster *> clusters;
    for (const Subnet *subnet : vnet.subnets) {
        for (const Element *user : subnet->users) {
            const auto *pool = user->as<NodePool>();
            const AksCluster *cluster = pool ? pool->cluster : user->as<AksCluster>();
            if (cluster && !clusters.contains(cluster))
                clusters << cluster;
        }
    }
    return clusters;
}

} // namespace netloom::planning
