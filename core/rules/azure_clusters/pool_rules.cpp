// Node pools, and the subnets that they are in.

#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/azure_clusters/capacity_fixes.h"
#include "core/rules/azure_clusters/cluster_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

constexpr int fewestSystemPods = 30;

/// The lowest `maxPods` that the pool could have as a system pool.
int fewestPodsAsSystem(const NodePool &pool)
{
    const auto nodes = int(capacity::nodesOf(pool).now);
    return std::max(capacity::fewestPods, nodes == 0 ? 0 : (fewestSystemPods + nodes - 1) / nodes);
}

Remedy changeMaxPods(const NodePool &pool, int pods, int countedSoFar)
{
    const capacity::Mode mode = capacity::modeOf(pool);
    const Subnet *subnet =
        mode == capacity::Mode::NodeSubnet ? capacity::nodeSubnetOf(pool) : pool.podSubnet.target;
    const quint64 more = capacity::nodesOf(pool).withSurge() * quint64(pods - countedSoFar);
    // AKS cannot have accepted the old number, so no pool is replaced.
    return Remedy(Tr::tr("Use %1").arg(pods), Impact::Safe)
        .set(pool, keys::maxPods, Value::integer(pods))
        .onlyIf(!subnet || hasRoomFor(*subnet, more));
}

void checkMaxPods(const NodePool &pool, Report &report)
{
    if (!pool.maxPods.value)
        return;
    const int pods = *pool.maxPods.value;
    const int fewest = pool.mode.is(u"System") ? fewestPodsAsSystem(pool) : capacity::fewestPods;
    const int nearest = std::clamp(pods, fewest, capacity::mostPods);
    if (pods < capacity::fewestPods || pods > capacity::mostPods) {
        report
            .error({pool, keys::maxPods},
                   Tr::tr("The nodes of pool %1 take %2 pods each, and AKS allows from 10 to 250.")
                       .arg(pool.name.text, pool.maxPods.text))
            .search([&] { return Remedies{changeMaxPods(pool, nearest, 0)}; });
    } else if (pods < fewest) {
        report
            .error({pool, keys::maxPods},
                   Tr::tr("System pool %1 holds %2 pods in all, and AKS needs room for 30.")
                       .arg(pool.name.text, QString::number(capacity::nodesOf(pool).now * quint64(pods))))
            .search([&] { return Remedies{changeMaxPods(pool, nearest, pods)}; });
    }
}

Remedy makeSystemPool(const AksCluster &cluster)
{
    for (const NodePool *pool : cluster.pools) {
        const int fewest = fewestPodsAsSystem(*pool);
        const bool isSpot = pool->keptSpec()[u"scaleSetPriority"].text() == u"Spot";
        if (pool->osType.is(u"Windows") || isSpot || pool->count.value == 0
            || pool->maxPods.value.value_or(fewest) < fewest)
            continue;
        return Remedy(Tr::tr("Make %1 a system pool").arg(pool->name.text), Impact::Safe)
            .set(*pool, keys::mode, "System");
    }
    return {};
}

void checkSystemPools(const Network &network, Report &report)
{
    // A pool whose owner cannot be found may be any cluster's.
    if (std::ranges::any_of(network.all<NodePool>(), [](const NodePool *pool) { return !pool->cluster; }))
        return;
    const auto mayBeSystem = [](const NodePool *pool) {
        // A MachinePool has its mode in another object.
        const yaml::Node kept = pool->resource ? pool->resource->kept : yaml::Node();
        if (standsInCapzObject(*pool) && !kept.isEmpty() && kept[u"AzureManagedMachinePool"].isMissing())
            return true;
        const bool isOther = pool->mode.isEmpty() || pool->mode.is(u"User") || pool->mode.is(u"Gateway");
        return !pool->isDesigned() || (!isOther && !pool->osType.is(u"Windows"));
    };
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        if (!cluster->isDesigned() || cluster->isPartial()
            || std::ranges::any_of(cluster->pools, mayBeSystem))
            continue;
        // Cluster API takes the pools from objects that may be in another file.
        const bool mayBeElsewhere =
            cluster->pools.isEmpty()
            && (standsInCapzObject(*cluster)
                || !cluster->resource->kept[u"AzureASOManagedControlPlane"].isEmpty());
        report
            .add(mayBeElsewhere ? Severity::Note : Severity::Error, {*cluster},
                 Tr::tr(
                     "Cluster %1 has no Linux pool with the mode System, and AKS needs one for its own pods.")
                     .arg(cluster->name.text))
            .offer(makeSystemPool(*cluster));
    }
}

