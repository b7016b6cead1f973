#include "core/analysis/cluster_elements.h"

#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"

namespace netloom {
namespace {

QList<Range> rangesInForce(const Range &single, QList<Range> dualStack)
{
    const auto repeatsSingle = [&](const Range &range) { return range.text == single.text; };
    if (dualStack.isEmpty() || !single.isDefault) {
        dualStack.removeIf(repeatsSingle);
        dualStack.prepend(single);
    }
    return dualStack;
}

template<typename T>
void appendOnce(QList<const T *> &list, const T *item)
{
    if (item && !list.contains(item))
        list << item;
}

} // namespace

void Grant::readFields()
{
    identity = parentAs<Identity>();
    role = text(keys::role);
    if (const QString known = azure::roleName(role.text); !known.isEmpty())
        role = {known, false, role.isDefault};
    for (const Link &link : links) {
        if (link.key != keys::owner)
            scopes << Ref<Element>{link.target, true};
    }
    foreignScope = text(keys::scope);
}

void Identity::readFields()
{
    grants = only<Grant>(children);
}

QList<Range> AksCluster::serviceRanges() const
{
    return rangesInForce(serviceRange, dualStackServiceRanges);
}

QList<Range> AksCluster::podRanges() const
{
    if (networkPlugin.is(u"azure") && !networkPluginMode.is(u"overlay"))
        return {};
    return rangesInForce(podRange, dualStackPodRanges);
}

QList<const Subnet *> AksCluster::subnets() const
{
    QList<const Subnet *> found;
    for (const NodePool *pool : pools) {
        appendOnce(found, pool->subnet.target);
        appendOnce(found, pool->podSubnet.target);
    }
    appendOnce(found, defaultSubnet.target);
    appendOnce(found, apiServerSubnet.target);
    return found;
}

QList<const Vnet *> AksCluster::vnets() const
{
    QList<const Vnet *> found;
    for (const Subnet *subnet : subnets())
        appendOnce(found, subnet->vnet);
    return found;
}

void AksCluster::readFields()
{
    pools = only<NodePool>(children);
    isManagedControlPlane = text(keys::api).is(u"AzureManagedControlPlane");
    isDirect = text(keys::provisioning).is(u"direct") && !isManagedControlPlane;
    defaultSubnet = ref<Subnet>(keys::subnet);
    networkPlugin = text(keys::networkPlugin);
    networkPluginMode = text(keys::networkPluginMode);
    outboundType = text(keys::outboundType);
    serviceRange = range(keys::serviceRange);
    dualStackServiceRanges = ranges(keys::serviceRanges);
    dnsServiceIp = address(keys::dnsServiceIp);
    podRange = range(keys::podRange);
    dualStackPodRanges = ranges(keys::podRanges);
    apiServerSubnet = ref<Subnet>(keys::apiServerSubnet);
    networkDataplane = text(keys::networkDataplane);
    networkPolicy = text(keys::networkPolicy);
    ipFamilies = texts(keys::ipFamilies);
    identityType = text(keys::identity);
    identities = refs<Identity>(keys::identities);

    isPrivate = boolean(keys::privateCluster);
    hasVnetIntegration = boolean(keys::vnetIntegration);
    privateDnsZone = text(keys::privateDnsZone);
    hasPublicFqdn = boolean(keys::publicFqdn);
    authorizedRanges = texts(keys::authorizedRanges);

    loadBalancerSku = text(keys::loadBalancerSku);
    managedOutboundIps = integer(keys::managedOutboundIps);
    outboundIps = refs<PublicIp>(keys::outboundIps);
    outboundIpPrefixes = refs<PublicIpPrefix>(keys::outboundIpPrefixes);
    outboundPorts = integer(keys::outboundPorts);
    hasLoadBalancerProfile = isGiven(keys::managedOutboundIps) || isGiven(keys::outboundPorts)
                             || !outboundIps.isEmpty() || !outboundIpPrefixes.isEmpty()
                             || !keptSpec()[u"networkProfile"][u"loadBalancerProfile"].isEmpty();
    hasHttpProxy = !keptSpec()[u"httpProxyConfig"].isEmpty();

    usesKms = boolean(keys::kms);
    kmsVaultAccess = text(keys::kmsVaultAccess);
    kmsVault = text(keys::kmsVault);
}

void NodePool::readFields()
{
    cluster = parentAs<AksCluster>();
    subnet = ref<Subnet>(keys::subnet);
    podSubnet = ref<Subnet>(keys::podSubnet);
    mode = text(keys::mode);
    osType = text(keys::osType);
    count = integer(keys::count);
    autoscales = boolean(keys::autoscale);
    minCount = integer(keys::minCount);
    maxCount = integer(keys::maxCount);
    maxPods = integer(keys::maxPods);
    maxSurge = text(keys::maxSurge);
    podAllocation = text(keys::podAllocation);
    vmSize = text(keys::vmSize);
    hasNodePublicIps = boolean(keys::nodePublicIp);
}

} // namespace netloom
