// What CAPZ's admission asks of a cluster as a whole.

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/admission/capz_checks.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace netloom::rules {
namespace {

void reportClusterName(const Element &cluster, const QString &message, qsizetype longest, Report &report)
{
    static const QRegularExpression unwanted("[^a-z0-9]+|microsoft|windows");
    const QString joined = cluster.name.text.toLower().split(unwanted, Qt::SkipEmptyParts).join('-');
    const QString mended = joined.left(longest).split('-', Qt::SkipEmptyParts).join('-');
    const auto isNamesake = [&](const Element *other) {
        return other->kind == cluster.kind && other->name.is(mended) && other != &cluster;
    };
    report.error({cluster, keys::name}, message.arg(cluster.name.text)).search([&] {
        return Remedies{
            Remedy(Tr::tr("Rename to %1").arg(mended), Impact::Disruptive)
                .rename(cluster, mended)
                .onlyIf(mended.size() > 1 && std::ranges::none_of(report.network().elements(), isNamesake))};
    });

    // The names that CAPZ derives from it are wrong for the same cause.
    report.settle({cluster, keys::name});
    if (!cluster.isGiven(keys::dnsPrefix))
        report.settle({cluster, keys::dnsPrefix});
    for (const Element *element : report.network().elements()) {
        if (element->isImplied(keys::name) && element->name.text.contains(cluster.name.text))
            report.settle({*element, keys::name});
    }
}

void checkAzureClusterName(const KubeadmCluster &cluster, Report &report)
{
    static const QRegularExpression valid(R"(\A[a-z0-9][a-z0-9-]{0,42}[a-z0-9]\z)");
    if (cluster.isDesigned() && cluster.name.isKnown() && !valid.match(cluster.name.text).hasMatch()) {
        reportClusterName(
            cluster,
            Tr::tr(
                "CAPZ refuses the cluster name “%1”. Use 2 to 44 lower-case letters, digits and “-”, with no “-” at either end."),
            44, report);
    }
    if (cluster.vnet && cluster.vnet->parent && !cluster.vnet->parent->isImplied(keys::name)) {
        const Element &group = *cluster.vnet->parent;
        checkCapzGroupName(group.isOpaque() ? Place{cluster, keys::vnet} : Place{group, keys::name},
                           group.name, report);
    }
}

void checkManagedClusterName(const AksCluster &cluster, Report &report)
{
    static const QRegularExpression objectName(R"(\A[a-z0-9]([-a-z0-9.]*[a-z0-9])?\z)");
    static const QRegularExpression trademark("microsoft|windows", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression validPrefix(R"(\A[a-zA-Z0-9][a-zA-Z0-9-]{0,52}[a-zA-Z0-9]\z)");
    constexpr qsizetype longestPrefix = 54;
    if (!cluster.isManagedControlPlane || !cluster.isDesigned())
        return;
    if (cluster.name.isKnown() && cluster.name.text.contains(trademark))
        reportClusterName(cluster,
                          Tr::tr("CAPZ refuses the cluster name “%1”, as it holds “microsoft” or “windows”."),
                          longestPrefix, report);
    else if (cluster.name.isKnown() && !objectName.match(cluster.name.text).hasMatch())
        reportClusterName(
            cluster,
            Tr::tr("Kubernetes refuses the cluster name “%1”. Use lower-case letters, digits and “-”."),
            longestPrefix, report);

    const Text prefix = cluster.text(keys::dnsPrefix);
    if (!prefix.isKnown() || validPrefix.match(prefix.text).hasMatch())
        return;
    static const QRegularExpression unwanted("[^a-zA-Z0-9]+");
    const QString mended = prefix.text.left(longestPrefix).split(unwanted, Qt::SkipEmptyParts).join('-');
    const QString message =
        prefix.isDefault
            ? Tr::tr(
                  "The DNS prefix defaults to the name, “%1”, which CAPZ refuses. It takes 2 to 54 letters, digits and “-”.")
            : Tr::tr(
                  "CAPZ refuses the DNS prefix “%1”. Use 2 to 54 letters, digits and “-”, with no “-” at either end.");
    report.error({cluster, keys::dnsPrefix}, message.arg(prefix.text))
        .offer(Remedy(Tr::tr("Use %1").arg(mended), Impact::Safe)
                   .set(cluster, keys::dnsPrefix, mended)
                   .onlyIf(mended.size() > 1));
}

void checkPoolSubnetName(const NodePool &pool, Report &report)
{
    static const QRegularExpression valid(R"(\A[a-zA-Z0-9][a-zA-Z0-9._-]{0,78}[a-zA-Z0-9]\z)");
    if (!pool.cluster || !pool.cluster->isManagedControlPlane || !pool.isGiven(keys::subnet)
        || pool.isImplied(keys::subnet))
        return;
    const Text name = pool.subnet ? pool.subnet->name : pool.text(keys::subnet);
    if (!name.isKnown() || valid.match(name.text).hasMatch())
        return;
    report
        .error(
            {pool, keys::subnet},
            Tr::tr(
                "CAPZ refuses “%1” as the subnet of a pool. It takes 2 to 80 letters, digits, “_”, “.” and “-”, with a letter or digit at both ends.")
                .arg(name.text))
        .settle({pool, keys::subnet});
}

void checkIdentityReference(const Element &cluster, Report &report)
{
    if (!cluster.kind->field(keys::clusterIdentity) || !standsInCapzObject(cluster) || cluster.isPartial())
        return;
    const QString kindPath = "spec.identityRef.kind";
    const QString wanted = "AzureClusterIdentity";
    const yaml::Node kind = keptAt(cluster, kindPath);
    const Text given = filledIn(report.network(), kind);
    if (typedValue(cluster, keys::clusterIdentity) == "") {
        report.error(
            {cluster, keys::clusterIdentity},
            Tr::tr("%1 %2 needs an identityRef that names the AzureClusterIdentity with which CAPZ signs in.")
                .arg(capzObjectOf(cluster), cluster.name.text));
    } else if (cluster.as<KubeadmCluster>() && !kind.isMissing() && !given.isSymbolic
               && given.text != wanted) {
        report
            .error({cluster, given.isEmpty() ? keys::clusterIdentity : kindPath},
                   Tr::tr("The identityRef of cluster %1 must have the kind AzureClusterIdentity.")
                       .arg(cluster.name.text))
            .offer(setAt({cluster, kindPath}, Tr::tr("Use %1").arg(wanted), Impact::Safe,
                         yaml::Node::string(wanted)));
    }
}

Remedy giveRole(const KubeadmCluster &cluster, const Subnet &subnet, const QString &role)
{
    static const QStringList ofNodes{"node", "nodes", "worker", "workers", "agent"};
    static const QStringList ofControlPlane{"control-plane", "controlplane", "master"};
    const bool isControlPlane =
        !nearMiss(role, ofControlPlane).isEmpty() && cluster.isImplied(keys::controlPlaneSubnet);
    const bool isEvident = isControlPlane || !nearMiss(role, ofNodes).isEmpty();
    Remedy remedy = setKept(
        Remedy(isControlPlane ? Tr::tr("Make it the control plane subnet") : Tr::tr("Make it a node subnet"),
               isEvident ? Impact::Disruptive : Impact::NeedsChoice),
        subnet, keys::role, {});
    if (isControlPlane)
        return remedy.set(cluster, keys::controlPlaneSubnet, subnet.id);
    return cluster.isImplied(keys::nodeSubnets)
               ? remedy.set(cluster, keys::nodeSubnets, Value::list({subnet.id}))
               : remedy.append(cluster, keys::nodeSubnets, subnet.id);
}

void checkSubnetRoles(const KubeadmCluster &cluster, Report &report)
{
    if (!cluster.vnet)
        return;
    bool hasSharedSubnet = cluster.nodeSubnets.contains(cluster.controlPlaneSubnet.target);
    for (const Subnet *subnet : cluster.vnet->subnets) {
        const yaml::Node kept = keptAt(*subnet, keys::role);
        const Text role = filledIn(report.network(), kept);
        if (kept.isMissing() || capzClusterOf(*subnet) != &cluster)
            continue;
        const Place place{*subnet, keys::role};
        const QString second = Tr::tr("Subnet %1 is the second with the role %2, and CAPZ takes one.")
                                   .arg(subnet->name.text, role.text);
        if (role.text == "cluster") {
            if (std::exchange(hasSharedSubnet, true))
                report.error(place, second);
            continue;
        }
        if (cluster.subnets().contains(subnet) || (role.isEmpty() && isPatch(cluster)))
            continue;
        if (role.text == "control-plane") {
            report.error(place, second).offer(giveRole(cluster, *subnet, role.text));
        } else if (!role.isSymbolic && role.text != "node" && role.text != "bastion") {
            const QString message =
                role.isEmpty()
                    ? Tr::tr("Subnet %1 needs a role: node, control-plane, bastion or cluster.")
                          .arg(subnet->name.text)
                    : Tr::tr(
                          "Subnet %1 has the role “%2”, and CAPZ takes node, control-plane, bastion or cluster.")
                          .arg(subnet->name.text, role.text);
            report.error(place, message).offer(giveRole(cluster, *subnet, role.text));
        }
        // Which defaults apply depends on the role.
        for (const Subnet *other : cluster.vnet->subnets) {
            if (other->ranges.isEmpty() || other->isImplied(keys::addresses))
                report.settle({*other, keys::addresses});
        }
    }
}

void checkPrivateZone(const KubeadmCluster &cluster, Report &report)
{
    static const QRegularExpression valid(R"(\A\w[-\w]{0,62}(\.\w[-\w]{0,62})*\.?\z)");
    constexpr qsizetype longest = 255;
    const Text &zone = cluster.privateDnsZone;
    const Place place{cluster, keys::privateDnsZone};
    if (zone.isEmpty() && !cluster.privateDnsGroup.isEmpty() && !isPatch(cluster)) {
        report
            .error(
                {cluster, keys::privateDnsGroup},
                Tr::tr(
                    "Cluster %1 names a resource group for its private DNS zone, so CAPZ wants the zone's name too.")
                    .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Remove the zone's group"),
                          cluster.isPrivate() ? Impact::NeedsChoice : Impact::Safe)
                       .set(cluster, keys::privateDnsGroup, {}));
        return;
    }
    checkCapzGroupName({cluster, keys::privateDnsGroup}, cluster.privateDnsGroup, report);
    if (!zone.isEmpty() && hasPublicApiServer(cluster)) {
        report
            .error(
                place,
                Tr::tr(
                    "Cluster %1 has a public API server, and CAPZ takes a private DNS zone only for an internal one.")
                    .arg(cluster.name.text))
            .offer(Remedy(Tr::tr("Remove the zone"), Impact::Disruptive)
                       .set(cluster, keys::privateDnsZone, {})
                       .set(cluster, keys::privateDnsGroup, {}));
    } else if (zone.isKnown()
               && (!valid.match(zone.text).hasMatch() || zone.text.size() - zone.text.count('.') > longest
                   || net::Address::parse(zone.text))) {
        report.error(
            place,
            Tr::tr(
                "“%1” is not a DNS name. Use labels of at most 63 letters, digits, “_” and “-”, joined by “.”.")
                .arg(zone.text));
    } else if (zone.isKnown() && !zone.text.contains('.')) {
        report.warning(
            place,
            Tr::tr("Azure refuses the private DNS zone “%1”, which has only one label.").arg(zone.text));
    }
}

} // namespace

QList<Rule> capzClusterRules()
{
    return {
        {"capz-name",
         Severity::Error,
         Tr::tr(
             "CAPZ refuses the name of a cluster, its DNS prefix, its vnet's resource group or a pool's subnet."),
         {checkAzureClusterName, checkManagedClusterName, checkPoolSubnetName}},
        {"capz-identity",
         Severity::Error,
         Tr::tr(
             "A manifest has no identityRef, or an AzureCluster's is not of the kind AzureClusterIdentity."),
         {checkIdentityReference}},
        {"capz-subnet-role",
         Severity::Error,
         Tr::tr(
             "A subnet has no role or an unknown one, or is the second with the role control-plane or cluster."),
         {checkSubnetRoles}},
        {"capz-private-dns",
         Severity::Error,
         Tr::tr(
             "A kubeadm cluster's private DNS zone is malformed or beside a public API server, or has a group and no name."),
         {checkPrivateZone}},
    };
}

} // namespace netloom::rules
