#pragma once

#include "core/analysis/kubeadm_elements.h"
#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// Which elements CAPZ's AzureCluster and AzureManagedControlPlane describe, and what is known of them.
namespace netloom::rules {

inline const QString azureClusterKind = QStringLiteral("AzureCluster");
inline const QString managedControlPlaneKind = QStringLiteral("AzureManagedControlPlane");

/// The cluster of those APIs that the element is, is part of, or gives a network to. Null if there is none.
const Element *capzClusterOf(const Element &element);

/// The kind of the object in whose spec the element stands. Empty if it was drawn, and so could as well be
/// applied before CAPZ sees it.
QString capzObjectOf(const Element &element);

inline bool standsInCapzObject(const Element &element)
{
    return !capzObjectOf(element).isEmpty();
}

/// What no field took from that object: from the element's own node, or for a cluster from the whole object.
yaml::Node keptInCapzObject(const Element &element);

yaml::Node keptAt(const Element &element, const QString &path);

/// Sets something that is kept. A missing `value` removes it.
Remedy setKept(Remedy remedy, const Element &element, const QString &path, const yaml::Node &value);

/// The user's word on whether it exists already.
std::optional<bool> isSaidToExist(const Element &element);

/// Whether CAPZ may find the subnet there already, with more than its manifest can say.
bool mayExistAlready(const Subnet &subnet);

/// Whether its manifest names a vnet that CAPZ does not manage, so that the rules in it have no effect.
bool ignoresListedRules(const KubeadmCluster &cluster);

/// Whether the design would have the cluster's pod and service ranges if it set any. Manifests have them in
/// the Cluster, which may be in another file.
bool showsClusterRanges(const Element &cluster);

} // namespace netloom::rules
