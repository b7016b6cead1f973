#include "core/operations/intentions/outbound.h"

#include "core/analysis/capacity.h"
#include "core/analysis/cluster_flows.h"
#include "core/analysis/surrounding_elements.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/operations/intentions.h"

namespace netloom::operations {
namespace intentions {
namespace {

Subnets workingSubnetsOf(const AksCluster &cluster)
{
    return flows::nodeSubnetsOf(cluster) + flows::podSubnetsOf(cluster);
}

Subnets subnetsAt(const Element &place)
{
    if (const auto *vnet = place.as<Vnet>())
        return vnet->subnets;
    if (const auto *aks = place.as<AksCluster>())
        return workingSubnetsOf(*aks);
    if (const auto *cluster = place.as<KubeadmCluster>())
        return cluster->subnets();
    return {drawing::around<Subnet>(&place)};
}

QList<const AksCluster *> aksClustersIn(const Subnets &subnets)
{
    QList<const AksCluster *> clusters;
    for (const Subnet *subnet : subnets) {
        for (const Element *user : subnet->users) {
            // An AzureManagedControlPlane names its subnet itself, and may have no pool here.
            const auto *pool = user->as<NodePool>();
            const AksCluster *cluster = pool ? pool->cluster : user->as<AksCluster>();
            if (cluster && workingSubnetsOf(*cluster).contains(subnet))
                appendNew(clusters, {cluster});
        }
    }
    return clusters;
}

} // namespace

Subnets withClusterMates(Subnets subnets)
{
    for (qsizetype index = 0; index < subnets.size(); ++index) {
        for (const AksCluster *cluster : aksClustersIn({subnets.at(index)}))
            appendNew(subnets, workingSubnetsOf(*cluster));
    }
    return subnets;
}

const Route *wayOutOf(const Subnet &subnet)
{
    return subnet.routeTable ? subnet.routeTable->defaultRoute() : nullptr;
}

Status setOutboundType(Work &work, const Subnets &subnets, const QString &type)
{
    for (const AksCluster *old : aksClustersIn(subnets)) {
        const auto &cluster = work.latest<AksCluster>(old->id);
        if (!cluster.isDesigned())
            continue;
        rules::Remedy remedy({}, rules::Impact::Disruptive);
        if (!cluster.outboundType.is(type))
            remedy.set(cluster, keys::outboundType, type);
        // These are the load balancer's, which is no longer the way out.
        for (const QString &key :
             {keys::managedOutboundIps, keys::outboundIps, keys::outboundIpPrefixes, keys::outboundPorts}) {
            if (cluster.isGiven(key))
                remedy.set(cluster, key, {});
        }
        if (const Status set = work.take(remedy, cluster); !set)
            return set.error();
        if (!old->outboundType.is(type))
            work.say(Tr::tr("Cluster “%1” now has the outbound type %2.").arg(cluster.name.text, type));
    }
    return {};
}

Error noLeavingSubnetError()
{
    return Error::refused(Tr::tr("Choose a subnet of this design that Azure does not keep for a service."));
}

} // namespace intentions

QList<const Subnet *> leavingSubnets(const Network &network, const QList<ResourceId> &places)
{
    intentions::Subnets subnets;
    for (const ResourceId id : places) {
        if (const Element *place = network.find(id))
            intentions::appendNew(subnets, intentions::subnetsAt(*place));
    }
    subnets.removeIf([](const Subnet *subnet) {
        return !subnet->isDesigned() || !subnet->vnet || azure::isSpecialSubnetName(subnet->name.text)
               || !Element::only<Appliance>(subnet->children).isEmpty()
               || !capacity::apiServersIn(*subnet).isEmpty();
    });
    return subnets;
}

} // namespace netloom::operations
