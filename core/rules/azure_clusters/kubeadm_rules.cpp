// The subnets and ranges of kubeadm clusters.

#include "core/analysis/capacity.h"
#include "core/analysis/kubeadm_needs.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/aws/checks.h"
#include "core/rules/azure_clusters/capacity_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/kubeadm_checks.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

void checkGroupHasSubnet(const MachineGroup &group, Report &report)
{
    if (!group.cluster || group.subnet.isGiven || !group.isDesigned() || group.isPartial()
        || group.cluster->nodeSubnets.size() < 2)
        return;
    // The name stands in the machine template, which may be in another file.
    const yaml::Node &kept = group.resource->kept;
    if (!kept.isEmpty() && kept[u"AzureMachineTemplate"].isMissing() && kept[u"AzureMachinePool"].isMissing())
        return;
    report.error(
        {group, keys::subnet},
        Tr::tr(
            "Cluster %1 has several node subnets, so CAPZ creates no machine of group %2 until that names one.")
            .arg(group.cluster->name.text, group.name.text));
    for (const Subnet *subnet : group.cluster->nodeSubnets.mid(0, mostChoices))
        report.offer(Remedy(Tr::tr("Use %1").arg(subnet->name.text), Impact::NeedsChoice)
                         .set(group, keys::subnet, referenceTo(*subnet)));
}

void checkMachinesShareVnet(const KubeadmCluster &cluster, Report &report)
{
    const Vnet *home = cluster.vnet.target;
    if (!home && !cluster.subnets().isEmpty())
        home = cluster.subnets().constFirst()->vnet;
    for (const Element *holder : QList<const Element *>{&cluster} + cluster.children) {
        for (const Link &link : holder->links) {
            const auto *subnet = link.target ? link.target->as<Subnet>() : nullptr;
            if (!home || !subnet || !subnet->vnet || !areDistinct(*subnet->vnet, *home)
                || holder->isImplied(link.key))
                continue;
            report.error(
                {*holder, link.key, link.index},
                Tr::tr(
                    "Subnet %1 is in %2, while cluster %3 is in %4. An AzureCluster has one virtual network.")
                    .arg(subnet->name.text, subnet->vnet->name.text, cluster.name.text, home->name.text));
        }
    }
}

void checkSubnetIsThere(const Subnet &subnet, Report &report)
{
    if (!subnet.vnet || subnet.vnet->isDesigned() || !subnet.isDesigned() || subnet.isPartial()
        || kubeadm::clustersIn(subnet).isEmpty())
        return;
    // One that is drawn can be applied first.
    if (!subnet.isImplied() && !(standsInCapzObject(subnet) && isSaidToExist(subnet) == false))
        return;
    report.warning(
        {subnet},
        Tr::tr(
            "%1 exists already, and subnet %2 does not. CAPZ would create it with a security group and a route table that it does not create.")
            .arg(subnet.vnet->name.text, subnet.name.text));
}

void checkMachinesFit(const Subnet &subnet, Report &report)
{
    const std::optional<capacity::Demand> demand = capacity::demandOn(subnet);
    const std::optional<Range> range = demand && demand->machines > 0 ? sizedRangeOf(subnet) : std::nullopt;
    const quint64 usable = capacity::usableIn(subnet).value_or(0);
    // The rules for AKS count the machines beside its pools.
    if (!range || !demand->shares.isEmpty() || demand->atPeak <= usable)
        return;
    reportMachinesDoNotFit({subnet, keys::addresses, range->index}, demand->now, demand->atPeak, usable,
                           report)
        .search([&] { return Remedies{enlargeSubnet(report.network(), subnet, demand->atPeak)}; });
}

/// Only with `hasFreeSpace` does that include all of the cluster's vnet.
ReachedRanges networksAround(const Network &network, const KubeadmCluster &cluster, bool hasFreeSpace)
{
    ReachedRanges reached;
    if (cluster.vnet) {
        for (const Subnet *subnet : cluster.vnet->subnets)
            reached.add(*subnet);
        if (hasFreeSpace)
            reached.add(*cluster.vnet);
        for (const Vnet *peer : cluster.vnet->peers())
            reached.add(*peer);
    }
    reached.addExternalRanges(network);
    return reached;
}

void checkKubeadmRange(const KubeadmCluster &cluster, const QString &key, const Range &range, Report &report)
{
    // CAPZ's default vnet holds kubeadm's default range, and does no harm until a subnet is there.
    ReachedRanges reached = networksAround(report.network(), cluster, !range.isDefault);
    if (key == keys::podRanges && (!cluster.serviceRanges.isEmpty() || showsClusterRanges(cluster)))
        reached.add(Tr::tr("its service range"), kubeadm::serviceRangesOf(cluster));
    reached.check(cluster, key, range, standsInCapzObject(cluster), report);
}

void checkKubeadmRanges(const KubeadmCluster &cluster, Report &report)
{
    for (const Range &range : cluster.podRanges) {
        if (range.value)
            checkKubeadmRange(cluster, keys::podRanges, range, report);
    }
    for (const Range &range : kubeadm::serviceRangesOf(cluster)) {
        if (range.value && isStated(cluster, range) && (!range.isDefault || showsClusterRanges(cluster)))
            checkKubeadmRange(cluster, keys::serviceRanges, range, report);
    }
}

} // namespace

QList<Rule> kubeadmRules()
{
    return {
        {"kubeadm-group-subnet",
         Severity::Error,
         Tr::tr("A machine group names no subnet, and its cluster has several node subnets."),
         {checkGroupHasSubnet}},
        {"kubeadm-one-vnet",
         Severity::Error,
         Tr::tr("The subnets of a kubeadm cluster are not all in one vnet."),
         {checkMachinesShareVnet}},
        {"kubeadm-subnet-missing",
         Severity::Warning,
         Tr::tr("CAPZ would have to add one of the cluster's subnets to a vnet that exists already."),
         {checkSubnetIsThere}},
        {"kubeadm-subnet-capacity",
         Severity::Error,
         Tr::tr(
             "The machines in a subnet need more addresses than it has. A warning if they do only in an upgrade."),
         {checkMachinesFit, checkAwsMachinesFit}},
        {"kubeadm-range-overlap",
         Severity::Warning,
         Tr::tr(
             "The pod or service range overlaps the other, the vnet or VPC, a peer or a range in use elsewhere."),
         {checkKubeadmRanges, checkAwsClusterRanges}},
    };
}

} // namespace netloom::rules
