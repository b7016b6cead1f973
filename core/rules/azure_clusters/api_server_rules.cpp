// API Server VNet Integration, and what depends on it.

#include "core/analysis/capacity.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/azure_clusters/capacity_fixes.h"
#include "core/rules/azure_clusters/cluster_fixes.h"
#include "core/rules/azure_clusters/cluster_setup.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

void reportToIntegrate(const Place &place, const AksCluster &cluster, const QString &message, Report &report)
{
    report.error(place, message.arg(cluster.name.text)).search([&] {
        const QString label = isOn(cluster.hasVnetIntegration)
                                  ? Tr::tr("Give the API server a subnet of its own")
                                  : Tr::tr("Turn on API Server VNet Integration");
        return Remedies{integrationFix(cluster, label)};
    });
}

void checkIntegrationFlag(const AksCluster &cluster, Report &report)
{
    if (cluster.apiServerSubnet.isGiven && isOff(cluster, cluster.hasVnetIntegration)) {
        reportToIntegrate(
            {cluster, keys::vnetIntegration}, cluster,
            Tr::tr("Cluster %1 names an API server subnet, but API Server VNet Integration is off."), report);
    }
}

void checkApiServerHasSubnet(const AksCluster &cluster, Report &report)
{
    const NodePool *first = capacity::firstPoolOf(cluster);
    // ASO's preview versions name the subnet in a field of their own.
    const bool isNamed = cluster.apiServerSubnet.isGiven
                         || !cluster.keptSpec()[u"apiServerAccessProfile"][u"subnetId"].isEmpty();
    if (cluster.isDesigned() && isOn(cluster.hasVnetIntegration) && !isNamed && first
        && first->subnet.isGiven) {
        reportToIntegrate(
            {cluster, keys::apiServerSubnet}, cluster,
            Tr::tr("Cluster %1 has API Server VNet Integration in your own network, but no subnet "
                   "for the API server."),
            report);
    }
}

void reportSharedApiServerSubnet(const Subnet &subnet, const NodePool &pool, Report &report)
{
    const QList<const AksCluster *> clusters = capacity::apiServersIn(subnet);
    for (const AksCluster *cluster : clusters) {
        report
            .error({*cluster, keys::apiServerSubnet},
                   Tr::tr("The API server of cluster %1 needs a subnet to itself, but pool %2 also uses %3.")
                       .arg(cluster->name.text, pool.name.text, subnet.name.text))
            .search([&] {
                Remedy remedy = integrationFix(*cluster, Tr::tr("Give the API server a subnet of its own"));
                if (clusters.size() == 1 && !subnet.delegations.isEmpty())
                    remedy.set(subnet, keys::delegations, {});
                return Remedies{remedy};
            });
    }
}

void checkApiServerSubnet(const Subnet &subnet, Report &report)
{
    const std::optional<capacity::Demand> demand = capacity::demandOn(subnet);
    if (!demand || demand->apiServers == 0)
        return;
    if (!demand->shares.isEmpty()) {
        reportSharedApiServerSubnet(subnet, *demand->shares.first().pool, report);
        return;
    }
    const std::optional<Range> range = sizedRangeOf(subnet);
    if (range && range->value->length() > capacity::apiServerSubnetLength) {
        report
            .error({subnet, keys::addresses, range->index},
                   Tr::tr("Subnet %1 is a /%2, and an API server needs a /28 or larger.")
                       .arg(subnet.name.text, QString::number(range->value->length())))
            .search([&] { return Remedies{enlargeSubnet(report.network(), subnet, demand->atPeak)}; });
    }
    const auto mayBeAks = [](const Text &service) {
        return service.isSymbolic || service.is(azure::aksDelegation);
    };
    if ((subnet.isDesigned() || !subnet.delegations.isEmpty())
        && std::ranges::none_of(subnet.delegations, mayBeAks)) {
        report
            .error({subnet, keys::delegations},
                   Tr::tr("Subnet %1 holds an API server, so it must be delegated to %2.")
                       .arg(subnet.name.text, azure::aksDelegation))
            .offer(
                Remedy(Tr::tr("Delegate it to AKS"),
                       subnet.delegations.isEmpty() ? Impact::Safe : Impact::Disruptive)
                    .set(subnet, keys::delegations, Value::textList({azure::aksDelegation}))
                    .onlyIf(demand->privateEndpoints == 0 && !azure::isSpecialSubnetName(subnet.name.text)));
    }
}

