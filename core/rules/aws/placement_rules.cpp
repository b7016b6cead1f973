// Whether CAPA finds the subnet that a group's machines are meant for.

#include "core/analysis/aws_placement.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/model/variables.h"
#include "core/rules/capa_kept.h"
#include "core/rules/capa_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

using Where = aws::Placement::Where;

void checkFailureDomain(const AwsMachineGroup &group, Report &report)
{
    if (!group.subnet || !areDifferentZones(group.zone, group.subnet->zone)
        || report.isSettled({*group.subnet, keys::zone}))
        return;
    report
        .error(
            {group, keys::zone},
            Tr::tr(
                "The failure domain of %1 is %2, but its subnet %3 is in %4, so CAPA finds no subnet for it.")
                .arg(group.name.text, group.zone.text, group.subnet->name.text, group.subnet->zone.text))
        .offer(Remedy(Tr::tr("Use %1").arg(group.subnet->zone.text), Impact::Disruptive)
                   .set(group, keys::zone, typedValue(*group.subnet, keys::zone)));
}

void checkNamedSubnet(const AwsMachineGroup &group, Report &report)
{
    if (!group.subnet || group.subnet->isOpaque())
        return;
    const AwsSubnet &subnet = *group.subnet;
    const Value typed = typedValue(group, keys::subnet);
    const bool isNamedAsId = !KeptObject(group).kind().isEmpty() && !typed.isLink()
                             && !hasPlaceholder(typed.text()) && typed.text() != subnet.cloudId.text;
    if (aws::isForPodsOnly(subnet)) {
        report.error({group, keys::subnet},
                     Tr::tr("Subnet %1 is tagged as secondary, so CAPA launches no machine of %2 there.")
                         .arg(subnet.name.text, group.name.text));
    } else if (aws::passesFilters(subnet, group) == false) {
        report
            .error(
                {group, keys::subnetFilters},
                Tr::tr(
                    "Subnet %1 does not pass the filters of %2. CAPA asks for both, and so finds no subnet.")
                    .arg(subnet.name.text, group.name.text))
            .offer(Remedy(Tr::tr("Remove the filters"), Impact::NeedsChoice)
                       .set(group, keys::subnetFilters, {}));
    } else if (isNamedAsId) {
        report
            .warning(
                {group, keys::subnet},
                Tr::tr("“%1” is the subnet's name in the cluster. CAPA asks EC2 for that id, and finds none.")
                    .arg(subnet.name.text))
            .offer(Remedy(Tr::tr("Name it as EC2 does"), Impact::Safe).set(group, keys::subnet, subnet.id));
    }
}

void checkClusterHasSubnetFor(const AwsMachineGroup &group, Report &report)
{
    if (group.subnet.isGiven || !group.subnetFilters.isEmpty() || !group.cluster || group.isPartial()
        || !isBuiltAsShown(*group.cluster) || group.text(keys::nodePublicIp).isSymbolic)
        return;
    const QList<const AwsSubnet *> subnets = group.cluster->subnets();
    const auto hasZoneFault = [&](const AwsSubnet *subnet) {
        return report.isSettled({*subnet, keys::zone});
    };
    const aws::Placement placement = aws::placementOf(group);
    if (subnets.isEmpty() || placement.where != Where::ClusterVpc || !placement.subnets.isEmpty()
        || std::ranges::any_of(subnets, hasZoneFault))
        return;
    // Which zones CAPA picks, and what an existing subnet is, the design only guesses.
    // Machines that the manifests do not show may have public IPs, or name a subnet.
    const bool isSure = subnets.first()->provenance == Element::Provenance::Designed
                        && !(group.isImplied() && standsInCapaObject(*group.cluster));
    const Severity severity = isSure ? Severity::Error : Severity::Warning;
    if (group.zone.isKnown()) {
        const QString message =
            group.hasPublicIps ? Tr::tr("Cluster %1 has no public subnet in %2, the failure domain of %3.")
                               : Tr::tr("Cluster %1 has no private subnet in %2, the failure domain of %3.");
        report
            .add(severity, {group, keys::zone},
                 message.arg(group.cluster->name.text, group.zone.text, group.name.text))
            .offer(
                Remedy(Tr::tr("Let CAPA choose the zone"), Impact::NeedsChoice).set(group, keys::zone, {}));
    } else {
        const QString message = group.hasPublicIps
                                    ? Tr::tr("Cluster %1 has no public subnet for the machines of %2.")
                                    : Tr::tr("Cluster %1 has no private subnet for the machines of %2.");
        report.add(severity, {group, keys::subnet}, message.arg(group.cluster->name.text, group.name.text));
    }
}

