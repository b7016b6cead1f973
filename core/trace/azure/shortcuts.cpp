#include "core/trace/azure/shortcuts.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/private_link_elements.h"
#include "core/analysis/security_entry.h"

#include <algorithm>
#include <limits>

namespace netloom::trace {
namespace {

/// A route that is wider than the vnet's own loses to that.
bool diverts(const Subnet &from, const Subnet &to)
{
    const auto catches = [&](const Route *route) {
        const std::optional<net::Prefix> &prefix = route->destination.value;
        const auto holdsIt = [&](const Range &range) {
            return range.value && range.value->contains(*prefix);
        };
        const auto meetsIt = [&](const Range &range) {
            return range.value && range.value->overlaps(*prefix);
        };
        return prefix && std::ranges::any_of(to.ranges, meetsIt)
               && std::ranges::any_of(to.vnet->ranges, holdsIt);
    };
    return from.routeTable && std::ranges::any_of(from.routeTable->routes, catches);
}

bool liesIn(const net::PrefixSet &addresses, const QList<Range> &ranges)
{
    return net::PrefixSet(prefixesOf(ranges)).contains(addresses);
}

bool isInVirtualNetwork(const net::PrefixSet &addresses, const Vnet &vnet)
{
    return liesIn(addresses, vnet.ranges) || std::ranges::any_of(vnet.peerings, [&](const Peering *peering) {
               return peering->remote && peering->allowsAccess.value == true
                      && liesIn(addresses, peering->remote->ranges) && peering->reverse();
           });
}

bool covers(const SecurityRule::Side &side, const security::Endpoint &endpoint, const net::PortSet &ports,
            const Subnet &subnet)
{
    net::PortSet rest = ports;
    for (const Reading<net::PortSet> &item : side.ports.items)
        rest = std::move(rest) - item.value.value_or(net::PortSet());
    const QList<Range> &items = side.addresses.items;
    if (!rest.isEmpty() || items.isEmpty())
        return false;
    const Range &first = items.constFirst();
    if (first.is(u"*") || security::tagIncludes(first.text, endpoint.tag))
        return true;
    if (first.is(security::virtualNetworkTag))
        return subnet.vnet && isInVirtualNetwork(endpoint.possible, *subnet.vnet);
    return liesIn(endpoint.possible, items);
}

bool touches(const SecurityRule::Side &side, const security::Endpoint &endpoint, const net::PortSet &ports)
{
    const auto touchesPorts = [&](const Reading<net::PortSet> &item) {
        return !item.value || !(*item.value & ports).isEmpty();
    };
    const auto touchesAddresses = [&](const Range &item) {
        if (item.value)
            return endpoint.possible.overlaps(*item.value);
        return !item.is(security::internetTag) || endpoint.possible.overlaps(spaces::publicSpace());
    };
    return std::ranges::any_of(side.ports.items, touchesPorts)
           && std::ranges::any_of(side.addresses.items, touchesAddresses);
}

bool hasNoRoute(routing::Router &router, const Subnet &from, const Subnet &to)
{
    const auto isDropped = [](const routing::Part &part) {
        return part.isSure() && part.route->hop == routing::Hop::Drop && !part.route->userRoute();
    };
    return std::ranges::all_of(router.of(from).split(to.space(), routing::Endpoints::Ignored), isDropped);
}

} // namespace

bool mayDeny(const Subnet &subnet, security::Direction direction, const security::Traffic &traffic)
{
    if (!hasDenials(subnet, direction))
        return false;
    constexpr int never = std::numeric_limits<int>::max();
    int firstDenial = never;
    int firstAllowance = never;
    for (const SecurityRule *rule : subnet.securityGroup->rules) {
        const std::optional<security::Protocols> protocols = security::parseProtocols(rule->protocol.text);
        // A rule that cannot be read is no sure denial.
        if (security::directionOf(*rule) != direction || !rule->priority.value || !protocols)
            continue;
        const int priority = *rule->priority.value;
        if (!rule->access.is(u"Allow")) {
            if (protocols->testAnyFlags(traffic.protocols)
                && touches(rule->destination, traffic.destination, traffic.ports)
                && touches(rule->source, traffic.source, traffic.sourcePorts))
                firstDenial = std::min(firstDenial, priority);
        } else if (priority < firstAllowance && protocols->testFlags(traffic.protocols)
                   && covers(rule->destination, traffic.destination, traffic.ports, subnet)
                   && covers(rule->source, traffic.source, traffic.sourcePorts, subnet)) {
            firstAllowance = priority;
        }
    }
    return firstDenial != never && firstDenial <= firstAllowance;
}

bool hasDenials(const Subnet &subnet, security::Direction direction)
{
    return subnet.securityGroup
           && std::ranges::any_of(subnet.securityGroup->rules, [&](const SecurityRule *rule) {
                  return !rule->access.is(u"Allow")
                         && security::directionOf(*rule).value_or(direction) == direction;
              });
}

bool hasSpecificRoutes(const Subnet &subnet)
{
    return subnet.routeTable && std::ranges::any_of(subnet.routeTable->routes, [](const Route *route) {
               return route->destination.value && route->destination.value->length() > 0;
           });
}

bool arePlainlyJoined(const Subnet &a, const Subnet &b)
{
    return a.vnet && b.vnet
           && (a.vnet == b.vnet || (a.vnet->peeringTo(*b.vnet) && b.vnet->peeringTo(*a.vnet)))
           && !diverts(a, b) && !diverts(b, a);
}

bool areUnrouted(routing::Router &router, const Subnet &from, const Subnet &to)
{
    if (!areAllKnown(from.ranges) || !areAllKnown(to.ranges))
        return false;
    // A private endpoint answers whatever the routes of its subnet say.
    return hasNoRoute(router, from, to)
           || (to.usersOfType<PrivateEndpoint>().isEmpty() && hasNoRoute(router, to, from));
}

} // namespace netloom::trace
