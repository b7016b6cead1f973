#include "core/analysis/cluster_ranges.h"

#include "core/analysis/address_planning.h"
#include "core/analysis/aws_cluster_elements.h"
#include "core/analysis/kubeadm_needs.h"

#include <algorithm>

namespace netloom::planning {

QList<Range> serviceRangesOf(const Element &cluster)
{
    if (const auto *aks = cluster.as<AksCluster>())
        return aks->serviceRanges();
    if (const auto *selfManaged = cluster.as<KubeadmCluster>())
        return kubeadm::serviceRangesOf(*selfManaged);
    const auto *inAws = cluster.as<AwsCluster>();
    if (!inAws)
        return {};
    const bool takesDefault = inAws->serviceRanges.isEmpty() && !inAws->isEks && !inAws->isPartial();
    return takesDefault ? QList{kubeadm::defaultServiceRange()} : inAws->serviceRanges;
}

QList<Range> podRangesOf(const Element &cluster)
{
    if (const auto *aks = cluster.as<AksCluster>())
        return aks->podRanges();
    if (const auto *selfManaged = cluster.as<KubeadmCluster>())
        return selfManaged->podRanges;
    const auto *inAws = cluster.as<AwsCluster>();
    return inAws ? inAws->podRanges : QList<Range>();
}

QList<Range> serviceAndPodRangesOf(const Element &cluster)
{
    return serviceRangesOf(cluster) + podRangesOf(cluster);
}

QList<const Element *> clustersRunningIn(const AddressSpace &space)
{
    QList<const Element *> clusters;
    const auto add = [&](const auto &found) { std::ranges::copy(found, std::back_inserter(clusters)); };
    if (const auto *vnet = space.as<Vnet>()) {
        add(clustersIn(*vnet));
        add(kubeadm::clustersIn(*vnet));
    } else {
        add(space.usersOfType<AwsCluster>());
    }
    return clusters;
}

} // namespace netloom::planning
