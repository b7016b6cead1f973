#pragma once

#include "core/formats/parts/binding.h"

/// Where each field stands in the objects of CAPZ's AzureCluster and AzureManagedControlPlane APIs.
namespace netloom::formats {

namespace parts {
inline const QString azureCluster = QStringLiteral("AzureCluster");
inline const QString managedControlPlane = QStringLiteral("AzureManagedControlPlane");
inline const QString managedCluster = QStringLiteral("AzureManagedCluster");
inline const QString managedPool = QStringLiteral("AzureManagedMachinePool");
inline const QString machineTemplate = QStringLiteral("AzureMachineTemplate");
inline const QString scaleSet = QStringLiteral("AzureMachinePool");
inline const QString clusterIdentity = QStringLiteral("AzureClusterIdentity");

/// The kind of the main part of a cluster of that kind.
const QString &mainOf(const Kind &clusterKind);
/// The name of its Cluster, which is the cluster's own unless that was imported with another.
QString clusterObjectNameOf(const Resource &resource);

/// Where a machine names its subnet. Empty for a part that is no machine.
QList<yaml::Path> subnetNamePaths(const yaml::Node &part);

/// Where an AzureCluster has, or would have, its internal load balancer's address.
yaml::Path apiServerAddressPath(const yaml::Node &azureCluster);
} // namespace parts

namespace bindings {
/// Of a cluster, machine group or pool, in one of its parts.
Bindings ofPart(const Kind &kind, const yaml::Node &part);
/// Of a nested resource, from its own node. Peerings and private endpoints have two spellings each.
const Bindings &ofNested(const Kind &kind, const QString &mainPart);
const Bindings &ofReversePeering();
const Bindings &ofManualEndpoint();
} // namespace bindings

} // namespace netloom::formats
