#include "core/analysis/kubeadm_elements.h"

#include "core/kinds/keys.h"

#include <algorithm>

namespace netloom {

QList<const Subnet *> KubeadmCluster::subnets() const
{
    QList<const Subnet *> found = nodeSubnets;
    if (controlPlaneSubnet && !found.contains(controlPlaneSubnet.target))
        found.prepend(controlPlaneSubnet.target);
    return found;
}

void KubeadmCluster::readFields()
{
    machineGroups = only<MachineGroup>(children);
    vnet = ref<Vnet>(keys::vnet);
    controlPlaneSubnet = ref<Subnet>(keys::controlPlaneSubnet);

    QList<const Element *> used;
    for (const Ref<Subnet> &listed : refs<Subnet>(keys::nodeSubnets))
        used << listed.target;
    for (const MachineGroup *group : std::as_const(machineGroups)) {
        for (const Link &link : group->links) {
            if (link.key == keys::subnet && link.target != controlPlaneSubnet.target)
                used << link.target;
        }
    }
    for (const Element *subnet : std::as_const(used)) {
        if (subnet && !nodeSubnets.contains(subnet))
            nodeSubnets << subnet->as<Subnet>();
    }
    std::ranges::stable_sort(nodeSubnets, {}, [](const Subnet *subnet) {
        return subnet->parent ? subnet->parent->children.indexOf(subnet) : 0;
    });

    apiServer = text(keys::apiServer);
    apiServerAddress = address(keys::apiServerAddress);
    apiServerPort = integer(keys::apiServerPort);
    idleTimeout = integer(keys::idleTimeout);
    podRanges = ranges(keys::podRanges);
    serviceRanges = ranges(keys::serviceRanges);
    controlPlaneCount = integer(keys::controlPlaneCount);
    controlPlaneOutboundIps = integer(keys::controlPlaneOutboundIps);
    nodeOutboundIps = integer(keys::nodeOutboundIps);
    privateDnsZone = text(keys::privateDnsZone);
    privateDnsGroup = text(keys::privateDnsGroup);
    clusterIdentity = text(keys::clusterIdentity);
    featureGates = texts(keys::featureGates);
}

void MachineGroup::readFields()
{
    cluster = parentAs<KubeadmCluster>();
    subnet = ref<Subnet>(keys::subnet);
    count = integer(keys::count);
    vmSize = text(keys::vmSize);
    isScaleSet = text(keys::machineKind).is(u"MachinePool");
    hasPublicIps = boolean(keys::nodePublicIp);
}

} // namespace netloom
