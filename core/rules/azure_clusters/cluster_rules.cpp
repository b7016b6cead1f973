// The service and pod ranges of AKS clusters.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/capacity.h"
#include "core/analysis/prefix_index.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/azure_clusters/cluster_ranges.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

constexpr int largestIPv4ServiceLength = 12;

void reportToMove(Severity severity, const ClusterRange &range, const QString &message, Report &report)
{
    report.add(severity, range.place(), message).search([&] {
        return Remedies{range.move(report.network())};
    });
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
    for (const ClusterRange &services : statedRangesOf(cluster)) {
        const auto clash = services.isOfPods ? std::nullopt : subnetMeeting(cluster, services.prefix());
        if (!clash)
            continue;
        const QString message =
            services.range.isDefault
                ? Tr::tr(
                      "Cluster %1 sets no service range, and AKS's default, %2, overlaps subnet %3 (%4). AKS refuses "
                      "to create the cluster.")
                : Tr::tr(
                      "The service range of cluster %1, %2, overlaps subnet %3 (%4). AKS refuses to create the "
                      "cluster.");
        reportToMove(
            Severity::Error, services,
            message.arg(cluster.name.text, services.range.text, clash->first->name.text, clash->second.text),
            report);
    }
}

void checkPodRangeOverlap(const AksCluster &cluster, Report &report)
{
    const std::vector<ClusterRange> ranges = statedRangesOf(cluster);
    for (const ClusterRange &pods : ranges) {
        if (!pods.isOfPods)
            continue;
        const auto services = std::ranges::find_if(ranges, [&](const ClusterRange &other) {
            return !other.isOfPods && other.prefix().overlaps(pods.prefix());
        });
        if (const auto clash = subnetMeeting(cluster, pods.prefix())) {
            reportToMove(Severity::Error, pods,
                         Tr::tr("%1 overlaps subnet %2 (%3). AKS refuses to create the cluster.")
                             .arg(pods.description(), clash->first->name.text, clash->second.text),
                         report);
        } else if (services != ranges.end() && !subnetMeeting(cluster, services->prefix())) {
            reportToMove(Severity::Error, pods,
                         Tr::tr("%1 overlaps its service range (%2). AKS refuses to create the cluster.")
                             .arg(pods.description(), services->range.text),
                         report);
        }
    }
}

using NetworkIndex = PrefixIndex<const Element *>;

NetworkIndex vnetsAround(const AksCluster &cluster)
{
    NetworkIndex index;
    for (const Vnet *own : cluster.vnets()) {
        for (const Vnet *vnet : QList<const Vnet *>{own} + own->peers()) {
            for (const net::Prefix &prefix : prefixesOf(vnet->ranges))
                index.add(prefix, vnet);
        }
    }
    return index;
}

void checkShadowedNetworks(const Network &network, Report &report)
{
    NetworkIndex elsewhere;
    for (const ExternalRange *external : network.all<ExternalRange>()) {
        for (const net::Prefix &prefix : prefixesOf(external->ranges))
            elsewhere.add(prefix, external);
    }
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        const NetworkIndex vnets = vnetsAround(*cluster);
        for (const ClusterRange &range : statedRangesOf(*cluster)) {
            auto hidden = vnets.overlapping(range.prefix());
            if (!hidden)
                hidden = elsewhere.overlapping(range.prefix());
            if (!hidden || subnetMeeting(*cluster, range.prefix()))
                continue;
            reportToMove(Severity::Warning, range,
                         Tr::tr("%1 overlaps %2 (%3), so pods cannot reach the addresses that the two share.")
                             .arg(range.description(), hidden->holder->name.text, hidden->prefix.toString()),
                         report);
        }
    }
}

void checkManagedVnetOverlap(const AksCluster &cluster, Report &report)
{
    if (!capacity::usesManagedVnet(cluster))
        return;
    for (const ClusterRange &range : statedRangesOf(cluster)) {
        if (range.prefix().overlaps(spaces::managedVnetOfAks())) {
            reportToMove(
                Severity::Warning, range,
                Tr::tr("%1 overlaps %2, the network that AKS makes for a cluster that names no subnet.")
                    .arg(range.description(), spaces::managedVnetOfAks().toString()),
                report);
        }
    }
}