void checkApiServerCapacity(const Subnet &subnet, Report &report)
{
    const auto clusters = quint64(capacity::apiServersIn(subnet).size());
    const std::optional<Range> range = sizedRangeOf(subnet);
    const quint64 needed = clusters * capacity::addressesOfApiServer;
    const quint64 usable = capacity::usableIn(subnet).value_or(needed);
    if (!range || range->value->length() > capacity::apiServerSubnetLength || needed <= usable)
        return;
    report
        .warning(
            {subnet, keys::addresses, range->index},
            Tr::tr("The API servers of %1 clusters, 9 addresses each, need %2; subnet %3 has %4. Running out "
                   "takes an API server down.")
                .arg(groupedNumber(clusters), groupedNumber(needed), subnet.name.text, groupedNumber(usable)))
        .search([&] { return Remedies{enlargeSubnet(report.network(), subnet, needed)}; });
}

bool hasMachinesFromV4(const NodePool *pool)
{
    static const QRegularExpression generation(R"(_v(\d+)(_|$))", QRegularExpression::CaseInsensitiveOption);
    return isStated(*pool, pool->vmSize) && generation.match(pool->vmSize.text).captured(1).toInt() >= 4;
}

void checkIntegrationIsPossible(const AksCluster &cluster, Report &report)
{
    if (!isOn(cluster.hasVnetIntegration))
        return;
    if (cluster.location.is(regionWithoutVnetIntegration)) {
        report.error({cluster, keys::vnetIntegration},
                     Tr::tr("Cluster %1 is in %2, which has no API Server VNet Integration.")
                         .arg(cluster.name.text, cluster.location.text));
    }
    const auto modern = std::ranges::find_if(cluster.pools, hasMachinesFromV4);
    for (const Vnet *vnet : cluster.vnets()) {
        if (!vnet->values.value(keys::encryption).toBool().value_or(false))
            continue;
        const Place place{*vnet, keys::encryption};
        if (modern != cluster.pools.end()) {
            report.error(
                place,
                Tr::tr("%1 is encrypted, so the %2 nodes of cluster %3 cannot reach its API server there.")
                    .arg(vnet->name.text, (*modern)->vmSize.text, cluster.name.text));
        } else {
            report.warning(
                place, Tr::tr("%1 is encrypted, so nodes of generation v4 or later could not reach the API "
                              "server of cluster %2 there.")
                           .arg(vnet->name.text, cluster.name.text));
        }
        report.offer(Remedy(Tr::tr("Turn encryption off"), Impact::Disruptive)
                         .set(*vnet, keys::encryption, Value::boolean(false)));
    }
}

void checkPrivateKmsVault(const AksCluster &cluster, Report &report)
{
    if (!isOn(cluster.usesKms) || !cluster.kmsVaultAccess.is(u"Private"))
        return;
    // AzureManagedControlPlane has no field for it, but can patch it in.
    const bool isPatched = !keptInCapzObject(cluster)[u"spec"][u"asoManagedClusterPatches"].isEmpty();
    // With a subnet named, the missing flag has been reported.
    if (isOff(cluster, cluster.hasVnetIntegration) && !cluster.apiServerSubnet.isGiven && !isPatched) {
        reportToIntegrate(
            {cluster, keys::kmsVaultAccess}, cluster,
            Tr::tr("The KMS vault of cluster %1 is private, and only API Server VNet Integration lets "
                   "the API server reach it. AKS refuses to create the cluster."),
            report);
    }
    if (cluster.isDesigned() && !cluster.isGiven(keys::kmsVault)) {
        report.error({cluster, keys::kmsVault},
                     Tr::tr("The KMS vault of cluster %1 is private, so AKS needs its ARM id.")
                         .arg(cluster.name.text));
    }
}

} // namespace

QList<Rule> apiServerRules()
{
    return {
        {"aks-apiserver-flag",
         Severity::Error,
         Tr::tr("An API server subnet is named, but API Server VNet Integration is off."),
         {checkIntegrationFlag}},
        {"aks-apiserver-subnet-missing",
         Severity::Error,
         Tr::tr("API Server VNet Integration is on in your own vnet, with no API server subnet."),
         {checkApiServerHasSubnet}},
        {"aks-apiserver-subnet",
         Severity::Error,
         Tr::tr(
             "An API server subnet is smaller than /28, is not delegated to AKS, or also holds nodes or pods."),
         {checkApiServerSubnet}},
        {"aks-apiserver-capacity",
         Severity::Warning,
         Tr::tr("An API server subnet has fewer than 9 addresses for each cluster that shares it."),
         {checkApiServerCapacity}},
        {"aks-apiserver-encryption",
         Severity::Error,
         Tr::tr(
             "API Server VNet Integration is on in an encrypted vnet, or in qatarcentral. A warning if no pool "
             "has machines of generation v4 or later."),
         {checkIntegrationIsPossible}},
        {"aks-kms-private",
         Severity::Error,
         Tr::tr("KMS uses a private vault without API Server VNet Integration, or without the vault's id."),
         {checkPrivateKmsVault}},
    };
}

} // namespace netloom::rules
