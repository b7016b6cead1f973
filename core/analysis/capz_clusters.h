#pragma once

#include "core/model/design.h"

/// How Cluster API Provider Azure reads an AzureCluster or an AzureManagedControlPlane of a design.
namespace netloom::capz {

/// Whether it is a kubeadm cluster, or an AKS cluster in that API.
bool hasNestedNetwork(const Resource &cluster);

/// Whether CAPZ makes a kubeadm cluster's control plane subnet and load balancer, as it does unless that is
/// hosted.
bool hasControlPlane(const Resource &cluster);

/// The drawn subnets in which a kubeadm cluster has workers, in the order in which CAPZ numbers them.
QList<ResourceId> nodeSubnetsOf(const Design &design, const Resource &cluster);

/// The drawn vnet that the cluster names, or else that of its subnets. Null if there is none.
ResourceId vnetOf(const Design &design, const Resource &cluster);

/// The last name in a reference: that of a link's target, or the end of an ARM id.
QString nameIn(const Design &design, const Value &reference);

} // namespace netloom::capz
