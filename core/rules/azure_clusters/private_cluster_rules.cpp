// Who can find and reach the API server of an AKS cluster.

#include "core/analysis/address_spaces.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure_clusters/cluster_access.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

/// Renames the zone in the cluster's id, and in the design if it is drawn there.
Remedy renameClusterZone(const Network &network, const AksCluster &cluster, const QString &name)
{
    const QString &id = cluster.privateDnsZone.text;
    Remedy remedy(Tr::tr("Use the zone %1").arg(name), Impact::NeedsChoice);
    remedy.set(cluster, keys::privateDnsZone, QString(id.section('/', 0, -2) + '/' + name));
    for (const DnsZone *zone : network.all<DnsZone>()) {
        if (zone->isDesigned() && zone->name.is(id.section('/', -1)))
            remedy.rename(*zone, name)
                .withImpact(Impact::Disruptive)
                .onlyIf(zone->usersOfType<DnsZoneGroup>().isEmpty());
        remedy.onlyIf(!zone->isDesigned() || !zone->name.is(name));
    }
    return remedy;
}

void checkOwnZoneName(const AksCluster &cluster, Report &report)
{
    static const QRegularExpression shape(
        R"(\A([a-z0-9-]{1,32}\.)?(privatelink|private)\.([a-z0-9]+)\.azmk8s\.io\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression regionOfOtherCloud("^(china|usgov|usdod)");
    const Text &region = cluster.location;
    const QString name = cluster.privateDnsZone.text.section('/', -1);
    if (hasPlaceholder(name) || regionOfOtherCloud.match(region.text).hasMatch())
        return;
    const QRegularExpressionMatch match = shape.match(name);
    const QString wanted = QString("%1privatelink.%2.azmk8s.io")
                               .arg(match.captured(1), region.isEmpty() ? QString("REGION") : region.text);
    const Place place{cluster, keys::privateDnsZone};
    const auto rename = [&] {
        return Remedies{renameClusterZone(report.network(), cluster, wanted).onlyIf(region.isKnown())};
    };
    if (!match.hasMatch() || (region.isKnown() && !region.is(match.captured(3)))) {
        report
            .error(place,
                   Tr::tr("AKS refuses %1 as the private DNS zone of cluster %2. It must be named like %3.")
                       .arg(name, cluster.name.text, wanted))
            .search(rename);
    } else if (equalsIgnoringCase(match.captured(2), u"private")
               && isOff(cluster, cluster.hasVnetIntegration)) {
        report
            .warning(
                place,
                Tr::tr("The zone %1 is meant for API Server VNet Integration, which cluster %2 does not use.")
                    .arg(name, cluster.name.text))
            .search(rename);
    }
}

void checkClusterDnsZone(const AksCluster &cluster, Report &report)
{
    const Text &zone = cluster.privateDnsZone;
    if (hasOwnDnsZone(cluster)) {
        checkOwnZoneName(cluster, report);
    } else if (zone.is(u"none") && isOff(cluster, cluster.hasPublicFqdn)) {
        report
            .error(
                {cluster, keys::privateDnsZone},
                Tr::tr(
                    "Cluster %1 has neither a private DNS zone nor a public host name, so nothing can find its "
                    "API server.")
                    .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Let AKS make the zone"), Impact::Disruptive)
                       .set(cluster, keys::privateDnsZone, "system"));
    } else if (zone.isKnown() && !zone.is(u"none") && !zone.is(u"system")) {
        report
            .error(
                {cluster, keys::privateDnsZone},
                Tr::tr(
                    "The private DNS zone of cluster %1 must be system, none or the ARM id of a zone, and not “%2”.")
                    .arg(cluster.name.text, zone.text))
            .offer(Remedy(Tr::tr("Let AKS make the zone"), Impact::NeedsChoice)
                       .set(cluster, keys::privateDnsZone, "system"));
    }
}

void checkCustomDnsServers(const AksCluster &cluster, Report &report)
{
    const Text &zone = cluster.privateDnsZone;
    if (!isOn(cluster.isPrivate) || !isOff(cluster, cluster.hasVnetIntegration)
        || !(zone.isEmpty() || zone.is(u"system")))
        return;
    const auto isAzures = [](const Text &server) {
        return server.is(spaces::platformAddress().first().toString());
    };
    for (const Vnet *vnet : cluster.vnets()) {
        if (std::ranges::all_of(vnet->dnsServers, isAzures))
            continue;
        report.warning(
            {cluster, keys::privateDnsZone},
            Tr::tr("AKS links the zone of private cluster %1 only to %2, which has DNS servers of its own. "
                   "Unless they forward to Azure's DNS from there, nodes cannot find the API server. Use "
                   "a zone of your own, linked to the servers' network.")
                .arg(cluster.name.text, vnet->name.text));
    }
}

std::optional<net::Prefix> authorizedPrefix(const Text &entry)
{
    const std::optional<net::Address> address = net::Address::parse(entry.text);
    return address ? net::Prefix::single(*address) : net::Prefix::parseMasking(entry.text);
}

/// 0.0.0.0/32 stands for the outbound addresses of the cluster's load balancer, and no others.
bool admitsOnlyLoadBalancer(const Text &entry)
{
    return entry.is(u"0.0.0.0/32");
}

void checkAuthorizedEntries(const AksCluster &cluster, Report &report)
{
    const QList<Text> &entries = cluster.authorizedRanges;
    bool mayAdmitEgress = false;
    for (const Text &entry : entries) {
        const Place place{cluster, keys::authorizedRanges, entry.index};
        // An empty list would admit everyone.
        const Remedy removal = Remedy(Tr::tr("Remove %1").arg(entry.text), Impact::Safe)
                                   .setItem(cluster, keys::authorizedRanges, entry.index, {})
                                   .onlyIf(entries.size() > 1);
        const std::optional<net::Prefix> prefix = authorizedPrefix(entry);
        if (admitsOnlyLoadBalancer(entry) && entries.size() > 1) {
            report
                .error(place, Tr::tr("0.0.0.0/32 must be the only authorized range of cluster %1.")
                                  .arg(cluster.name.text))
                .offer(removal);
        } else if (entry.isKnown() && !prefix) {
            report.warning(
                place,
                Tr::tr("The authorized range “%1” is neither an address nor a range.").arg(entry.text));
        } else if (prefix && spaces::privateSpace().contains(*prefix)) {
            report
                .warning(
                    place,
                    Tr::tr("The authorized range %1 is private, and the API server of cluster %2 sees only "
                           "public addresses.")
                        .arg(entry.text, cluster.name.text))
                .offer(removal);
        }
        mayAdmitEgress = mayAdmitEgress || !admitsOnlyLoadBalancer(entry);
    }
    const bool hasOwnEgress =
        cluster.outboundType.is(u"userAssignedNATGateway") || cluster.outboundType.is(u"userDefinedRouting");
    if (hasOwnEgress && !mayAdmitEgress && isOff(cluster, cluster.hasVnetIntegration)) {
        report.warning(
            {cluster, keys::authorizedRanges},
            Tr::tr("The nodes of cluster %1 leave through a firewall or NAT gateway whose address is not "
                   "authorized, so they cannot reach the API server.")
                .arg(cluster.name.text));
    }
}

void checkAuthorizedRanges(const AksCluster &cluster, Report &report)
{
    const qsizetype count = cluster.authorizedRanges.size();
    const qsizetype limit = isOff(cluster, cluster.hasVnetIntegration) ? 200 : 2000;
    const Place place{cluster, keys::authorizedRanges};
    if (count == 0)
        return;
    if (isOn(cluster.isPrivate)) {
        report
            .error(
                place,
                Tr::tr("Cluster %1 is private, and AKS takes authorized ranges only for a public API server.")
                    .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Clear the list"), Impact::Safe).set(cluster, keys::authorizedRanges, {}));
    } else if (count > limit) {
        report.error(place, Tr::tr("Cluster %1 has %2 authorized ranges, and AKS takes %3.")
                                .arg(cluster.name.text, groupedNumber(count), groupedNumber(limit)));
    } else {
        checkAuthorizedEntries(cluster, report);
    }
}

} // namespace

QList<Rule> privateClusterRules()
{
    return {
        {"aks-private-dns-zone",
         Severity::Error,
         Tr::tr(
             "A cluster's private DNS zone is not system, none or a zone named for AKS in its region, or is none "
             "with no public host name. A warning for a private.REGION zone without VNet Integration."),
         {checkClusterDnsZone}},
        {"aks-private-custom-dns",
         Severity::Warning,
         Tr::tr("A private cluster leaves its zone to AKS, in a vnet with DNS servers of its own."),
         {checkCustomDnsServers}},
        {"aks-authorized-ranges",
         Severity::Error,
         Tr::tr(
             "Authorized ranges are set on a private cluster, are too many, or mix 0.0.0.0/32 with others. A "
             "warning for private addresses, or for a list that cannot hold the nodes' way out."),
         {checkAuthorizedRanges}},
    };
}

} // namespace netloom::rules
