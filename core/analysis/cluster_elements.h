#pragma once

#include "core/analysis/azure_elements.h"

namespace netloom {

struct NodePool;
struct Identity;

struct Grant final : Element
{
    const Identity *identity = nullptr;
    Text role;                  ///< By name, if it is one of azure::roleNames().
    QList<Ref<Element>> scopes; ///< Azure takes exactly one, counting `foreignScope`.
    Text foreignScope;

    void readFields() override;
};

struct Identity final : Element
{
    QList<const Grant *> grants;

    void readFields() override;
};

struct AksCluster final : Element
{
    QList<const NodePool *> pools;
    bool isDirect = false;              ///< An apply creates it, and not clusterctl.
    bool isManagedControlPlane = false; ///< In CAPZ's AzureManagedControlPlane API.
    Ref<Subnet> defaultSubnet;          ///< That API's own subnet.
    Text networkPlugin;
    Text networkPluginMode;
    Text outboundType;
    Range serviceRange;
    QList<Range> dualStackServiceRanges;
    Reading<net::Address> dnsServiceIp;
    Range podRange;
    QList<Range> dualStackPodRanges;
    Ref<Subnet> apiServerSubnet;
    Text networkDataplane;
    Text networkPolicy;
    QList<Text> ipFamilies;
    Text identityType;
    QList<Ref<Identity>> identities;

    Reading<bool> isPrivate;
    Reading<bool> hasVnetIntegration;
    Text privateDnsZone;
    Reading<bool> hasPublicFqdn;
    QList<Text> authorizedRanges;

    Text loadBalancerSku;
    Reading<int> managedOutboundIps;
    QList<Ref<PublicIp>> outboundIps;
    QList<Ref<PublicIpPrefix>> outboundIpPrefixes;
    Reading<int> outboundPorts;
    bool hasLoadBalancerProfile = false;
    bool hasHttpProxy = false;

    Reading<bool> usesKms;
    Text kmsVaultAccess;
    Text kmsVault;

    /// The service ranges in force: the default gives way to a dual-stack list.
    QList<Range> serviceRanges() const;
    /// The pod ranges in force. None where pods take their addresses from a subnet.
    QList<Range> podRanges() const;
    /// Its node, pod and API server subnets, each once.
    QList<const Subnet *> subnets() const;
    /// The vnets of those subnets. More than one is a mistake.
    QList<const Vnet *> vnets() const;

    void readFields() override;
};

struct NodePool final : Element
{
    const AksCluster *cluster = nullptr;
    Ref<Subnet> subnet;
    Ref<Subnet> podSubnet;
    Text mode;
    Text osType;
    Reading<int> count;
    Reading<bool> autoscales;
    Reading<int> minCount;
    Reading<int> maxCount;
    Reading<int> maxPods;
    Text maxSurge;
    Text podAllocation;
    Text vmSize;
    Reading<bool> hasNodePublicIps;

    void readFields() override;
};

} // namespace netloom
