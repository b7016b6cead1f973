// The private way between the machines of an AWS cluster.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/aws/remote_workers.h"
#include "core/rules/aws/traffic_parties.h"
#include "core/rules/capa_scope.h"
#include "core/trace/aws/journey.h"
#include "core/trace/aws/routes.h"
#include "core/trace/streams.h"

#include <algorithm>

namespace netloom::rules::awsTraffic {
namespace {

using trace::AwsSpot;
using trace::Verdict;

/// All that a cluster has in one VPC.
struct Presence
{
    const Vpc *vpc = nullptr;
    QList<const AwsMachineGroup *> machines;
    QList<AwsSpot> subnets; ///< Bare, so that only routes decide.
    bool isWhole = true;    ///< The addresses of all its subnets are known.

    void add(const AwsSpot &spot)
    {
        if (std::ranges::count(subnets, spot.subnet, &AwsSpot::subnet) == 0)
            subnets << AwsSpot{.subnet = spot.subnet, .addresses = spot.addresses};
    }
};

/// The cluster's own VPC comes first.
QList<Presence> presencesOf(const AwsCluster &cluster)
{
    QList<Presence> presences{{cluster.vpc.target}};
    for (const Party &party : partiesOf(cluster)) {
        if (!party.machines && !cluster.isPrivate())
            continue;
        const qsizetype place =
            std::ranges::find(std::as_const(presences), party.placement.vpc, &Presence::vpc)
            - presences.cbegin();
        Presence &presence = place < presences.size() ? presences[place]
                                                      : presences.emplaceBack(Presence{party.placement.vpc});
        if (party.machines)
            presence.machines << party.machines;
        presence.isWhole =
            presence.isWhole && party.spots.size() >= std::max<qsizetype>(party.placement.subnets.size(), 1);
        for (const AwsSpot &spot : party.spots)
            presence.add(spot);
    }
    // EKS puts the interfaces of its control plane in any of them.
    for (const AwsSubnet *subnet : cluster.isEks ? cluster.subnets() : QList<const AwsSubnet *>()) {
        if (subnet->vpc && areAllKnown(subnet->ranges))
            presences.first().add({.subnet = subnet, .addresses = subnet->space()});
    }
    return presences;
}

/// What decides the worst of the ways between the two, either way round. Empty if all are open.
std::optional<trace::Hop> obstacleBetween(const Presence &one, const Presence &other)
{
    const trace::Question question{.ports = {6443, 6443}};
    std::optional<trace::Hop> worst;
    const auto follow = [&](const AwsSpot &from, const AwsSpot &to) {
        for (const trace::Stream &start :
             trace::startingStreamsByFamily(question, from.addresses, to.addresses, true)) {
            for (const trace::Stream &stream : trace::journeyInAws(start, from, to)) {
                if (stream.verdict() > (worst ? worst->verdict : Verdict::Reachable))
                    worst = *std::ranges::find(stream.hops, stream.verdict(), &trace::Hop::verdict);
            }
        }
    };
    for (const AwsSpot &near : one.subnets) {
        for (const AwsSpot &far : other.subnets) {
            follow(far, near);
            follow(near, far);
        }
    }
    return worst;
}

/// A route for only a part of the VPC would beat one to the peering.
Remedy removalOfDiversion(const AwsRoute *route, const Vpc &one, const Vpc &other)
{
    if (!route || !route->destination.value)
        return {};
    const net::Prefix &prefix = *route->destination.value;
    const auto holdsIt = [&](const net::Prefix &block) { return block != prefix && block.contains(prefix); };
    return Remedy(Tr::tr("Remove route %1").arg(route->name.text), Impact::NeedsChoice)
        .edit(*route, edits::remove({route->id}))
        .onlyIf(std::ranges::any_of(prefixesOf(one.ranges + other.ranges), holdsIt));
}

/// Joins a group to another, or with no `partner` to its cluster.
Remedy connectionIn(const Network &network, ResourceId group, ResourceId partner)
{
    const AwsMachineGroup &machines = *network.findAs<AwsMachineGroup>(group);
    return partner ? remote::connectGroups(*network.findAs<AwsMachineGroup>(partner), machines)
                   : remote::connectVpcs(machines);
}

/// Groups in other subnets may have tables of their own.
Remedy connectionOf(const Network &network, const Presence &one, const Presence &other, bool isHome)
{
    Remedy remedy;
    for (const AwsMachineGroup *near : isHome ? QList<const AwsMachineGroup *>{nullptr} : one.machines) {
        const ResourceId partner = near ? near->id : ResourceId();
        for (const AwsMachineGroup *group : other.machines) {
            if (!remedy.isPossible()) {
                remedy = connectionIn(network, group->id, partner);
                continue;
            }
            remedy.edit(*group,
                        [id = group->id, partner, variables = network.variables()](const Design &design) {
                            const Network now = resolve(design, variables);
                            const Remedy next = connectionIn(now, id, partner);
                            return next.isPossible() ? next.toFix().edit(now.design()) : design;
                        });
        }
    }
    return remedy;
}

void checkPathBetween(const Presence &one, const Presence &other, Report &report)
{
    const AwsMachineGroup &group = *other.machines.constFirst();
    const AwsCluster &cluster = *group.cluster;
    const bool isHome = one.vpc == cluster.vpc.target;
    const Place place = placeOfPlacement(group);
    const bool isPeered = one.vpc->peeringWith(*other.vpc);
    const std::optional<trace::Hop> obstacle = obstacleBetween(one, other);
    const bool isBlocked = obstacle && obstacle->verdict == Verdict::Blocked;
    const bool overlaps = one.vpc->space().overlaps(other.vpc->space());
    // A peering that AWS refuses has a finding of its own.
    if ((overlaps && isPeered) || (isBlocked && hasFindingOfItsOwn(report.network(), *obstacle)))
        return;

    const QString lead =
        (isHome
             ? Tr::tr("Machine group %1 in VPC %2 has no path to the control plane and the nodes in VPC %3.")
             : Tr::tr("Machine group %1 in VPC %2 has no path to the cluster's nodes in VPC %3."))
            .arg(group.name.text, other.vpc->name.text, one.vpc->name.text);
    if (overlaps && isBlocked) {
        report.error(place, Tr::tr("%1 Their addresses overlap, so they cannot be peered.").arg(lead));
    } else if (isBlocked) {
        const QString reason = isPeered
                                   ? obstacle->message
                                   : Tr::tr("They are not peered, and no route leads from one to the other.");
        report.error(place, Tr::tr("%1 %2").arg(lead, reason)).search([&] {
            const Remedy removal = removalOfDiversion(report.network().findAs<AwsRoute>(obstacle->decider),
                                                      *one.vpc, *other.vpc);
            return Remedies{removal.isPossible() ? removal
                                                 : connectionOf(report.network(), one, other, isHome)};
        });
    } else if (obstacle || !one.isWhole || !other.isWhole) {
        report.note(
            place,
            Tr::tr("The design cannot prove the path between machine group %1 in VPC %2 and VPC %3. %4")
                .arg(group.name.text, other.vpc->name.text, one.vpc->name.text,
                     obstacle ? obstacle->message
                              : Tr::tr("It does not show the addresses of all their subnets.")));
    }
}

void checkPathWithin(const AwsCluster &cluster, const Presence &presence, Report &report)
{
    const auto hasDiversion = [&](const AwsSpot &spot) {
        return std::ranges::any_of(trace::waysFrom(*spot.subnet, presence.vpc->space()),
                                   [](const trace::AwsWay &way) { return way.entry.route != nullptr; });
    };
    if (std::ranges::none_of(presence.subnets, hasDiversion))
        return;
    const std::optional<trace::Hop> obstacle = obstacleBetween(presence, presence);
    const auto *route = obstacle ? report.network().findAs<AwsRoute>(obstacle->decider) : nullptr;
    if (route && obstacle->verdict == Verdict::Blocked) {
        report
            .error({*route, keys::to}, Tr::tr("The machines of cluster %1 cannot reach each other. %2")
                                           .arg(cluster.name.text, obstacle->message))
            .offer(removalOfDiversion(route, *presence.vpc, *presence.vpc));
    }
}

void noteUndrawnVpcs(const AwsCluster &cluster, Report &report)
{
    for (const AwsMachineGroup *group : cluster.machineGroups) {
        const aws::Placement placement = aws::placementOf(*group);
        if (!isMeantForOtherVpc(*group, placement) || placement.vpc)
            continue;
        report.note(
            placeOfPlacement(*group),
            Tr::tr(
                "The VPC of machine group %1 is not drawn, so its path to the control plane is not checked. In "
                "another VPC it needs a peering or a transit gateway, routes on both sides, rules for TCP 6443, "
                "10250 and the CNI, and its own way to the internet.")
                .arg(group->name.text));
    }
}

} // namespace

void checkPaths(const AwsCluster &cluster, Report &report)
{
    if (cluster.isPartial() || !cluster.vpc)
        return;
    noteUndrawnVpcs(cluster, report);
    const QList<Presence> presences = presencesOf(cluster);
    for (qsizetype index = 0; index < presences.size(); ++index) {
        checkPathWithin(cluster, presences[index], report);
        for (const Presence &earlier : presences.first(index))
            checkPathBetween(earlier, presences[index], report);
    }
}

} // namespace netloom::rules::awsTraffic
