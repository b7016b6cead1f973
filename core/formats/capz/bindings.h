#pragma once

#include "core/model/kind.h"
#include "core/model/value.h"
#include "core/yaml/node.h"

/// Where each field stands in the objects of CAPZ's AzureCluster and AzureManagedControlPlane APIs.
///
/// A cluster or a group of workers is spread over several objects, its *parts*. The network is *nested* in
/// one of them, the cluster's *main* part. Each resource keeps the rest of what it was read from under the
/// part's kind.
namespace netloom::formats {

namespace parts {
inline const QString cluster = QStringLiteral("Cluster");
inline const QString azureCluster = QStringLiteral("AzureCluster");
inline const QString managedControlPlane = QStringLiteral("AzureManagedControlPlane");
inline const QString managedCluster = QStringLiteral("AzureManagedCluster");
inline const QString managedPool = QStringLiteral("AzureManagedMachinePool");
inline const QString kubeadmControlPlane = QStringLiteral("KubeadmControlPlane");
inline const QString machineDeployment = QStringLiteral("MachineDeployment");
inline const QString machinePool = QStringLiteral("MachinePool");
inline const QString machineTemplate = QStringLiteral("AzureMachineTemplate");
inline const QString scaleSet = QStringLiteral("AzureMachinePool");

/// The kind of the main part of a cluster of that kind.
const QString &mainOf(const Kind &clusterKind);

/// A ClusterClass's template as the object that is made from it. Any other object is returned as it is.
yaml::Node instanceOf(const yaml::Node &object);
/// The reverse: `object` with the metadata and spec of `instance`.
yaml::Node withInstance(const yaml::Node &object, const yaml::Node &instance);

/// Where a machine names its subnet. Empty for a part that is no machine.
QList<yaml::Path> subnetNamePaths(const yaml::Node &part);

/// Where an AzureCluster has, or would have, its internal load balancer's address.
yaml::Path apiServerAddressPath(const yaml::Node &azureCluster);
} // namespace parts

struct Binding
{
    enum class Flag {
        Always = 0x1,         ///< Written even where the design leaves it to its default.
        Needed = 0x2,         ///< CAPZ has no default, so Netloom's own must not stand in for it.
        NotInTemplates = 0x4, ///< A ClusterClass's template lacks it.
        OneIfBlank = 0x8,     ///< A count that is 1 as soon as its map is there.
    };
    Q_DECLARE_FLAGS(Flags, Flag)

    /// For a value that is spelled in another way than in the design. Either function may decline, by giving
    /// nothing.
    struct Codec
    {
        Value (*read)(const yaml::Node &) = nullptr;
        yaml::Node (*write)(const Value &) = nullptr;
    };

    Binding(QString fieldKey, const yaml::Path &steps, Flags bindingFlags, Codec valueCodec);
    Binding(QString fieldKey, QStringView steps, Flags bindingFlags = {});
    Binding(QString fieldKey, QStringView steps, Codec valueCodec, Flags bindingFlags = {});

    QString key;
    yaml::Path path;
    Flags flags;
    Codec codec;
};
Q_DECLARE_OPERATORS_FOR_FLAGS(Binding::Flags)

using Bindings = QList<Binding>;

namespace bindings {
/// Of a cluster, machine group or pool, in one of its parts.
Bindings ofPart(const Kind &kind, const yaml::Node &part);
/// Of a nested resource, from its own node. Peerings and private endpoints have two spellings each.
const Bindings &ofNested(const Kind &kind, const QString &mainPart);
const Bindings &ofReversePeering();
const Bindings &ofManualEndpoint();
} // namespace bindings

} // namespace netloom::formats
