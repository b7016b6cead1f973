#include "core/analysis/address_planning.h"

namespace netloom::planning {
namespace {

using net::Prefix;
using net::PrefixSet;

/// AKS's default service and pod ranges, the vnet that it makes for itself, and the private ranges it
/// reserves.
const PrefixSet &rangesOfAks()
{
    static const PrefixSet ranges{Prefix::literal(u"10.0.0.0/16"), Prefix::literal(u"10.244.0.0/16"),
                                  Prefix::literal(u"10.224.0.0/12"), Prefix::literal(u"172.30.0.0/15")};
    return ranges;
}

PrefixSet rangesOf(const AksCluster &cluster)
{
    return PrefixSet(prefixesOf(cluster.serviceRanges()) + prefixesOf(cluster.podRanges()));
}

PrefixSet spaceOfAllNetworks(const Network &network)
{
    PrefixSet space;
    for (const Vnet *vnet : network.all<Vnet>()) {
        for (const Prefix &prefix : prefixesOf(vnet->ranges))
            space.add(prefix);
    }
    for (const Subnet *subnet : network.all<Subnet>()) {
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

PrefixSet unallocatedSpace(const Vnet &vnet, const Subnet *ignored)
{
    PrefixSet space = vnet.space();
    for (const Subnet *subnet : vnet.subnets) {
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

PrefixSet freeSpace(const Vnet &vnet, const Subnet *ignored)
{
    const PrefixSet unallocated = unallocatedSpace(vnet, ignored);
    PrefixSet space = unallocated;
    for (const AksCluster *cluster : clustersIn(vnet))
        space = space - rangesOf(*cluster);
    // A cluster range that covers the whole vnet is the mistake, and no reason to call the vnet full.
    return space.isEmpty() ? unallocated : space;
}

std::optional<Prefix> nextSubnetRange(const Vnet &vnet, int length)
{
    const PrefixSet space = freeSpace(vnet);
    for (; length <= smallestSubnetLength; ++length) {
        if (const auto block = space.firstBlock(net::Family::IPv4, length))
            return block;
    }
    return std::nullopt;
}

std::optional<Prefix> nextVnetRange(const Network &network, int length)
{
    PrefixSet taken = spaceOfAllNetworks(network) | rangesOfAks();
    for (const AksCluster *cluster : network.all<AksCluster>())
        taken = std::move(taken) | rangesOf(*cluster);
    return firstFreeAmong({u"10.0.0.0/8", u"172.16.0.0/12", u"192.168.0.0/16"}, taken, net::Family::IPv4,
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
