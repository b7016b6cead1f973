// Peerings, routes and gateways in AWS, and the ids and references that tie a VPC's parts together.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/aws/checks.h"
#include "core/rules/capa_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// Offers what the field could name instead.
Remedies retarget(const Network &network, const Element &element, const Link &link)
{
    Remedies remedies;
    for (const Element *other : network.elements()) {
        if (remedies.size() < mostChoices && other->kind == link.wanted && other != link.target
            && !other->isOpaque() && canReferInAws(element, *other)) {
            remedies << Remedy(Tr::tr("Use %1").arg(other->name.text), Impact::NeedsChoice)
                            .setItem(element, link.key, link.index, other->id);
        }
    }
    return remedies;
}

void checkLinksStayIn(const Element &element, const Vpc *vpc, const QStringList &fields, Report &report)
{
    for (const Link &link : element.links) {
        if (!link.target || !fields.contains(link.key) || !areDifferentVpcs(vpcOf(*link.target), vpc))
            continue;
        const Place place{element, link.key, link.index};
        report
            .error(place, Tr::tr("%1 belongs to VPC %2, and cannot be used in %3.")
                              .arg(link.target->label, vpcOf(*link.target)->name.text, vpc->name.text))
            .search([&] { return retarget(report.network(), element, link); })
            .settle(place);
    }
}

template<typename Part>
void checkPartStaysInVpc(const Part &part, Report &report)
{
    checkLinksStayIn(part, vpcOf(part),
                     {keys::routeTable, keys::subnet, keys::natGateway, keys::internetGateway}, report);
}

void checkClusterStaysInVpc(const AwsCluster &cluster, Report &report)
{
    checkLinksStayIn(cluster, cluster.vpc.target, {keys::subnets, keys::loadBalancerSubnets}, report);
}

void checkPeeringOfRoute(const AwsRoute &route, Report &report)
{
    const Vpc *vpc = vpcOf(route);
    if (!route.peering || !areDifferentVpcs(route.peering->vpc, vpc)
        || !areDifferentVpcs(route.peering->remote.target, vpc))
        return;
    report
        .error({route, keys::peering}, Tr::tr("Peering %1 joins %2 and %3, so a route of %4 cannot use it.")
                                           .arg(route.peering->name.text, route.peering->vpc->name.text,
                                                route.peering->remote->name.text, vpc->name.text))
        .search([&] {
            return retarget(report.network(), route,
                            *std::ranges::find(route.links, keys::peering, &Link::key));
        });
}

void checkRouteHasOneTarget(const AwsRoute &route, Report &report)
{
    const QStringList possible{keys::peering, keys::natGateway, keys::internetGateway, keys::target};
    QStringList given = possible;
    given.removeIf([&](const QString &key) { return !route.isGiven(key); });
    if (given.isEmpty()) {
        report.error(
            {route},
            Tr::tr("Route %1 leads nowhere. Give one of: %2.").arg(route.name.text, possible.join(", ")));
        return;
    }
    if (given.size() == 1)
        return;
    report.error({route, given.last()}, Tr::tr("Route %1 has several targets (%2), and AWS takes one.")
                                            .arg(route.name.text, given.join(", ")));
    for (const Remedy &remedy : keepingOneOf(route, given))
        report.offer(remedy);
}

