#pragma once

#include "core/analysis/cluster_elements.h"
#include "core/analysis/kubeadm_elements.h"

/// Where clusters stand in a network, whichever API they have.
namespace netloom {

/// Whether it is a node pool or a machine group.
inline bool isWorkers(const Element &element)
{
    return element.as<NodePool>() || element.as<MachineGroup>();
}

/// Where the machines of a pool or a group run. Null for any other element.
inline const Subnet *subnetOfWorkers(const Element &element)
{
    if (const auto *pool = element.as<NodePool>())
        return pool->subnet.target;
    const auto *group = element.as<MachineGroup>();
    return group ? group->subnet.target : nullptr;
}

/// The kubeadm cluster or AzureManagedControlPlane for which CAPZ describes the vnet. Null if there is none.
inline const Element *capzClusterIn(const Vnet &vnet)
{
    for (const Element *user : vnet.users) {
        const auto *aks = user->as<AksCluster>();
        if (user->as<KubeadmCluster>() || (aks && aks->isManagedControlPlane))
            return user;
    }
    return nullptr;
}

} // namespace netloom