void checkFiltersFindSubnet(const AwsMachineGroup &group, Report &report)
{
    if (group.subnet.isGiven || group.subnetFilters.isEmpty())
        return;
    const Vpc *vpc = aws::placementOf(group).vpc;
    const auto isRuledOut = [&](const AwsSubnet *subnet) {
        return aws::passesFilters(*subnet, group) == false || areDifferentZones(group.zone, subnet->zone);
    };
    if (vpc && vpc->isDesigned() && std::ranges::all_of(vpc->subnets, isRuledOut)) {
        report.warning({group, keys::subnetFilters},
                       Tr::tr("No subnet of VPC %1 passes the filters and the failure domain of %2.")
                           .arg(vpc->name.text, group.name.text));
    }
}

void checkFiltersNameVpc(const AwsMachineGroup &group, Report &report)
{
    if (group.subnet.isGiven || group.subnetFilters.isEmpty() || group.subnetFilters.contains("vpc-id")
        || group.subnetFilters.contains("subnet-id"))
        return;
    const aws::Placement placement = aws::placementOf(group);
    if (!isMeantForOtherVpc(group, placement))
        return;
    QMap<QString, Value> filters = typedValue(group, keys::subnetFilters).entries();
    const Value id = placement.vpc ? typedValue(*placement.vpc, keys::cloudId) : Value();
    filters.insert("vpc-id", id);
    report
        .warning(
            {group, keys::subnetFilters},
            Tr::tr(
                "The subnet filters of %1 name no VPC. CAPA looks in the whole region, and prefers a match in the cluster's own VPC. Add “vpc-id”.")
                .arg(group.name.text))
        .offer(Remedy(Tr::tr("Add the filter vpc-id"), Impact::Safe)
                   .edit(group, edits::set(group.id, keys::subnetFilters, Value::map(filters)))
                   .onlyIf(!id.isEmpty()));
}

void checkPublicIpsOfMachines(const AwsMachineGroup &group, Report &report)
{
    if (!group.hasPublicIps)
        return;
    const Place place{group, keys::nodePublicIp};
    const Where where = aws::placementOf(group).where;
    if (where == Where::OtherVpc) {
        report.error(
            place,
            Tr::tr(
                "With a public IP, CAPA takes only public subnets that the cluster lists, so %1 cannot launch in another VPC.")
                .arg(group.name.text));
    } else if (group.subnet && isOff(*group.subnet, group.subnet->isPublic)) {
        report.add(group.subnet->isDesigned() ? Severity::Error : Severity::Warning, place,
                   Tr::tr("With a public IP, CAPA takes only public subnets, and %1 is private.")
                       .arg(group.subnet->name.text));
    } else if (group.subnet && where == Where::Unknown && group.subnet->cloudId.isKnown() && group.cluster
               && group.cluster->vpc && isBuiltAsShown(*group.cluster)) {
        report.warning(
            place,
            Tr::tr(
                "With a public IP, CAPA takes only public subnets that the cluster lists, and %1 is not among them.")
                .arg(group.subnet->name.text));
    } else {
        return;
    }
    report.offer(
        Remedy(Tr::tr("Do without public IPs"), Impact::NeedsChoice).set(group, keys::nodePublicIp, {}));
}

void checkControlPlaneIsHome(const AwsMachineGroup &group, Report &report)
{
    if (!group.isControlPlane || aws::placementOf(group).where != Where::OtherVpc)
        return;
    report.warning(
        placeOfPlacement(group),
        Tr::tr(
            "The control plane of %1 is in another VPC than the cluster and its load balancer. CAPA documents that only for workers.")
            .arg(group.cluster->name.text));
}

} // namespace

QList<Rule> awsPlacementRules()
{
    return {
        {"aws-machine-subnet",
         Severity::Error,
         Tr::tr(
             "A machine group's failure domain or filters exclude its subnet, that is set aside for pods, or the "
             "cluster has no subnet for it. A warning if no subnet passes its filters, or its id is a name."),
         {checkFailureDomain, checkNamedSubnet, checkClusterHasSubnetFor, checkFiltersFindSubnet}},
        {"aws-filter-vpc",
         Severity::Warning,
         Tr::tr("Subnet filters that are meant for another VPC do not include vpc-id."),
         {checkFiltersNameVpc}},
        {"aws-machine-public-ip",
         Severity::Error,
         Tr::tr(
             "Machines with public IPs are in another VPC, or in a private subnet. A warning for a subnet that "
             "the cluster does not list."),
         {checkPublicIpsOfMachines}},
        {"aws-control-plane-vpc",
         Severity::Warning,
         Tr::tr("The control plane's machines are in another VPC than the cluster."),
         {checkControlPlaneIsHome}},
    };
}

} // namespace netloom::rules
