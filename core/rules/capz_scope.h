#pragma once

#include "core/analysis/cluster_elements.h"
#include "core/analysis/kubeadm_elements.h"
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

/// Sets something in that. A missing `value` removes it.
Remedy &setKept(Remedy &remedy, const Element &element, const yaml::Path &path, const yaml::Node &value);

/// The user's word on whether it exists already.
std::optional<bool> isSaidToExist(const Element &element);

/// Whether CAPZ may find the subnet there already, with more than its manifest can say.
bool mayExistAlready(const Subnet &subnet);

/// Whether the design would have the cluster's pod and service ranges if it set any. Manifests have them in
/// the Cluster, which may be in another file.
bool showsClusterRanges(const Element &cluster);

} // namespace netloom::rules
