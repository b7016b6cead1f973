// The identity with which an AKS cluster acts in Azure.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure_clusters/cluster_access.h"
#include "core/rules/azure_clusters/cluster_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

void checkIdentityType(const AksCluster &cluster, Report &report)
{
    if (!cluster.identityType.is(u"SystemAssigned") || !isStated(cluster, cluster.identityType))
        return;
    Severity severity = Severity::Error;
    QString message;
    if (isOn(cluster.usesKms)) {
        message = Tr::tr("Cluster %1 uses KMS, which needs a user-assigned identity.");
    } else if (hasOwnDnsZone(cluster)) {
        message =
            Tr::tr("Cluster %1 has a private DNS zone of your own, which needs a user-assigned identity.");
    } else if (cluster.apiServerSubnet.isGiven) {
        severity = Severity::Warning;
        message = Tr::tr("Cluster %1 needs a role on its API server subnet before it exists, which only a "
                         "user-assigned identity can have.");
    } else {
        return;
    }
    report.add(severity, {cluster, keys::identity}, message.arg(cluster.name.text)).search([&] {
        return Remedies{identityFix(cluster, Impact::Disruptive)};
    });
    report.settle({cluster, keys::identity});
}

void checkIdentityRoles(const AksCluster &cluster, Report &report)
{
    if (!cluster.isDesigned())
        return;
    QStringList missing;
    for (const Access &access : accessNeededBy(cluster)) {
        if (isGranted(cluster, access))
            continue;
        missing << (access.scopeName.isEmpty() ? Tr::tr("%1 on its vault").arg(access.role)
                                               : Tr::tr("%1 on %2").arg(access.role, access.scopeName));
    }
    if (missing.isEmpty())
        return;
    // Access is never given unasked, and Azure refuses a second assignment of one that was made elsewhere.
    report
        .note(
            {cluster, keys::identity},
            Tr::tr(
                "Nothing in this design gives the identity of cluster %1 these roles, so they must be given "
                "elsewhere: %2.")
                .arg(cluster.name.text, missing.join(", ")))
        .search([&] { return Remedies{identityFix(cluster, Impact::NeedsChoice)}; });
}

} // namespace

QList<Rule> identityRules()
{
    return {
        {"aks-identity-type",
         Severity::Error,
         Tr::tr(
             "A cluster with KMS or its own private DNS zone has a system-assigned identity. A warning with an "
             "API server subnet."),
         {checkIdentityType}},
        {"aks-identity-role",
         Severity::Note,
         Tr::tr(
             "The design does not give a cluster's identity its roles on its subnets, kubenet table, DNS zone "
             "or KMS vault."),
         {checkIdentityRoles}},
    };
}

} // namespace netloom::rules
