#pragma once

#include "core/formats/manifest_objects.h"

namespace netloom::formats {

struct WorkerObjects
{
    QString name; ///< That of the MachineDeployment or MachinePool, or of their class.
    QList<ManifestObjects::Index> parts;
};

/// The objects that belong to one AzureCluster or AzureManagedControlPlane, as far as the set has them.
struct ClusterObjects
{
    ManifestObjects::Index main = ManifestObjects::none;
    QString name;              ///< Empty for a class from which no one cluster is made.
    QString clusterObjectName; ///< That by which machines name the cluster.
    QString partial;           ///< The value of that field.
    QList<ManifestObjects::Index> others;
    QList<WorkerObjects> workers;
};

/// Follows Cluster API's references, in v1beta1 and v1beta2.
QList<ClusterObjects> findCapzClusters(const ManifestObjects &objects);

} // namespace netloom::formats
