#pragma once

#include "core/analysis/azure_elements.h"

namespace netloom {

struct MachineGroup;

struct KubeadmCluster final : Element
{
    QList<const MachineGroup *> machineGroups;
    Ref<Vnet> vnet;
    Ref<Subnet> controlPlaneSubnet;
    /// Those that it lists and those of its machine groups, in the vnet's order. It includes the control
    /// plane subnet if that has CAPZ's role `cluster`.
    QList<const Subnet *> nodeSubnets;
    Text apiServer;
    Reading<net::Address> apiServerAddress;
    Reading<int> apiServerPort;
    Reading<int> idleTimeout;
    QList<Range> podRanges;
    QList<Range> serviceRanges;
    Reading<int> controlPlaneCount;
    Reading<int> controlPlaneOutboundIps; ///< Empty without that load balancer.
    Reading<int> nodeOutboundIps;
    Text privateDnsZone;
    Text privateDnsGroup;
    Text clusterIdentity;
    QList<Text> featureGates;

    bool isPrivate() const { return apiServer.is(u"Internal"); }
    /// The control plane's and the nodes', each once.
    QList<const Subnet *> subnets() const;

    void readFields() override;
};

struct MachineGroup final : Element
{
    const KubeadmCluster *cluster = nullptr;
    Ref<Subnet> subnet;
    Reading<int> count;
    Text vmSize;
    bool isScaleSet = false;
    Reading<bool> hasPublicIps;

    void readFields() override;
};

} // namespace netloom