void checkPoolsShareVnet(const AksCluster &cluster, Report &report)
{
    const NodePool *first = capacity::firstPoolOf(cluster);
    if (!first || !first->subnet || !first->subnet->vnet)
        return;
    const Vnet &home = *first->subnet->vnet;
    const auto check = [&](const Place &place, const Ref<Subnet> &subnet,
                           const std::function<Remedies()> &find) {
        if (!subnet || !subnet->vnet || !areDistinct(*subnet->vnet, home))
            return;
        report
            .error(place,
                   Tr::tr("Subnet %1 is in %2, while pool %3 is in %4. All the subnets of a cluster must be "
                          "in one virtual network.")
                       .arg(subnet->name.text, subnet->vnet->name.text, first->name.text, home.name.text))
            .search(find);
    };
    for (const NodePool *pool : cluster.pools) {
        check({*pool, keys::subnet}, pool->subnet,
              [&] { return Remedies{placePoolsIn(*first->subnet, {pool}, Impact::NeedsChoice)}; });
        check({*pool, keys::podSubnet}, pool->podSubnet, [] { return Remedies(); });
    }
    check({cluster, keys::apiServerSubnet}, cluster.apiServerSubnet, [&] {
        return Remedies{integrationFix(cluster, Tr::tr("Give the API server a subnet of its own"))};
    });
}

void checkMixedSubnets(const AksCluster &cluster, Report &report)
{
    QList<const NodePool *> without = cluster.pools;
    without.removeIf([](const NodePool *pool) { return pool->subnet.isGiven || !pool->isDesigned(); });
    const auto with =
        std::ranges::find_if(cluster.pools, [](const NodePool *pool) { return pool->subnet.isGiven; });
    // The first pool of someone else's cluster may not be in the design.
    if (!cluster.isDesigned() || without.isEmpty() || with == cluster.pools.end())
        return;
    const auto placeIn = [](const Ref<Subnet> &subnet, const QList<const NodePool *> &pools, Impact impact) {
        return Remedies{subnet ? placePoolsIn(*subnet, pools, impact) : Remedy()};
    };

    const NodePool &first = *capacity::firstPoolOf(cluster);
    if (without.contains(&first)) {
        report
            .error(
                {**with, keys::subnet},
                Tr::tr(
                    "Pool %1 names a subnet, but the first pool, %2, names none. AKS then makes a network of "
                    "its own, and refuses pools outside it.")
                    .arg((*with)->name.text, first.name.text))
            .search([&] { return placeIn((*with)->subnet, without, Impact::Disruptive); });
        return;
    }
    for (const NodePool *pool : std::as_const(without)) {
        report
            .note({*pool, keys::subnet}, Tr::tr("Pool %1 names no subnet, so it takes that of pool %2.")
                                             .arg(pool->name.text, first.name.text))
            .search([&] { return placeIn(first.subnet, {pool}, Impact::NeedsChoice); });
    }
}

void checkNodeSubnetDelegation(const Subnet &subnet, Report &report)
{
    const QList<const NodePool *> pools = subnet.usersOfType<NodePool>();
    const auto pool =
        std::ranges::find_if(pools, [&](const NodePool *user) { return user->subnet.target == &subnet; });
    // Nodes beside an API server are a finding of their own.
    if (subnet.delegations.isEmpty() || pool == pools.end() || !capacity::apiServersIn(subnet).isEmpty())
        return;
    const Text &service = subnet.delegations.first();
    report
        .error({subnet, keys::delegations},
               Tr::tr("Subnet %1 is delegated to %2, so AKS cannot put the nodes of pool %3 there.")
                   .arg(subnet.name.text, service.text, (*pool)->name.text))
        .offer(Remedy(Tr::tr("Remove the delegation"),
                      service.is(azure::aksDelegation) ? Impact::Safe : Impact::Disruptive)
                   .set(subnet, keys::delegations, {}));
}