/// The first part of the prefix that AKS keeps for itself. Empty if there is none.
QString partReservedByAks(const net::Prefix &prefix)
{
    const QList<net::Prefix> parts = (spaces::reservedByAks() & net::PrefixSet{prefix}).prefixes();
    return parts.isEmpty() ? QString() : parts.first().toString();
}

void checkReservedClusterRanges(const AksCluster &cluster, Report &report)
{
    for (const ClusterRange &range : statedRangesOf(cluster)) {
        if (const QString part = partReservedByAks(range.prefix()); !part.isEmpty()) {
            reportToMove(Severity::Error, range,
                         Tr::tr("%1 takes %2, which AKS keeps for itself. AKS refuses to create the cluster.")
                             .arg(range.description(), part),
                         report);
        }
    }
}

/// Whether it reported any.
bool reportReservedSubnets(const Vnet &vnet, const Range &space, Report &report)
{
    bool isReported = false;
    for (const Subnet *subnet : vnet.subnets) {
        if (subnet->usersOfType<NodePool>().isEmpty() && subnet->usersOfType<AksCluster>().isEmpty())
            continue;
        for (const Range &range : subnet->ranges) {
            if (!range.value || !space.value->contains(*range.value)
                || !spaces::reservedByAks().overlaps(*range.value))
                continue;
            isReported = true;
            report
                .error({*subnet, keys::addresses, range.index},
                       Tr::tr("Subnet %1 takes %2, which AKS keeps for itself, so no cluster can use it.")
                           .arg(subnet->name.text, partReservedByAks(*range.value)))
                .search([&] { return Remedies{renumber(report.network(), vnet, space)}; });
        }
    }
    return isReported;
}

void checkSpaceReservedByAks(const Vnet &vnet, Report &report)
{
    for (const Range &space : vnet.ranges) {
        // Space that no vnet may have is a finding of its own.
        if (!space.value || !spaces::reservedByAks().overlaps(*space.value)
            || spaces::reservedSpace().contains(*space.value) || planning::clustersIn(vnet).isEmpty()
            || reportReservedSubnets(vnet, space, report))
            continue;
        report
            .warning(
                {vnet, keys::addresses, space.index},
                Tr::tr(
                    "%1 takes %2, which AKS keeps for itself, so its clusters cannot reach those addresses.")
                    .arg(vnet.name.text, partReservedByAks(*space.value)))
            .search([&] { return Remedies{renumber(report.network(), vnet, space)}; });
    }
}

void checkServiceRangeSize(const AksCluster &cluster, Report &report)
{
    for (const ClusterRange &services : statedRangesOf(cluster)) {
        const net::Prefix &prefix = services.prefix();
        if (services.isOfPods)
            continue;
        const int limit = prefix.isIPv4() ? largestIPv4ServiceLength : capacity::largestIPv6ServiceLength;
        const bool isPublic = prefix.isIPv4() && !spaces::privateSpace().contains(prefix);
        const auto shrink = [&] {
            const net::Prefix smaller(prefix.first(), prefix.isIPv4() ? 16 : limit);
            return Remedies{isPublic ? services.move(report.network())
                                     : services.changeTo(report.network(), smaller,
                                                         Tr::tr("Shrink the service range to %1"))};
        };
        if (prefix.length() < limit) {
            report
                .error(services.place(), Tr::tr("%1 is larger than the /%2 that AKS allows.")
                                             .arg(services.description(), QString::number(limit)))
                .search(shrink);
        } else if (prefix.isIPv4() && prefix.length() == limit) {
            report
                .warning(services.place(),
                         Tr::tr("%1 is a /12, and AKS asks for a smaller one.").arg(services.description()))
                .search(shrink);
        } else if (isPublic && !spaces::reservedByAks().overlaps(prefix)) {
            reportToMove(Severity::Warning, services,
                         Tr::tr("%1 is not private. AKS may refuse it, and pods cannot reach its real owner.")
                             .arg(services.description()),
                         report);
        }
    }
}

