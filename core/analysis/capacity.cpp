#include "core/analysis/capacity.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/analysis/private_link_elements.h"
#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom::capacity {
namespace {

/// Nodes take addresses from a pod subnet in batches.
constexpr quint64 podBatch = 16;
/// Far beyond what Azure allows. It keeps products of absurd numbers from overflowing.
constexpr int largestCount = 1'000'000;

quint64 dividedUp(quint64 number, quint64 divisor)
{
    return (number + divisor - 1) / divisor;
}

/// Defaults say nothing of someone else's pool.
bool isFactOf(const NodePool &pool, const Text &text)
{
    return text.isKnown() && (pool.isDesigned() || !text.isDefault);
}

std::optional<quint64> countIn(const NodePool &pool, const Reading<int> &number)
{
    if (!number.value || *number.value < 0 || !isFactOf(pool, number))
        return std::nullopt;
    return quint64(std::min(*number.value, largestCount));
}

std::optional<quint64> surgeOf(const NodePool &pool, quint64 peak)
{
    if (!isFactOf(pool, pool.maxSurge))
        return std::nullopt;
    const QString &text = pool.maxSurge.text;
    const bool isPercentage = text.endsWith('%');
    const std::optional<int> number =
        isPercentage ? net::parseDecimal(text.chopped(1), 100) : net::parseDecimal(text, largestCount);
    if (!number)
        return std::nullopt;
    return isPercentage ? dividedUp(peak * quint64(*number), 100) : quint64(*number);
}

bool takesStaticBlocks(const NodePool &pool)
{
    return pool.podAllocation.is(u"StaticBlock");
}

/// The mode of a cluster, as far as its own fields tell: a pod subnet is a pool's.
Mode modeOfPlugin(const AksCluster &cluster)
{
    const Text &plugin = cluster.networkPlugin;
    if (plugin.is(u"kubenet"))
        return Mode::Kubenet;
    if (plugin.is(u"none"))
        return Mode::OwnCni;
    if (!plugin.isEmpty() && !plugin.is(u"azure"))
        return Mode::Unknown;
    if (cluster.networkPluginMode.is(u"overlay"))
        return Mode::Overlay;
    if (!cluster.networkPluginMode.isEmpty() || !cluster.isDesigned())
        return Mode::Unknown;
    return plugin.isEmpty() ? Mode::OverlayOrKubenet : Mode::NodeSubnet;
}

/// A number that AKS refuses is a mistake of its own, and counts as unknown.
std::optional<int> legalPodsOf(const NodePool &pool)
{
    const std::optional<int> pods = maxPodsOf(pool);
    return pods && fewestPods <= *pods && *pods <= mostPods ? pods : std::nullopt;
}

Share shareOf(const NodePool &pool, const Subnet &subnet)
{
    const Mode mode = modeOf(pool);
    const Nodes nodes = nodesOf(pool);
    Share share{.pool = &pool,
                .nodes = nodes,
                .nodesAtCreation = mode == Mode::Overlay ? std::max(nodes.now, nodes.peak) : nodes.now,
                .isPartial = nodes.isPartial || mode == Mode::Unknown};
    const bool holdsNodes = nodeSubnetOf(pool) == &subnet;
    if (holdsNodes)
        share.eachNow = share.eachAtPeak = 1;
    if (mode == Mode::NodeSubnet ? !holdsNodes : mode != Mode::PodSubnet || pool.podSubnet.target != &subnet)
        return share;

    share.pods = legalPodsOf(pool).value_or(0);
    share.isPartial = share.isPartial || share.pods == 0;
    const auto pods = quint64(share.pods);
    if (mode == Mode::NodeSubnet) {
        share.eachNow = share.eachAtPeak = 1 + pods;
    } else if (takesStaticBlocks(pool)) {
        share.eachNow = share.eachAtPeak = share.eachNow + podBatch * dividedUp(pods + 1, podBatch);
    } else {
        share.eachNow += podBatch;
        share.eachAtPeak += std::max(podBatch, podBatch * dividedUp(pods, podBatch));
    }
    return share;
}

QList<const NodePool *> poolsDrawingOn(const Subnet &subnet)
{
    QList<const NodePool *> pools;
    for (const NodePool *pool : subnet.usersOfType<NodePool>()) {
        pools << pool;
        if (!pool->cluster || firstPoolOf(*pool->cluster) != pool || pool->subnet.target != &subnet)
            continue;
        for (const NodePool *later : pool->cluster->pools) {
            if (!later->subnet.isGiven && later->podSubnet.target != &subnet
                && nodeSubnetOf(*later) == &subnet)
                pools << later;
        }
    }
    return pools;
}

} // namespace

Mode modeOf(const NodePool &pool)
{
    const Mode mode = pool.cluster ? modeOfPlugin(*pool.cluster) : Mode::Unknown;
    const bool mayUsePodSubnet = mode != Mode::Overlay && mode != Mode::Kubenet && mode != Mode::OwnCni;
    return mayUsePodSubnet && pool.podSubnet.isGiven ? Mode::PodSubnet : mode;
}

Mode modeOf(const AksCluster &cluster)
{
    const auto usesPodSubnet = [](const NodePool *pool) { return modeOf(*pool) == Mode::PodSubnet; };
    return std::ranges::any_of(cluster.pools, usesPodSubnet) ? Mode::PodSubnet : modeOfPlugin(cluster);
}

