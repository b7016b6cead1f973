#include "core/analysis/kubeadm_needs.h"

#include <algorithm>

namespace netloom::kubeadm {
namespace {

/// With Azure CNI, a machine has an address for each pod that it may run.
quint64 addressesOfEachMachine(const Element &owner, const Subnet &subnet)
{
    static const yaml::Path inTemplate = yaml::parsePath(u"AzureMachineTemplate.spec.template.spec");
    static const yaml::Path inScaleSet = yaml::parsePath(u"AzureMachinePool.spec.template");
    quint64 addresses = 0;
    for (const yaml::Path &path : {inTemplate, inScaleSet}) {
        const yaml::Node cards = owner.resource->kept.at(path)[u"networkInterfaces"];
        for (const yaml::Node &card : cards.items()) {
            if (const QString name = card[u"subnetName"].text();
                name.isEmpty() || name == subnet.resource->name())
                addresses += quint64(std::clamp(card[u"privateIPConfigs"].text().toInt(), 1, 256));
        }
    }
    return std::max<quint64>(addresses, 1);
}

void addMachines(Machines &machines, const Element &owner, const Reading<int> &count, const Subnet &subnet)
{
    const bool isKnown = count.value >= 0 && (!count.isDefault || (owner.isDesigned() && !owner.isPartial()));
    const quint64 number = isKnown ? quint64(*count.value) : 0;
    const quint64 each = subnet.isOpaque() ? 1 : addressesOfEachMachine(owner, subnet);
    machines.count += number;
    machines.addresses += number * each;
    machines.surge += number > 0 ? each : 0;
    machines.isPartial = machines.isPartial || !isKnown;
}

} // namespace

Range defaultServiceRange()
{
    static const net::Prefix range = net::Prefix::literal(u"10.96.0.0/12");
    return {{.text = range.toString(), .isDefault = true}, range};
}

QList<Range> serviceRangesOf(const KubeadmCluster &cluster)
{
    return cluster.serviceRanges.isEmpty() ? QList{defaultServiceRange()} : cluster.serviceRanges;
}

QList<Range> rangesOf(const KubeadmCluster &cluster)
{
    return cluster.podRanges + serviceRangesOf(cluster);
}

QList<const KubeadmCluster *> clustersIn(const Subnet &subnet)
{
    QList<const KubeadmCluster *> clusters;
    for (const Element *user : subnet.users) {
        const auto *group = user->as<MachineGroup>();
        const KubeadmCluster *cluster = group ? group->cluster : user->as<KubeadmCluster>();
        if (cluster && !clusters.contains(cluster))
            clusters << cluster;
    }
    return clusters;
}

QList<const KubeadmCluster *> clustersIn(const Vnet &vnet)
{
    QList<const KubeadmCluster *> clusters;
    for (const Subnet *subnet : vnet.subnets) {
        for (const KubeadmCluster *cluster : clustersIn(*subnet)) {
            if (!clusters.contains(cluster))
                clusters << cluster;
        }
    }
    return clusters;
}

Machines machinesIn(const Subnet &subnet)
{
    Machines machines;
    for (const Element *user : subnet.users) {
        if (const auto *group = user->as<MachineGroup>())
            addMachines(machines, *group, group->count, subnet);
        const auto *cluster = user->as<KubeadmCluster>();
        if (cluster && cluster->controlPlaneSubnet.target == &subnet) {
            addMachines(machines, *cluster, cluster->controlPlaneCount, subnet);
            machines.addresses += cluster->apiServerAddress.isEmpty() ? 0 : 1;
        }
    }
    return machines;
}

} // namespace netloom::kubeadm
