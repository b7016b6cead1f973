#include "core/rules/azure_clusters/cluster_fixes.h"

#include "core/base/tr.h"
#include "core/rules/azure_clusters/cluster_setup.h"

namespace netloom::rules {

Remedy integrationFix(const AksCluster &cluster, const QString &label)
{
    const Result<Edit> edit = integrateApiServer(cluster, nullptr);
    return edit ? Remedy(label, Impact::Disruptive).edit(cluster, *edit) : Remedy();
}

Remedy identityFix(const AksCluster &cluster, Impact impact)
{
    const Result<Edit> edit = grantNetworkAccess(cluster);
    const bool hasIdentity = cluster.identityType.is(u"UserAssigned") && !cluster.identities.isEmpty();
    const QString label = hasIdentity ? Tr::tr("Add the role assignments")
                                      : Tr::tr("Use a user-assigned identity, with its roles");
    return edit ? Remedy(label, impact).edit(cluster, *edit) : Remedy();
}

} // namespace netloom::rules