void checkRouteSuitsTarget(const AwsRoute &route, Report &report)
{
    const Vpc *vpc = vpcOf(route);
    const Range &to = route.destination;
    if (!vpc || !to.value || route.isImplied())
        return;
    const Place place{route, keys::to};
    const Vpc *peer = route.peering ? route.peering->across(vpc) : nullptr;
    if (peer && peer->space().overlaps(vpc->space()))
        return; // peering-overlap has the cause.
    if ((route.peering || route.internetGateway) && vpc->space().contains(*to.value)) {
        report
            .error(
                place,
                Tr::tr(
                    "%1 lies in VPC %2 itself. AWS sends no part of that to a peering or an internet gateway.")
                    .arg(to.text, vpc->name.text))
            .offer(Remedy(Tr::tr("Remove route %1").arg(route.name.text), Impact::NeedsChoice).remove(route));
    } else if (route.internetGateway && route.internetGateway->isEgressOnly && to.value->isIPv4()) {
        report.error(place, Tr::tr("%1 is an egress-only gateway, which carries no IPv4.")
                                .arg(route.internetGateway->name.text));
    } else if (peer && peer->isDesigned() && to.value->isIPv4() && areAllKnown(peer->ranges)
               && !peer->takesRangesFromPool && !peer->space().overlaps(*to.value)) {
        report
            .warning(place, Tr::tr("%1 is not in VPC %2. A peering carries no traffic beyond the other VPC.")
                                .arg(to.text, peer->name.text))
            .offer(Remedy(Tr::tr("Use %1").arg(peer->ranges.first().text), Impact::NeedsChoice)
                       .set(route, keys::to, typedValue(*peer, keys::addresses).items().value(0))
                       .onlyIf(std::ranges::none_of(route.table->routes, [&](const AwsRoute *other) {
                           return other->destination.value == peer->ranges.first().value;
                       })));
    }
}

void checkNatSubnet(const AwsNatGateway &gateway, Report &report)
{
    if (!gateway.subnet || !isOff(*gateway.subnet, gateway.subnet->isPublic))
        return;
    const AwsRouteTable *table = gateway.subnet->effectiveRouteTable();
    const auto leadsOut = [](const AwsRoute *route) {
        return route->internetGateway.isGiven
               && !(route->internetGateway && route->internetGateway->isEgressOnly);
    };
    if (table && std::ranges::any_of(table->routes, leadsOut))
        return;
    report
        .add(
            gateway.isDesigned() ? Severity::Error : Severity::Warning, {gateway, keys::subnet},
            Tr::tr("NAT gateway %1 stands in the private subnet %2, from which it cannot reach the internet.")
                .arg(gateway.name.text, gateway.subnet->name.text))
        .search([&] {
            return retarget(report.network(), gateway,
                            *std::ranges::find(gateway.links, keys::subnet, &Link::key));
        });
}

void checkVpcSingletons(const Vpc &vpc, Report &report)
{
    QHash<bool, const InternetGateway *> gateways;
    for (const InternetGateway *gateway : existingFirst(vpc.internetGateways)) {
        if (const InternetGateway *first = gateways.value(gateway->isEgressOnly)) {
            report
                .error({*gateway},
                       Tr::tr("VPC %1 has the internet gateway %2 already, and AWS attaches only one.")
                           .arg(vpc.name.text, first->name.text))
                .offer(Remedy(Tr::tr("Remove %1").arg(gateway->name.text), Impact::Safe)
                           .remove(*gateway)
                           .onlyIf(gateway->users.isEmpty()));
        } else {
            gateways.insert(gateway->isEgressOnly, gateway);
        }
    }
    QList<const AwsRouteTable *> mains = existingFirst(vpc.routeTables);
    mains.removeIf([](const AwsRouteTable *table) { return !table->isMain; });
    for (const AwsRouteTable *table : mains.mid(1)) {
        report
            .error({*table, keys::isMain}, Tr::tr("%1 is the main table of VPC %2 already.")
                                               .arg(mains.first()->name.text, vpc.name.text))
            .offer(Remedy(Tr::tr("Make it an ordinary table"), Impact::Safe).set(*table, keys::isMain, {}));
    }
}

} // namespace