void checkDnsServiceIp(const AksCluster &cluster, Report &report)
{
    const QList<Range> ranges = cluster.serviceRanges();
    const Reading<net::Address> &dns = cluster.dnsServiceIp;
    if (!dns.value || !isStated(cluster, dns) || !areAllKnown(ranges) || !isStated(cluster, ranges.first()))
        return;
    // CAPZ never leaves the address to AKS's default.
    const bool isDerived = cluster.isImplied(keys::dnsServiceIp);
    if ((ranges.first().isDefault && !showsClusterRanges(cluster))
        || (cluster.isManagedControlPlane && dns.isDefault && !isDerived))
        return;
    const auto canHold = [](const net::Prefix &range, net::Address address) {
        return range.first() + 1 < address && address < range.last();
    };
    if (std::ranges::any_of(ranges, [&](const Range &range) { return canHold(*range.value, *dns.value); }))
        return;

    const net::Prefix range = *ranges.first().value;
    QString message =
        range.contains(*dns.value)
            ? Tr::tr(
                  "The DNS address of cluster %1, %2, is the network, first or last address of its service "
                  "range (%3), and AKS refuses those.")
            : Tr::tr("The DNS address of cluster %1, %2, is outside its service range (%3).");
    if (dns.isDefault)
        message = Tr::tr(
            "Cluster %1 sets no DNS address, and the default, %2, does not suit its service range (%3).");
    const net::Address usual = planning::dnsAddressIn(range);
    report
        .add(dns.isDefault && !isDerived ? Severity::Warning : Severity::Error, {cluster, keys::dnsServiceIp},
             message.arg(cluster.name.text, dns.text, range.toString()))
        .offer(Remedy(Tr::tr("Use %1").arg(usual.toString()), Impact::Safe)
                   .set(cluster, keys::dnsServiceIp, usual.toString())
                   .onlyIf(canHold(range, usual)
                           && (!cluster.isManagedControlPlane || usual.toString().endsWith(".10"))));
}

void checkIgnoredPodRange(const AksCluster &cluster, Report &report)
{
    const capacity::Mode mode = capacity::modeOf(cluster);
    if (!cluster.isGiven(keys::podRange)
        || (mode != capacity::Mode::NodeSubnet && mode != capacity::Mode::PodSubnet))
        return;
    report
        .note(
            {cluster, keys::podRange},
            Tr::tr(
                "The pods of cluster %1 take their addresses from a subnet, so its pod range has no effect.")
                .arg(cluster.name.text))
        .offer(Remedy(Tr::tr("Remove the pod range"), Impact::Safe).set(cluster, keys::podRange, {}));
}

} // namespace

QList<Rule> clusterRules()
{
    return {
        {"aks-service-cidr-overlap",
         Severity::Error,
         Tr::tr("A cluster's service range, or the default 10.0.0.0/16, overlaps any subnet of its vnet."),
         {checkServiceRangeOverlap}},
        {"aks-pod-cidr-overlap",
         Severity::Error,
         Tr::tr(
             "With overlay or kubenet, the pod range overlaps a subnet of the vnet, or the service range."),
         {checkPodRangeOverlap}},
        {"aks-range-shadows-network",
         Severity::Warning,
         Tr::tr(
             "The pod or service range overlaps free space of the vnet, a peer, or a range in use elsewhere."),
         {checkShadowedNetworks}},
        {"aks-managed-vnet-overlap",
         Severity::Warning,
         Tr::tr("A cluster names no subnet, and its pod or service range overlaps 10.224.0.0/12."),
         {checkManagedVnetOverlap}},
        {"aks-reserved-range",
         Severity::Error,
         Tr::tr(
             "A cluster's range or subnet overlaps 169.254.0.0/16, 172.30.0.0/15 or 192.0.2.0/24. A warning "
             "for other space of its vnet."),
         {checkReservedClusterRanges, checkSpaceReservedByAks}},
        {"aks-service-cidr-size",
         Severity::Error,
         Tr::tr(
             "The service range is larger than /12, or /108 for IPv6. A warning at /12, or if it is public."),
         {checkServiceRangeSize}},
        {"aks-dns-ip",
         Severity::Error,
         Tr::tr("The DNS address is outside the service range, or is its network, first or last address. A "
                "warning if it is left out beside a custom range."),
         {checkDnsServiceIp}},
        {"aks-pod-cidr-ignored",
         Severity::Note,
         Tr::tr("A pod range is set, but pods take their addresses from a subnet."),
         {checkIgnoredPodRange}},
    };
}

} // namespace netloom::rules
