// Whether the nodes and pods of AKS clusters fit in their subnets and pod ranges.

#include "core/analysis/capacity.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure_clusters/capacity_fixes.h"
#include "core/rules/azure_clusters/cluster_ranges.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

enum class Moment { Creation, Upgrade };

QString nodesInWords(quint64 nodes, quint64 surge)
{
    return surge == 0 ? Tr::tr("%n node(s)", nullptr, int(nodes))
                      : Tr::tr("%n node(s) plus %1 surge", nullptr, int(nodes)).arg(groupedNumber(surge));
}

/// "31 nodes plus 3 surge, 30 pods each,". Pools whose nodes take the same are counted together.
QString demandInWords(const capacity::Demand &demand, Moment moment)
{
    struct Group
    {
        quint64 nodes = 0;
        quint64 surge = 0;
    };
    const bool isUpgrade = moment == Moment::Upgrade;
    QMap<std::pair<quint64, int>, Group> groups;
    for (const capacity::Share &share : demand.shares) {
        Group &group = groups[{isUpgrade ? share.eachAtPeak : share.eachNow, share.pods}];
        group.nodes += isUpgrade ? share.nodes.peak : share.nodesAtCreation;
        group.surge += isUpgrade ? share.nodes.surge : 0;
    }

    QStringList parts;
    for (const auto &[load, group] : std::as_const(groups).asKeyValueRange()) {
        const auto [addresses, pods] = load;
        const QString nodes = nodesInWords(group.nodes, group.surge);
        if (addresses == 1)
            parts << nodes;
        else if (addresses == quint64(pods) + 1)
            parts << Tr::tr("%1, %2 pods each,").arg(nodes, QString::number(pods));
        else
            parts << Tr::tr("%1, %2 addresses each,").arg(nodes, groupedNumber(addresses));
    }
    if (demand.machines > 0)
        parts << Tr::tr("%n machine(s)", nullptr, int(demand.machines));
    if (demand.privateEndpoints > 0)
        parts << Tr::tr("%n private endpoint(s)", nullptr, int(demand.privateEndpoints));
    return parts.join(Tr::tr(" and "));
}

Remedies makeRoomIn(const Network &network, const Subnet &subnet, const capacity::Demand &demand)
{
    Remedies remedies{enlargeSubnet(network, subnet, demand.atPeak)};
    QList<const AksCluster *> clusters;
    for (const capacity::Share &share : demand.shares) {
        const AksCluster *cluster = share.pool->cluster;
        if (cluster && !clusters.contains(cluster)
            && capacity::modeOf(*cluster) == capacity::Mode::NodeSubnet)
            clusters << cluster;
    }
    if (clusters.size() == 1)
        remedies << switchToOverlay(network, *clusters.first(), Impact::NeedsChoice);
    return remedies;
}

template<Moment moment>
void checkSubnetDemand(const Subnet &subnet, Report &report)
{
    const std::optional<capacity::Demand> demand = capacity::demandOn(subnet);
    const std::optional<Range> range = sizedRangeOf(subnet);
    // Nodes beside an API server are a finding of their own.
    if (!demand || !range || demand->shares.isEmpty() || demand->apiServers > 0)
        return;
    const quint64 usable = capacity::usableIn(subnet).value_or(0);
    const bool isCreation = moment == Moment::Creation;
    const quint64 needed = isCreation ? demand->atCreation : demand->atPeak;
    if (needed <= usable || (!isCreation && demand->atCreation > usable))
        return;
    const QString message =
        isCreation ? Tr::tr("Subnet %1 is too small: %2 need %3 addresses; the subnet has %4.")
                   : Tr::tr("Subnet %1 fits its pools now, but an upgrade or scale-out will fail: %2 need %3 "
                            "addresses; the subnet has %4.");
    report
        .add(isCreation ? Severity::Error : Severity::Warning, {subnet, keys::addresses, range->index},
             message.arg(subnet.name.text, demandInWords(*demand, moment), groupedNumber(needed),
                         groupedNumber(usable)))
        .search([&] { return makeRoomIn(report.network(), subnet, *demand); });
}

template<Moment moment>
void checkPodRangeDemand(const AksCluster &cluster, Report &report)
{
    const std::vector<ClusterRange> ranges = statedRangesOf(cluster);
    const auto pods = std::ranges::find_if(
        ranges, [](const ClusterRange &range) { return range.isOfPods && range.prefix().isIPv4(); });
    if (pods == ranges.end())
        return;
    const quint64 blocks = capacity::nodeBlocksIn(pods->prefix());
    const capacity::Nodes nodes = capacity::nodesOf(cluster);
    const quint64 atCreation = capacity::modeOf(cluster) == capacity::Mode::Overlay ? nodes.peak : nodes.now;
    const auto widen = [&] { return Remedies{pods->widen(report.network())}; };
    if (moment == Moment::Creation && atCreation > blocks) {
        report
            .error(pods->place(),
                   Tr::tr("%1 is too small: each node takes a /24, so it holds %2, and the pools "
                          "reach %3.")
                       .arg(pods->description(), nodesInWords(blocks, 0), groupedNumber(atCreation)))
            .search(widen);
    } else if (moment == Moment::Upgrade && atCreation <= blocks && nodes.withSurge() > blocks) {
        report
            .warning(
                pods->place(),
                Tr::tr("%1 fits the pools now, but an upgrade or scale-out will fail: each node takes a /24, "
                       "so it holds %2, and the pools reach %3.")
                    .arg(pods->description(), nodesInWords(blocks, 0), nodesInWords(nodes.peak, nodes.surge)))
            .search(widen);
    }
}

} // namespace

QList<Rule> capacityRules()
{
    return {
        {"aks-subnet-capacity",
         Severity::Error,
         Tr::tr("The nodes and pods of the pools in a subnet need more addresses than it has."),
         {checkSubnetDemand<Moment::Creation>}},
        {"aks-subnet-headroom",
         Severity::Warning,
         Tr::tr("A subnet holds its pools now, but not at their peak with the surge nodes of an upgrade."),
         {checkSubnetDemand<Moment::Upgrade>}},
        {"aks-pod-cidr-capacity",
         Severity::Error,
         Tr::tr("The pod range has fewer /24 blocks than the cluster has nodes, or with overlay may have."),
         {checkPodRangeDemand<Moment::Creation>}},
        {"aks-pod-cidr-headroom",
         Severity::Warning,
         Tr::tr(
             "The pod range holds the nodes now, but not at their peak with the surge nodes of an upgrade."),
         {checkPodRangeDemand<Moment::Upgrade>}},
    };
}

} // namespace netloom::rules
