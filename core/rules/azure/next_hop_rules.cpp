// Where the appliances of attached route tables turn out to be.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/next_hops.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/fixed_addresses.h"
#include "core/rules/azure/appliances.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"
#include "core/rules/stranded_clusters.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// Returns whether it has reported the route, which is then not looked at from further vnets.
using HopCheck = std::function<bool(const Route &route, const Vnet &from, const NextHop &hop)>;

void forEachApplianceHop(Report &report, const HopCheck &check)
{
    for (const RouteTable *table : report.network().all<RouteTable>()) {
        QList<const Vnet *> vnets;
        QSet<const Vnet *> seen{nullptr};
        for (const Subnet *subnet : table->usersOfType<Subnet>()) {
            if (!seen.contains(subnet->vnet))
                vnets << *seen.insert(subnet->vnet);
        }
        for (const Route *route : table->routes) {
            if (!route->nextHop.is(u"VirtualAppliance") || !route->via.value)
                continue;
            for (const Vnet *vnet : std::as_const(vnets)) {
                if (check(*route, *vnet, report.nextHops().find(*vnet, *route->via.value)))
                    break;
            }
        }
    }
}

void checkHopsReachable(const Network &network, Report &report)
{
    // An appliance that cannot be reached is one cause, however many routes of a table lead to it.
    std::set<std::pair<const RouteTable *, net::Address>> reported;
    for (const Stranding &stranding : report.strandings()) // aks-udr-default-route has these.
        reported.emplace(stranding.route->table, *stranding.route->via.value);
    std::map<net::Address, const Appliance *> drawn;
    for (const Appliance *appliance : network.all<Appliance>()) {
        if (appliance->privateAddress.value)
            drawn.emplace(*appliance->privateAddress.value, appliance);
    }
    forEachApplianceHop(report, [&](const Route &route, const Vnet &from, const NextHop &hop) {
        if (hop.isUnreachable && reported.emplace(route.table, *route.via.value).second) {
            report
                .warning(
                    {route, keys::via},
                    Tr::tr(
                        "%1 is in no subnet of %2 or of a network peered with it, so traffic for %3 is dropped.")
                        .arg(applianceText(drawn[*route.via.value], route.via.text), from.name.text,
                             route.destination.text))
                .search([&] { return peerWithHolder(network, route, from); });
        }
        return hop.isUnreachable;
    });
}

void checkHopsUsable(const Network & /*network*/, Report &report)
{
    forEachApplianceHop(report, [&](const Route &route, const Vnet &, const NextHop &hop) {
        if (!hop.subnet || !planning::isLegalSubnetSize(hop.range)
            || !planning::isReservedAddress(hop.range, *route.via.value))
            return false;
        const QString usable = planning::firstUsableAddress(hop.range).toString();
        report
            .warning(
                {route, keys::via},
                Tr::tr(
                    "No appliance can have %1: Azure keeps the first four addresses and the last of subnet %2 (%3).")
                    .arg(route.via.text, hop.subnet->name.text, hop.range.toString()))
            .offer(Remedy(Tr::tr("Use %1").arg(usable), Impact::NeedsChoice).set(route, keys::via, usable));
        return true;
    });
}

/// A route for one node's pods leads to that node, in the very subnet that has the table.
bool couldBeForPods(const Route &route, const Subnet &subnet)
{
    constexpr int shortestNodeBlock = 22;
    if (!route.destination.value)
        return route.destination.isSymbolic;
    const net::Prefix to = *route.destination.value;
    const auto holdsIt = [&](const NodePool *pool) {
        return pool->cluster && net::PrefixSet(prefixesOf(pool->cluster->podRanges())).contains(to);
    };
    if (std::ranges::any_of(subnet.usersOfType<NodePool>(), holdsIt))
        return true;
    // The pod range of a cluster that is not in the design is private, and outside its networks.
    const auto meetsIt = [&](const Vnet *vnet) { return vnet->space().overlaps(to); };
    return to.length() >= shortestNodeBlock && spaces::privateSpace().contains(to)
           && std::ranges::none_of(subnet.vnet->peers() << subnet.vnet, meetsIt);
}

void checkLoops(const Network & /*network*/, Report &report)
{
    QSet<const Subnet *> reported;
    forEachApplianceHop(report, [&](const Route &route, const Vnet &, const NextHop &hop) {
        if (!hop.subnet || hop.subnet->routeTable.target != route.table || reported.contains(hop.subnet)
            || couldBeForPods(route, *hop.subnet))
            return false;
        reported << hop.subnet;
        report
            .warning(
                {*hop.subnet, keys::routeTable},
                Tr::tr(
                    "Route %1 sends %2 to %3, which is in subnet %4 itself, so what the appliance passes on comes "
                    "back to it.")
                    .arg(route.name.text, route.destination.text,
                         applianceText(hop.appliance, route.via.text), hop.subnet->name.text))
            .offer(detach(*hop.subnet, keys::routeTable, Impact::Disruptive));
        return true;
    });
}

} // namespace

QList<Rule> nextHopRules()
{
    return {
        {"route-next-hop-unreachable",
         Severity::Warning,
         Tr::tr("In an attached table, an appliance is in no subnet of the vnet or of a direct peer."),
         {checkHopsReachable}},
        {"reserved-address",
         Severity::Error,
         Tr::tr(
             "The address of a private endpoint, an appliance or an internal API server is outside its subnet, or one of the five that Azure keeps. A warning for a next hop that is one of those five."),
         {checkApiServerAddress, checkEndpointAddress, checkFixedApplianceAddress, checkHopsUsable}},
        {"route-loop",
         Severity::Warning,
         Tr::tr(
             "A table is attached to the subnet that holds its own next hop. Routes for pod ranges are fine."),
         {checkLoops}},
    };
}

} // namespace netloom::rules
