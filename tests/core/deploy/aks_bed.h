#pragma once

#include "tests/core/deploy/test_bed.h"

namespace netloom::testing {

/// The shop with its cluster provisioned directly: an identity with a role on the spoke, and two pools.
struct AksBed : TestBed
{
    AksBed();

    static inline const QString clusterId =
        idOf() + "/providers/Microsoft.ContainerService/managedClusters/aks";
    static inline const QString identityId =
        idOf() + "/providers/Microsoft.ManagedIdentity/userAssignedIdentities/control";

    /// The properties of a pool as Azure has it.
    QJsonValue pool(const QString &name) { return live(clusterId + "/agentPools/" + name)["properties"]; }
    /// Those that the record lists.
    QStringList grantIds() const;

    ResourceId identity, grant, system, work;
};

} // namespace netloom::testing
