#pragma once

#include "core/analysis/network.h"
#include "core/model/edits.h"

/// Changes to a cluster that take several resources, each as one edit. They serve both fixes and gestures.
namespace netloom::rules {

inline constexpr QStringView regionWithoutVnetIntegration = u"qatarcentral";

/// Turns on API Server VNet Integration, with its subnet, the delegation, an identity and its grants.
/// With no `chosen` subnet it keeps the cluster's own if that will do, or takes an idle one that is delegated
/// to AKS, or adds a /28.
Result<Edit> integrateApiServer(const AksCluster &cluster, const Subnet *chosen);

/// Gives the cluster a user-assigned identity with the roles that its network needs, adding only what is
/// missing. Refused if nothing is.
Result<Edit> grantNetworkAccess(const AksCluster &cluster);

} // namespace netloom::rules
