#pragma once

#include "core/analysis/kubeadm_elements.h"

/// The addresses that kubeadm clusters take, in their subnets and beside them.
namespace netloom::kubeadm {

Range defaultServiceRange();
/// Those that it gives, or else the default.
QList<Range> serviceRangesOf(const KubeadmCluster &cluster);
/// Its pod and service ranges.
QList<Range> rangesOf(const KubeadmCluster &cluster);

/// The clusters that have machines in the vnet.
QList<const KubeadmCluster *> clustersIn(const Vnet &vnet);
QList<const KubeadmCluster *> clustersIn(const Subnet &subnet);

/// What the machines in a subnet take from it, at the least.
struct Machines
{
    quint64 count = 0;
    quint64 addresses = 0; ///< With those of internal load balancers.
    quint64 surge = 0;     ///< The addresses of the one machine that an upgrade adds to each group.
    bool isPartial = false;
};

Machines machinesIn(const Subnet &subnet);

} // namespace netloom::kubeadm