void checkAutoscalingBounds(const NodePool &pool, Report &report)
{
    if (pool.minCount.isEmpty() || pool.maxCount.isEmpty()) {
        report.warning({pool, keys::autoscale},
                       Tr::tr("Pool %1 autoscales, so AKS needs both its fewest and its most nodes.")
                           .arg(pool.name.text));
        return;
    }
    const std::optional<int> fewest = pool.minCount.value;
    const std::optional<int> most = pool.maxCount.value;
    if (!fewest || !most)
        return;
    if (*fewest > *most) {
        report.warning({pool, keys::minCount},
                       Tr::tr("Pool %1 is to have at least %2 nodes and at most %3.")
                           .arg(pool.name.text, pool.minCount.text, pool.maxCount.text));
    } else if (const int start = pool.count.value.value_or(*fewest); start < *fewest || *most < start) {
        const int nearest = std::clamp(start, *fewest, *most);
        report
            .warning({pool, keys::count},
                     Tr::tr("Pool %1 starts at %2, outside the autoscaler's %3 to %4 nodes.")
                         .arg(pool.name.text, pool.count.text, pool.minCount.text, pool.maxCount.text))
            .offer(Remedy(Tr::tr("Start at %1").arg(nearest), Impact::Disruptive)
                       .set(pool, keys::count, Value::integer(nearest)));
    }
}

void checkNodeCounts(const NodePool &pool, Report &report)
{
    static const QRegularExpression surge(R"(\A\d+%?\z)");
    if (!pool.isDesigned())
        return;
    const int least = pool.mode.is(u"System") ? 1 : 0;
    if (pool.count.value.value_or(least) < least) {
        report.warning({pool, keys::count},
                       Tr::tr("Pool %1 has a node count of %2, and AKS needs at least %3.")
                           .arg(pool.name.text, pool.count.text, QString::number(least)));
    } else if (pool.autoscales.value == true) {
        checkAutoscalingBounds(pool, report);
    }
    if (pool.maxSurge.isKnown() && !surge.match(pool.maxSurge.text).hasMatch()) {
        report.warning(
            {pool, keys::maxSurge},
            Tr::tr("The surge “%1” is neither a number of nodes nor a percentage.").arg(pool.maxSurge.text));
    }
}

} // namespace

QList<Rule> poolRules()
{
    return {
        {"aks-max-pods",
         Severity::Error,
         Tr::tr(
             "A pool's nodes take fewer than 10 or more than 250 pods, or a system pool fewer than 30 in all."),
         {checkMaxPods}},
        {"aks-node-count",
         Severity::Warning,
         Tr::tr("A pool's node count, autoscaling bounds or surge cannot be met."),
         {checkNodeCounts}},
        {"aks-system-pool",
         Severity::Error,
         Tr::tr("A cluster has no Linux system pool. A note for Cluster API manifests with no pool at all."),
         {checkSystemPools}},
        {"aks-pools-one-vnet",
         Severity::Error,
         Tr::tr("A cluster's node, pod and API server subnets are not all in one vnet."),
         {checkPoolsShareVnet}},
        {"aks-pool-mixed-subnets",
         Severity::Error,
         Tr::tr("A pool names a subnet while the cluster's first pool names none. The reverse is a note."),
         {checkMixedSubnets}},
        {"aks-node-subnet-delegated",
         Severity::Error,
         Tr::tr("A subnet that holds nodes has a delegation, even to AKS."),
         {checkNodeSubnetDelegation}},
    };
}

} // namespace netloom::rules
