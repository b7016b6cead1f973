// Drawing kubeadm clusters and their machine groups.

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/gestures.h"

namespace netloom::operations::drawing {
namespace {

constexpr int controlPlaneSubnetLength = 27;

/// Carves from the vnet as it stands in the draft.
Result<ResourceId> carveForMachines(Draft &draft, const Vnet &vnet, const QString &name, int length)
{
    const Network network = draft.resolved();
    return carveSubnet(draft, *network.findAs<Vnet>(vnet.id), name, length, smallestNodeSubnetLength);
}

Status checkTakesMachines(const Subnet &subnet, const KubeadmCluster *cluster)
{
    if (cluster && cluster->vnet && cluster->vnet.target != subnet.vnet) {
        return Error::refused(
            Tr::tr("“%1” is not in the network of “%2”.").arg(subnet.name.text, cluster->name.text));
    }
    return checkTakesNodes(subnet);
}

/// The cluster that is already in the subnet, or else in its vnet.
const KubeadmCluster *kubeadmClusterFor(const Subnet &subnet)
{
    QList<const KubeadmCluster *> candidates = subnet.usersOfType<KubeadmCluster>();
    for (const MachineGroup *group : subnet.usersOfType<MachineGroup>())
        candidates << group->cluster;
    if (subnet.vnet)
        candidates << subnet.vnet->usersOfType<KubeadmCluster>();
    candidates.removeAll(nullptr);
    return candidates.value(0);
}

} // namespace

Result<Addition> addKubeadmCluster(Draft &draft)
{
    const Subnet *subnet = nodeSubnetAt(draft.target());
    const Vnet *vnet = around<Vnet>(draft.target());
    if (!vnet)
        return Error::refused(Tr::tr("A cluster goes in a subnet or a virtual network."));
    if (const Element *other = capzClusterIn(*vnet); other && vnet->isDesigned()) {
        return Error::refused(
            Tr::tr("CAPZ creates “%1” for “%2”, and would delete it with that cluster. Mark "
                   "the network as existing to share it.")
                .arg(vnet->name.text, other->name.text));
    }
    const Result<ClusterRanges> ranges = nextClusterRanges(draft.network());
    if (!ranges)
        return ranges.error();

    Value nodes;
    if (subnet) {
        if (const Status takes = checkTakesNodes(*subnet); !takes)
            return takes.error();
        nodes = referenceTo(*subnet);
    } else {
        const Result<ResourceId> carved =
            carveForMachines(draft, *vnet, "nodes", planning::usualSubnetLength);
        if (!carved)
            return carved.error();
        nodes = *carved;
    }
    // In a vnet with no more room, the control plane shares the nodes' subnet.
    const Result<ResourceId> own = carveForMachines(draft, *vnet, "control-plane", controlPlaneSubnetLength);

    const Kind &kind = kinds::kubeadmCluster();
    const ResourceId id =
        draft.addBeside(vnet, kind, kind.suggestedName,
                        {{keys::controlPlaneSubnet, own ? Value(*own) : nodes},
                         {keys::nodeSubnets, Value::list({nodes})},
                         {keys::controlPlaneCount, "3"},
                         {keys::podRanges, Value::textList({ranges->pods.toString()})},
                         {keys::serviceRanges, Value::textList({ranges->services.toString()})}});
    draft.design().add(
        kinds::machineGroup(), id,
        {{keys::name, kinds::machineGroup().suggestedName}, {keys::subnet, nodes}, {keys::count, "3"}});
    return draft.finish(Tr::tr("Add kubeadm cluster"), id);
}

Result<Addition> addMachineGroup(Draft &draft)
{
    const Subnet *subnet = around<Subnet>(draft.target());
    const KubeadmCluster *cluster = around<KubeadmCluster>(draft.target());
    if (!cluster && subnet)
        cluster = kubeadmClusterFor(*subnet);
    if (!cluster) {
        return Error::refused(
            subnet ? Tr::tr("This network has no kubeadm cluster yet. Add one first.")
                   : Tr::tr("A machine group goes in a kubeadm cluster, or in a subnet of its network."));
    }
    if (!subnet)
        subnet = cluster->nodeSubnets.value(0);
    else if (const Status takes = checkTakesMachines(*subnet, cluster); !takes)
        return takes.error();

    const Kind &kind = kinds::machineGroup();
    const ResourceId id = draft.addChild(*cluster, kind, kind.suggestedName, {});
    // Naming a subnet that CAPZ adds would write it out, and the machines find it by its role.
    if (subnet && !(subnet->isImplied() && cluster->nodeSubnets.contains(subnet)))
        draft.design().set(id, keys::subnet, referenceTo(*subnet));
    if (const MachineGroup *model = cluster->machineGroups.value(0)) {
        for (const QString &key : {keys::vmSize, keys::version})
            draft.design().set(id, key, model->resource->value(key));
    }
    return draft.finish(Tr::tr("Add machine group to “%1”").arg(cluster->name.text), id);
}

Result<Addition> moveMachineGroup(Draft &draft, const MachineGroup &group, const Subnet &subnet)
{
    if (group.subnet.target == &subnet)
        return Error::refused(Tr::tr("“%1” is already in “%2”.").arg(group.name.text, subnet.name.text));
    for (const Status &status : {checkIsOurs(group), checkTakesMachines(subnet, group.cluster)}) {
        if (!status)
            return status.error();
    }
    draft.design().set(group.id, keys::subnet, referenceTo(subnet));
    return draft.finish(Tr::tr("Move “%1” to “%2”").arg(group.name.text, subnet.name.text), group.id);
}

Result<Addition> moveControlPlane(Draft &draft, const KubeadmCluster &cluster, const Subnet &subnet)
{
    if (cluster.controlPlaneSubnet.target == &subnet)
        return Error::refused(Tr::tr("The control plane is already in “%1”.").arg(subnet.name.text));
    for (const Status &status : {checkIsOurs(cluster), checkTakesMachines(subnet, &cluster)}) {
        if (!status)
            return status.error();
    }
    draft.design().set(cluster.id, keys::controlPlaneSubnet, referenceTo(subnet));
    return draft.finishIfSound(Tr::tr("Move the control plane to “%1”").arg(subnet.name.text), cluster.id);
}

} // namespace netloom::operations::drawing
