// What CAPZ's admission asks of an AzureManagedControlPlane, beyond what AKS does.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/admission/capz_checks.h"
#include "core/rules/azure_clusters/capacity_fixes.h"
#include "core/rules/azure_clusters/cluster_access.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

namespace netloom::rules {
namespace {

template<void (*check)(const AksCluster &, Report &)>
void ifManagedControlPlane(const AksCluster &cluster, Report &report)
{
    if (cluster.isManagedControlPlane && cluster.isDesigned())
        check(cluster, report);
}

void checkOneRange(const AksCluster &cluster, const QString &singleKey, const QString &listKey,
                   Report &report)
{
    const QList<Value> ranges = typedValue(cluster, listKey).items();
    if (ranges.size() < 2)
        return;
    report
        .error(
            {cluster, listKey},
            Tr::tr(
                "Cluster %1 has %2 ranges in “%3”. AzureManagedControlPlane takes one, so it has no dual stack.")
                .arg(cluster.name.text, QString::number(ranges.size()), listKey))
        .offer(Remedy(Tr::tr("Keep only %1").arg(ranges.first().text()), Impact::NeedsChoice)
                   .set(cluster, listKey, {})
                   .set(cluster, singleKey, ranges.first()));
    for (qsizetype index = 0; index < ranges.size(); ++index)
        report.settle({cluster, listKey, index});
}

void checkManagedRanges(const AksCluster &cluster, Report &report)
{
    checkOneRange(cluster, keys::serviceRange, keys::serviceRanges, report);
    checkOneRange(cluster, keys::podRange, keys::podRanges, report);

    const Place place{cluster, keys::dnsServiceIp};
    const Reading<net::Address> &dns = cluster.dnsServiceIp;
    const Range services = cluster.serviceRanges().constFirst();
    if (dns.isEmpty() || dns.isDefault)
        return;
    if (services.isDefault && showsClusterRanges(cluster)) {
        report
            .error(place,
                   Tr::tr("Cluster %1 has a DNS address, so CAPZ wants a service range in its Cluster too.")
                       .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Remove the DNS address"), Impact::NeedsChoice)
                       .set(cluster, keys::dnsServiceIp, {}))
            .settle(place);
    } else if (dns.value && !dns.text.endsWith(".10")) {
        const QString usual = (services.isDefault ? dns.text : services.text).section('.', 0, 2) + ".10";
        const std::optional<net::Address> address = net::Address::parse(usual);
        report
            .error(place,
                   Tr::tr("The DNS address of cluster %1 is %2, and CAPZ takes only one that ends in .10.")
                       .arg(cluster.name.text, dns.text))
            .offer(Remedy(Tr::tr("Use %1").arg(usual), Impact::Safe)
                       .set(cluster, keys::dnsServiceIp, usual)
                       .onlyIf(
                           address
                           && (services.isDefault || (services.value && services.value->contains(*address)))))
            .settle(place);
    }
}

void checkManagedOptions(const AksCluster &cluster, Report &report)
{
    checkCapzChoice({cluster, keys::networkPolicy}, "networkPolicy", {"azure", "calico", "cilium"}, report);
    checkCapzChoice({cluster, keys::outboundType}, "outboundType",
                    {"loadBalancer", "managedNATGateway", "userAssignedNATGateway", "userDefinedRouting"},
                    report);
    checkCapzChoice({cluster, "spec.loadBalancerSKU"}, "loadBalancerSKU", {"Basic", "Standard"}, report);

    const auto isOtherThan = [](const Text &text, QStringView wanted) {
        return !text.isSymbolic && !text.is(wanted);
    };
    const bool lacksOverlay = isOtherThan(cluster.networkPluginMode, u"overlay");
    if (cluster.networkDataplane.is(u"cilium") && !isPatch(cluster)
        && (lacksOverlay || isOtherThan(cluster.networkPolicy, u"cilium"))) {
        report
            .error(
                {cluster, keys::networkDataplane},
                Tr::tr(
                    "Cluster %1 has the Cilium data plane, which CAPZ takes only with overlay and the network policy cilium.")
                    .arg(cluster.name.text))
            .search([&] {
                Remedy remedy = lacksOverlay
                                    ? switchToOverlay(report.network(), cluster, Impact::Disruptive)
                                    : Remedy(Tr::tr("Use the network policy cilium"), Impact::Disruptive);
                return Remedies{remedy.set(cluster, keys::networkPolicy, "cilium")
                                    .onlyIf(!cluster.networkPlugin.is(u"none"))};
            })
            .settle({cluster, keys::networkDataplane});
    } else if (cluster.networkPolicy.is(u"cilium") && cluster.networkDataplane.is(u"azure")) {
        report
            .error(
                {cluster, keys::networkPolicy},
                Tr::tr(
                    "Cluster %1 has the network policy cilium, which CAPZ refuses with the data plane azure.")
                    .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Use the Cilium data plane"), Impact::Disruptive)
                       .set(cluster, keys::networkDataplane, "cilium")
                       .onlyIf(!lacksOverlay))
            .settle({cluster, keys::networkPolicy});
    }
}

void checkManagedBalancer(const AksCluster &cluster, Report &report)
{
    checkCapzBounds({cluster, keys::managedOutboundIps}, "managedOutboundIPs", {1, 100}, report);
    checkCapzBounds({cluster, keys::outboundPorts}, "allocatedOutboundPorts", {0, 64000}, report);
    checkCapzBounds({cluster, "spec.loadBalancerProfile.idleTimeoutInMinutes"}, "idleTimeoutInMinutes",
                    {4, 120}, report);

    QStringList sources{keys::managedOutboundIps, keys::outboundIps, keys::outboundIpPrefixes};
    sources.removeIf([&](const QString &key) { return !cluster.isGiven(key); });
    if (sources.size() < 2)
        return;
    report.error(
        {cluster, sources.last()},
        Tr::tr(
            "The load balancer of cluster %1 has several sources of outbound IPs (%2), and CAPZ takes one.")
            .arg(cluster.name.text, sources.join(", ")));
    for (const Remedy &remedy : keepingOneOf(cluster, sources))
        report.offer(remedy);
}

void checkManagedAccess(const AksCluster &cluster, Report &report)
{
    for (const Text &entry : cluster.authorizedRanges) {
        if (!entry.isKnown() || net::Prefix::parseMasking(entry.text))
            continue;
        const Place place{cluster, keys::authorizedRanges, entry.index};
        report.error(
            place,
            Tr::tr(
                "CAPZ refuses the authorized range “%1”. Write an address and a length, as in 203.0.113.7/32.")
                .arg(entry.text));
        if (const std::optional<net::Address> address = net::Address::parse(entry.text)) {
            const QString range = net::Prefix::single(*address).toString();
            report.offer(Remedy(Tr::tr("Use %1").arg(range), Impact::Safe)
                             .setItem(cluster, place.field, place.item, range));
        }
        report.settle(place);
    }

    if (!hasOwnDnsZone(cluster))
        return;
    static const QRegularExpression valid(
        R"(/privateDnsZones/([a-zA-Z0-9-]{1,32}\.)?(privatelink|private)\.[a-zA-Z0-9]+\.azmk8s\.io\z)");
    const Place place{cluster, keys::privateDnsZone};
    const QString &id = cluster.privateDnsZone.text;
    if (cluster.isPrivate.value == false && !(cluster.isPrivate.isDefault && isPatch(cluster))) {
        report
            .error(
                place,
                Tr::tr("Cluster %1 is public, and CAPZ takes a private DNS zone only for a private cluster.")
                    .arg(cluster.name.text))
            .offer(
                Remedy(Tr::tr("Remove the zone"), Impact::NeedsChoice).set(cluster, keys::privateDnsZone, {}))
            .offer(Remedy(Tr::tr("Make the cluster private"), Impact::NeedsChoice)
                       .set(cluster, keys::privateCluster, Value::boolean(true))
                       .onlyIf(cluster.authorizedRanges.isEmpty()))
            .settle(place);
    } else if (!hasPlaceholder(id.section('/', -1)) && !valid.match(id).hasMatch()) {
        report
            .error(
                place,
                Tr::tr(
                    "CAPZ refuses the private DNS zone of cluster %1. Its id must end like privateDnsZones/privatelink.REGION.azmk8s.io, in that case.")
                    .arg(cluster.name.text))
            .settle(place);
    }
}

} // namespace

QList<Rule> capzManagedRules()
{
    return {
        {"capz-aks-ranges",
         Severity::Error,
         Tr::tr(
             "An AzureManagedControlPlane has several pod or service ranges, or a DNS address that does not end in .10 or has no service range."),
         {ifManagedControlPlane<checkManagedRanges>}},
        {"capz-aks-options",
         Severity::Error,
         Tr::tr(
             "It has a policy, outbound type or SKU that CAPZ lacks, or Cilium's data plane, policy and overlay do not go together."),
         {ifManagedControlPlane<checkManagedOptions>}},
        {"capz-aks-load-balancer",
         Severity::Error,
         Tr::tr("Its load balancer has a number out of bounds, or several sources of outbound IPs."),
         {ifManagedControlPlane<checkManagedBalancer>}},
        {"capz-aks-access",
         Severity::Error,
         Tr::tr(
             "One of its authorized ranges has no length, or its own private DNS zone is misnamed or on a public cluster."),
         {ifManagedControlPlane<checkManagedAccess>}},
    };
}

} // namespace netloom::rules