void checkPeeredVpcsApart(const VpcPeering &peering, Report &report)
{
    if (!areDifferentVpcs(peering.vpc, peering.remote.target))
        return;
    for (const Range &theirs : peering.remote->ranges) {
        const auto own = std::ranges::find_if(peering.vpc->ranges, [&](const Range &range) {
            return range.value && theirs.value && range.value->overlaps(*theirs.value);
        });
        if (own == peering.vpc->ranges.end())
            continue;
        report
            .error(
                {peering, keys::remote},
                Tr::tr(
                    "%1 (%2) overlaps %3 (%4), so AWS refuses to peer them, even if no subnet uses those addresses.")
                    .arg(peering.remote->name.text, theirs.text, peering.vpc->name.text, own->text))
            .search([&] {
                return Remedies{renumber(report.network(), *peering.remote, theirs),
                                renumber(report.network(), *peering.vpc, *own)};
            });
        return;
    }
}

void checkVpcPeeringsUnique(const Network &network, Report &report)
{
    QHash<std::pair<const Vpc *, const Vpc *>, const VpcPeering *> earlier;
    for (const VpcPeering *peering : existingFirst(network.all<VpcPeering>())) {
        const Vpc *remote = peering->remote.target;
        if (!remote || !peering->vpc)
            continue;
        const VpcPeering *first =
            earlier.value({peering->vpc, remote}, earlier.value({remote, peering->vpc}));
        if (!first && remote != peering->vpc) {
            earlier.insert({peering->vpc, remote}, peering);
            continue;
        }
        report.error(
            {*peering, keys::remote},
            first ? Tr::tr(
                        "Peerings %1 and %2 join the same VPCs. AWS takes one, which serves both directions.")
                        .arg(first->name.text, peering->name.text)
                  : Tr::tr("Peering %1 leads from %2 to itself.").arg(peering->name.text, remote->name.text));
        Remedy remedy(Tr::tr("Remove peering %1").arg(peering->name.text), Impact::Disruptive);
        for (const AwsRoute *route : peering->usersOfType<AwsRoute>())
            remedy.onlyIf(first != nullptr).set(*route, keys::peering, first ? Value(first->id) : Value());
        report.offer(remedy.remove(*peering));
    }
}

void checkAwsRoutesUnique(const AwsRouteTable &table, Report &report)
{
    QHash<QString, const AwsRoute *> earlier;
    for (const AwsRoute *route : table.routes) {
        const Range &to = route->destination;
        const AwsRoute *&first = earlier[to.value ? to.value->toString() : to.text];
        if (first && !to.isEmpty()) {
            report
                .error({*route, keys::to},
                       Tr::tr("Routes %1 and %2 both have the destination %3, and AWS takes only one.")
                           .arg(first->name.text, route->name.text, to.text))
                .offer(Remedy(Tr::tr("Remove route %1").arg(route->name.text), Impact::NeedsChoice)
                           .remove(*route));
        } else {
            first = route;
        }
    }
}

QList<Rule> awsRouteRules()
{
    return {
        {"aws-id",
         Severity::Warning,
         Tr::tr("An id does not start as those of its kind do, or two resources have the same one."),
         {checkCloudIds}},
        {"aws-other-vpc",
         Severity::Error,
         Tr::tr(
             "A subnet, route, NAT gateway or cluster names a table, gateway, peering or subnet of another VPC."),
         {checkPartStaysInVpc<AwsSubnet>, checkPartStaysInVpc<AwsRoute>, checkPartStaysInVpc<AwsNatGateway>,
          checkPeeringOfRoute, checkClusterStaysInVpc}},
        {"aws-route-target",
         Severity::Error,
         Tr::tr(
             "A route has no target or several, or one that cannot serve its destination. A warning if it sends "
             "a peering what is not in the other VPC."),
         {checkRouteHasOneTarget, checkRouteSuitsTarget}},
        {"aws-nat-subnet",
         Severity::Error,
         Tr::tr("A NAT gateway stands in a private subnet."),
         {checkNatSubnet}},
        {"aws-vpc-duplicate-part",
         Severity::Error,
         Tr::tr("A VPC has two internet gateways or two main route tables."),
         {checkVpcSingletons}},
    };
}

} // namespace netloom::rules
