#include "core/rules/azure_clusters/cluster_ranges.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace netloom::rules {
namespace {

constexpr int usualClusterRangeLength = 16;

net::PrefixSet spaceUsedElsewhere(const Network &network)
{
    QList<net::Prefix> prefixes;
    for (const ExternalRange *external : network.all<ExternalRange>())
        prefixes << prefixesOf(external->ranges);
    return net::PrefixSet(prefixes);
}

int podRangeLengthFor(const AksCluster &cluster)
{
    const capacity::Nodes nodes = capacity::nodesOf(cluster);
    int length = capacity::nodeBlockLength;
    while (length > 0
           && capacity::nodeBlocksIn(net::Prefix({}, length)) < std::max(nodes.now, nodes.withSurge()))
        --length;
    return length;
}

bool isFreeForPods(const Network &network, const AksCluster &cluster, const net::Prefix &block)
{
    const net::PrefixSet taken = spaceUsedElsewhere(network) | spaces::reservedByAks()
                                 | net::PrefixSet(prefixesOf(cluster.serviceRanges()));
    const auto meetsIt = [&](const Vnet *vnet) { return vnet->space().overlaps(block); };
    return spaces::privateSpace().contains(block) && !taken.overlaps(block)
           && std::ranges::none_of(network.all<Vnet>(), meetsIt)
           && !(capacity::usesManagedVnet(cluster) && block.overlaps(spaces::managedVnetOfAks()));
}

std::optional<net::Prefix> freeClusterBlock(const Network &network, const AksCluster &cluster,
                                            net::Family family, int length)
{
    const net::PrefixSet own(prefixesOf(cluster.podRanges()) + prefixesOf(cluster.serviceRanges()));
    return planning::nextClusterRange(network, own, family, length);
}

/// Whether a rule on the cluster's subnets allows a wider range that holds the old pod range and not the new.
bool leavesAnAllowBehind(const AksCluster &cluster, const net::Prefix &from, const net::Prefix &to)
{
    const auto losesIt = [&](const Range &item) {
        return item.value && item.value != from && item.value->contains(from) && !item.value->contains(to);
    };
    const auto isLost = [&](const SecurityRule *rule) {
        return rule->access.is(u"Allow")
               && std::ranges::any_of(rule->source.addresses.items + rule->destination.addresses.items,
                                      losesIt);
    };
    const auto denies = [](const SecurityRule *rule) { return rule->access.is(u"Deny"); };
    return std::ranges::any_of(cluster.subnets(), [&](const Subnet *subnet) {
        return subnet->securityGroup && std::ranges::any_of(subnet->securityGroup->rules, denies)
               && std::ranges::any_of(subnet->securityGroup->rules, isLost);
    });
}

} // namespace

Place ClusterRange::place() const
{
    const Range &single = isOfPods ? cluster.podRange : cluster.serviceRange;
    const QList<Range> &listed = isOfPods ? cluster.dualStackPodRanges : cluster.dualStackServiceRanges;
    if (range.text == single.text && (!single.isDefault || listed.isEmpty()))
        return {cluster, isOfPods ? keys::podRange : keys::serviceRange};
    return {cluster, isOfPods ? keys::podRanges : keys::serviceRanges, range.index};
}

QString ClusterRange::description() const
{
    QString pattern = isOfPods ? Tr::tr("The pod range of cluster %1 (%2)")
                               : Tr::tr("The service range of cluster %1 (%2)");
    if (range.isDefault) {
        pattern = isOfPods ? Tr::tr("The default pod range of cluster %1 (%2)")
                           : Tr::tr("The default service range of cluster %1 (%2)");
    }
    return pattern.arg(cluster.name.text, range.text);
}

Remedy ClusterRange::changeTo(const Network &network, const net::Prefix &block, const QString &label) const
{
    Remedy remedy(label.arg(block.toString()), Impact::Disruptive);
    const QString &singleKey = isOfPods ? keys::podRange : keys::serviceRange;
    if (place().field == singleKey)
        remedy.set(cluster, singleKey, block.toString());
    for (const Range &listed : isOfPods ? cluster.dualStackPodRanges : cluster.dualStackServiceRanges) {
        if (listed.value == prefix())
            remedy.setItem(cluster, isOfPods ? keys::podRanges : keys::serviceRanges, listed.index,
                           block.toString());
    }
    if (isOfPods) {
        remedy.onlyIf(!leavesAnAllowBehind(cluster, prefix(), block));
        // Rules that name addresses of a vnet mean the vnet, even if the pod range has them too.
        const auto meetsIt = [&](const Vnet *vnet) { return vnet->space().overlaps(prefix()); };
        return std::ranges::any_of(network.all<Vnet>(), meetsIt)
                   ? remedy
                   : admitNewRange(remedy, network, prefix(), block);
    }
    // The DNS service takes its address from the first range.
    if (cluster.serviceRanges().constFirst().value == prefix())
        remedy.set(cluster, keys::dnsServiceIp, planning::dnsAddressIn(block).toString());
    return remedy;
}

Remedy ClusterRange::move(const Network &network) const
{
    int length = isOfPods ? planning::ipv6SubnetLength : capacity::largestIPv6ServiceLength;
    if (prefix().isIPv4()) {
        length = isOfPods ? std::min(usualClusterRangeLength, podRangeLengthFor(cluster))
                          : std::clamp(prefix().length(), usualClusterRangeLength, 24);
    }
    const std::optional<net::Prefix> block = freeClusterBlock(network, cluster, prefix().family(), length);
    if (!block)
        return {};
    return changeTo(network, *block, isOfPods ? Tr::tr("Move pods to %1") : Tr::tr("Move services to %1"));
}

Remedy ClusterRange::widen(const Network &network) const
{
    const net::Prefix wider(prefix().first(), podRangeLengthFor(cluster));
    return isFreeForPods(network, cluster, wider)
               ? changeTo(network, wider, Tr::tr("Widen the pod range to %1"))
               : move(network);
}

std::vector<ClusterRange> statedRangesOf(const AksCluster &cluster)
{
    std::vector<ClusterRange> found;
    const auto add = [&](const QList<Range> &ranges, bool isOfPods) {
        for (const Range &range : ranges) {
            if (range.value && isStated(cluster, range) && (!range.isDefault || showsClusterRanges(cluster)))
                found.push_back({cluster, range, isOfPods});
        }
    };
    add(cluster.serviceRanges(), false);
    if (capacity::usesPodRange(capacity::modeOf(cluster)))
        add(cluster.podRanges(), true);
    return found;
}

std::optional<net::Prefix> sufficientPodRange(const Network &network, const AksCluster &cluster)
{
    const int length = podRangeLengthFor(cluster);
    const std::optional<net::Prefix> &own = cluster.podRange.value;
    if (own && own->isIPv4() && own->length() <= length && isFreeForPods(network, cluster, *own))
        return own;
    return freeClusterBlock(network, cluster, net::Family::IPv4, std::min(usualClusterRangeLength, length));
}

} // namespace netloom::rules