bool usesPodRange(Mode mode)
{
    return mode == Mode::Overlay || mode == Mode::Kubenet || mode == Mode::OverlayOrKubenet;
}

quint64 nodeBlocksIn(const net::Prefix &podRange)
{
    return podRange.size() / net::Prefix({}, nodeBlockLength).size();
}

Nodes &Nodes::operator+=(const Nodes &other)
{
    now += other.now;
    peak += other.peak;
    surge += other.surge;
    isPartial = isPartial || other.isPartial;
    return *this;
}

Nodes nodesOf(const NodePool &pool)
{
    const bool scales = pool.autoscales.value.value_or(false);
    std::optional<quint64> now = countIn(pool, pool.count);
    if (!now && scales)
        now = countIn(pool, pool.minCount);
    const std::optional<quint64> peak = scales ? countIn(pool, pool.maxCount) : now;

    Nodes nodes{.now = now.value_or(0), .peak = peak.value_or(now.value_or(0))};
    const std::optional<quint64> surge = surgeOf(pool, nodes.peak);
    nodes.surge = surge.value_or(0);
    nodes.isPartial = !now || !peak || !surge || pool.autoscales.isSymbolic;
    return nodes;
}

Nodes nodesOf(const AksCluster &cluster)
{
    Nodes nodes;
    for (const NodePool *pool : cluster.pools)
        nodes += nodesOf(*pool);
    return nodes;
}

std::optional<int> maxPodsOf(const NodePool &pool)
{
    if (!pool.maxPods.isEmpty() || !pool.isDesigned())
        return pool.maxPods.value;
    switch (modeOf(pool)) {
    case Mode::Overlay:
        return mostPods;
    case Mode::NodeSubnet:
        return 30;
    case Mode::PodSubnet:
        return takesStaticBlocks(pool) || pool.podAllocation.isSymbolic ? 110 : mostPods;
    case Mode::Kubenet:
        return 110;
    default:
        return std::nullopt;
    }
}

const NodePool *firstPoolOf(const AksCluster &cluster)
{
    const auto isListed = [](const NodePool *pool) {
        return pool->values.value(keys::inlined).toBool().value_or(false);
    };
    auto first = std::ranges::find_if(cluster.pools, isListed);
    if (first == cluster.pools.end())
        first = std::ranges::find_if(cluster.pools,
                                     [](const NodePool *pool) { return pool->mode.is(u"System"); });
    return first == cluster.pools.end() ? cluster.pools.value(0) : *first;
}

bool usesManagedVnet(const AksCluster &cluster)
{
    const auto namesNone = [](const NodePool *pool) { return pool->isDesigned() && !pool->subnet.isGiven; };
    return cluster.isDesigned() && !cluster.isManagedControlPlane && !cluster.pools.isEmpty()
           && std::ranges::all_of(cluster.pools, namesNone);
}

const Subnet *nodeSubnetOf(const NodePool &pool)
{
    if (pool.subnet.isGiven || !pool.cluster || !pool.isDesigned() || !pool.cluster->isDesigned())
        return pool.subnet.target;
    return firstPoolOf(*pool.cluster)->subnet.target;
}

QList<const AksCluster *> apiServersIn(const Subnet &subnet)
{
    QList<const AksCluster *> clusters = subnet.usersOfType<AksCluster>();
    clusters.removeIf([&](const AksCluster *cluster) { return cluster->apiServerSubnet.target != &subnet; });
    return clusters;
}

std::optional<Demand> demandOn(const Subnet &subnet)
{
    const kubeadm::Machines machines = kubeadm::machinesIn(subnet);
    Demand demand{.machines = machines.count,
                  .privateEndpoints = quint64(subnet.usersOfType<PrivateEndpoint>().size()),
                  .apiServers = quint64(apiServersIn(subnet).size()),
                  .isPartial = machines.isPartial};
    demand.now = machines.addresses + demand.privateEndpoints + addressesOfApiServer * demand.apiServers;
    demand.atCreation = demand.now;
    demand.atPeak = demand.now + machines.surge;
    for (const NodePool *pool : poolsDrawingOn(subnet)) {
        const Share share = shareOf(*pool, subnet);
        demand.now += share.nodes.now * share.eachNow;
        demand.atCreation += share.nodesAtCreation * share.eachNow;
        demand.atPeak += std::max(share.nodes.now, share.nodes.withSurge()) * share.eachAtPeak;
        demand.isPartial = demand.isPartial || share.isPartial;
        demand.shares << share;
    }
    if (demand.shares.isEmpty() && demand.now == 0)
        return std::nullopt;
    return demand;
}

int lengthFor(quint64 addresses)
{
    int length = planning::smallestSubnetLength;
    while (length > planning::largestSubnetLength
           && planning::usableAddresses(net::Prefix({}, length)) < addresses)
        --length;
    return length;
}

std::optional<quint64> usableIn(const Subnet &subnet)
{
    if (!areAllKnown(subnet.ranges))
        return std::nullopt;
    std::optional<quint64> usable;
    for (const net::Prefix &prefix : prefixesOf(subnet.ranges)) {
        if (prefix.isIPv4())
            usable = usable.value_or(0) + planning::usableAddresses(prefix);
    }
    return usable;
}

} // namespace netloom::capacity
