#include "core/analysis/capz_clusters.h"

#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::capz {

bool hasNestedNetwork(const Resource &cluster)
{
    return cluster.kind == &kinds::kubeadmCluster()
           || (cluster.kind == &kinds::aksCluster()
               && cluster.value(keys::api) == "AzureManagedControlPlane");
}

bool hasControlPlane(const Resource &cluster)
{
    return Value(cluster.kept[u"AzureCluster"][u"spec"][u"controlPlaneEnabled"].text())
        .toBool()
        .value_or(true);
}

QList<ResourceId> nodeSubnetsOf(const Design &design, const Resource &cluster)
{
    QList<Value> used = cluster.value(keys::nodeSubnets).items();
    for (const ResourceId group : design.children(cluster.id)) {
        if (design[group].value(keys::subnet) != cluster.value(keys::controlPlaneSubnet))
            used << design[group].value(keys::subnet);
    }
    QList<ResourceId> subnets;
    for (const Value &subnet : std::as_const(used)) {
        if (subnet.isLink() && !subnets.contains(subnet.link()))
            subnets << subnet.link();
    }
    std::ranges::stable_sort(subnets, {},
                             [&](ResourceId id) { return design.children(design[id].parent()).indexOf(id); });
    return subnets;
}

ResourceId vnetOf(const Design &design, const Resource &cluster)
{
    if (cluster.values.contains(keys::vnet))
        return cluster.value(keys::vnet).link();
    QList<ResourceId> subnets{cluster.value(keys::controlPlaneSubnet).link(),
                              cluster.value(keys::subnet).link()};
    subnets += nodeSubnetsOf(design, cluster);
    subnets.removeAll(ResourceId());
    return subnets.isEmpty() ? ResourceId() : design[subnets.first()].parent();
}

QString nameIn(const Design &design, const Value &reference)
{
    return reference.isLink() ? design[reference.link()].name() : reference.text().section('/', -1);
}

} // namespace netloom::capz
