// The addresses that a cluster in AWS needs for its machines, pods and services.

#include "core/analysis/address_planning.h"
#include "core/analysis/aws_placement.h"
#include "core/analysis/cluster_ranges.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/aws/blocks.h"
#include "core/rules/aws/checks.h"
#include "core/rules/capa_scope.h"
#include "core/rules/kubeadm_checks.h"

#include <algorithm>

namespace netloom::rules {
namespace {

struct MachineDemand
{
    quint64 now = 0;
    quint64 surge = 0;
};

/// Only machines that have no other subnet to go to are sure to take its addresses.
QHash<const AwsSubnet *, MachineDemand> demandsOfMachines(const Network &network)
{
    QHash<const AwsSubnet *, MachineDemand> demands;
    for (const AwsMachineGroup *group : network.all<AwsMachineGroup>()) {
        const QList<const AwsSubnet *> subnets = aws::placementOf(*group).subnets;
        if (subnets.size() == 1 && group->count.value > 0) {
            demands[subnets.first()].now += quint64(*group->count.value);
            ++demands[subnets.first()].surge;
        }
    }
    return demands;
}

ReachedRanges rangesReachedFrom(const Network &network, const AwsCluster &cluster)
{
    ReachedRanges reached;
    if (cluster.vpc) {
        reached.add(*cluster.vpc);
        for (const AwsSubnet *subnet : cluster.vpc->subnets)
            reached.add(*subnet);
        for (const AddressSpace *peer : cluster.vpc->peeredSpaces())
            reached.add(*peer);
    }
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        if (const Vpc *vpc = aws::placementOf(*group).vpc)
            reached.add(*vpc);
    }
    reached.addExternalRanges(network);
    return reached;
}

} // namespace

void checkAwsMachinesFit(const Network &network, Report &report)
{
    const QHash<const AwsSubnet *, MachineDemand> demands = demandsOfMachines(network);
    for (const AwsSubnet *subnet :
         demands.isEmpty() ? QList<const AwsSubnet *>() : network.all<AwsSubnet>()) {
        const auto range = std::ranges::find_if(
            subnet->ranges, [](const Range &own) { return own.value && own.value->isIPv4(); });
        if (range == subnet->ranges.end() || !isLegalAwsSubnet(*range->value))
            continue;
        const MachineDemand demand = demands.value(subnet);
        const quint64 peak = demand.now + demand.surge;
        const quint64 usable = planning::usableAddresses(*range->value);
        if (peak <= usable)
            continue;
        reportMachinesDoNotFit({*subnet, keys::addresses, range->index}, demand.now, peak, usable, report)
            .search([&]() -> Remedies {
                int length = range->value->length();
                while (length >= planning::largestVpcLength
                       && planning::usableAddresses({range->value->first(), length}) < peak)
                    --length;
                if (length < planning::largestVpcLength)
                    return {};
                return {SubnetRoom(*subnet, range->index).resize(*range->value, length)};
            });
    }
}

void checkAwsClusterRanges(const AwsCluster &cluster, Report &report)
{
    ReachedRanges reached = rangesReachedFrom(report.network(), cluster);
    const bool isRead = standsInCapaObject(cluster);
    // Manifests have the ranges in the Cluster, which may be in another file.
    const bool showsRanges = !isRead || !cluster.resource->kept[u"Cluster"].isMissing();
    const QList<Range> services = showsRanges ? planning::serviceRangesOf(cluster) : cluster.serviceRanges;
    for (const Range &range : services)
        reached.check(cluster, keys::serviceRanges, range, isRead, report);
    // The pods of EKS have addresses of the VPC.
    if (cluster.isEks)
        return;
    reached.add(Tr::tr("its service range"), services);
    for (const Range &range : cluster.podRanges)
        reached.check(cluster, keys::podRanges, range, isRead, report);
}

} // namespace netloom::rules
