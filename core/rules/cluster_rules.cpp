// The addresses of AKS clusters.

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// The field that a service range in force comes from.
Place placeOfServiceRange(const AksCluster &cluster, const Range &range)
{
    const bool isSingle = range.text == cluster.serviceRange.text
                          && (!cluster.serviceRange.isDefault || cluster.dualStackServiceRanges.isEmpty());
    return {cluster, isSingle ? keys::serviceRange : keys::serviceRanges, range.index};
}

Remedy moveServiceRange(const Network &network, const AksCluster &cluster, const Range &range)
{
    const net::Prefix old = *range.value;
    const int length = old.isIPv4() ? std::clamp(old.length(), 16, 24) : 108;
    const net::PrefixSet taken(prefixesOf(cluster.podRanges()) + prefixesOf(cluster.serviceRanges()));
    const std::optional<net::Prefix> block = planning::nextClusterRange(network, taken, old.family(), length);
    if (!block)
        return {};

    Remedy remedy(Tr::tr("Move services to %1").arg(block->toString()), Impact::Disruptive);
    if (placeOfServiceRange(cluster, range).field == keys::serviceRange)
        remedy.set(cluster, keys::serviceRange, block->toString());
    for (const Range &listed : cluster.dualStackServiceRanges) {
        if (listed.value == old)
            remedy.setItem(cluster, keys::serviceRanges, listed.index, block->toString());
    }
    // The DNS service takes its address from the first range.
    if (cluster.serviceRanges().constFirst().value == old)
        remedy.set(cluster, keys::dnsServiceIp, planning::dnsAddressIn(*block).toString());
    return remedy;
}

std::optional<std::pair<const Subnet *, Range>> subnetMeeting(const AksCluster &cluster,
                                                              const net::Prefix &prefix)
{
    for (const Vnet *vnet : cluster.vnets()) {
        for (const Subnet *subnet : vnet->subnets) {
            for (const Range &range : subnet->ranges) {
                if (range.value && range.value->overlaps(prefix))
                    return std::pair(subnet, range);
            }
        }
    }
    return std::nullopt;
}

void checkServiceRangeOverlap(const AksCluster &cluster, Report &report)
{
    for (const Range &range : cluster.serviceRanges()) {
        const auto clash =
            range.value && isStated(cluster, range) ? subnetMeeting(cluster, *range.value) : std::nullopt;
        if (!clash)
            continue;
        const QString message =
            range.isDefault
                ? Tr::tr(
                      "Cluster %1 sets no service range, and AKS's default, %2, overlaps subnet %3 (%4). AKS refuses "
                      "to create the cluster.")
                : Tr::tr(
                      "The service range of cluster %1, %2, overlaps subnet %3 (%4). AKS refuses to create the "
                      "cluster.");
        report
            .error(placeOfServiceRange(cluster, range),
                   message.arg(cluster.name.text, range.text, clash->first->name.text, clash->second.text))
            .search([&] { return Remedies{moveServiceRange(report.network(), cluster, range)}; });
    }
}

} // namespace

QList<Rule> clusterRules()
{
    return {
        {"aks-service-cidr-overlap",
         Severity::Error,
         Tr::tr("A cluster's service range, or the default 10.0.0.0/16, overlaps any subnet of its vnet."),
         {checkServiceRangeOverlap}},
    };
}

} // namespace netloom::rules
