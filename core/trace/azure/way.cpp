#include "core/trace/azure/way.h"

#include "core/analysis/endpoint_policies.h"
#include "core/analysis/service_tags.h"

#include <algorithm>

namespace netloom::trace {
namespace {

using routing::Entry;
using routing::Part;
using RouteHop = routing::Hop;

bool leadSameWay(const Entry &a, const Entry &b)
{
    if (a.drops() || b.drops())
        return a.drops() && b.drops();
    if (a.hop != b.hop || a.hop == RouteHop::Unknown)
        return false;
    if (a.hop == RouteHop::Appliance)
        return a.userRoute()->via.value == b.userRoute()->via.value;
    return a.hop != RouteHop::Peering || a.cause == b.cause;
}

Way wayBy(const Entry &route, const Part &part, const QList<const Entry *> &rivals)
{
    const auto rival =
        std::ranges::find_if(rivals, [&](const Entry *other) { return !leadSameWay(route, *other); });
    return {part.destinations, route.hop, &route, rival == rivals.end() ? nullptr : *rival};
}

/// A service endpoint leads to one service, which bare public addresses alone may turn out to be.
Way ordinaryWay(const Spot &target, const Part &part)
{
    const bool mayBeService = target.type == Spot::Type::Addresses && part.route->hop != RouteHop::Internet;
    QList<const Entry *> rivals = part.rivals;
    rivals.removeIf(
        [&](const Entry *rival) { return rival->hop == RouteHop::ServiceEndpoint && !mayBeService; });
    return wayBy(*part.route, part, rivals);
}

bool isEndpointFor(const Entry &entry, const QString &tag)
{
    if (entry.hop != RouteHop::ServiceEndpoint
        || !security::tagIncludes(security::tagOfEndpointService(entry.tag), tag))
        return false;
    const Text &home = entry.cause->location;
    const QString region = tag.section('.', 1);
    return region.isEmpty() || home.is(region) || entry.tag.endsWith(".Global", Qt::CaseInsensitive);
}

/// A service's prefixes are longer than a default route. Among routes for the same ones, the user's win.
Way wayToService(const Spot &target, const Part &part)
{
    const auto leadsThere = [&](const Entry *entry) {
        return entry->origin == routing::Origin::User ? security::tagIncludes(entry->tag, target.tag)
                                                      : isEndpointFor(*entry, target.tag);
    };
    const auto winner = std::ranges::find_if(part.rivals, leadsThere);
    if (winner == part.rivals.end())
        return ordinaryWay(target, part);

    const bool isEndpoint = (*winner)->hop == RouteHop::ServiceEndpoint;
    QList<const Entry *> rivals;
    for (auto rival = part.rivals.begin(); rival != part.rivals.end(); ++rival) {
        const Entry &entry = **rival;
        const bool isOutranked = entry.tag.isEmpty()
                                     ? isEndpoint && entry.origin != routing::Origin::User
                                     : rival >= winner || entry.hop == RouteHop::ServiceEndpoint;
        if (!isOutranked)
            rivals << &entry;
    }
    if (part.route->prefix->length() > 1)
        rivals << part.route;
    return wayBy(**winner, part, rivals);
}

/// An endpoint's own route yields only to a user route that is at least as long as its vnet's prefix.
Way wayToEndpoint(const Spot &target, const Part &part, const routing::Evaluator &routes)
{
    const auto own = std::ranges::find_if(routes.effectiveRoutes(), [&](const Entry &entry) {
        return entry.isSure && entry.origin == routing::Origin::System && vnetBehind(entry)
               && vnetBehind(entry) == target.subnet->vnet && entry.possible.overlaps(part.destinations);
    });
    if (own == routes.effectiveRoutes().end())
        return ordinaryWay(target, part);
    const std::optional<bool> obeys = endpointsObey(*target.subnet, EndpointPolicy::RouteTable);
    const bool isCaught = part.route->userRoute() && own->prefix->contains(*part.route->prefix);
    if (isCaught && obeys == true)
        return ordinaryWay(target, part);

    Way way{part.destinations, RouteHop::PrivateEndpoint};
    const auto undrawn = std::ranges::find(part.rivals, routing::Origin::User, &Entry::origin);
    if (obeys != false && isCaught)
        way.rival = part.route;
    else if (obeys != false && undrawn != part.rivals.end())
        way.rival = *undrawn;
    return way;
}

/// The cluster's own routes to its pods beat any that is wider than their range.
Way wayToPods(const Spot &target, const Part &part)
{
    const bool isDropped = part.route->userRoute() && part.route->hop == RouteHop::Drop
                           && target.addresses.contains(*part.route->prefix);
    return isDropped ? ordinaryWay(target, part) : Way{part.destinations, RouteHop::Vnet};
}

} // namespace

QList<Way> waysTo(const Spot &target, const net::PrefixSet &addresses, const routing::Evaluator &routes)
{
    QList<Way> ways;
    for (const Part &part : routes.split(addresses, routing::Endpoints::Ignored)) {
        if (target.type == Spot::Type::PrivateEndpoint)
            ways << wayToEndpoint(target, part, routes);
        else if (target.type == Spot::Type::PodRange)
            ways << wayToPods(target, part);
        else if (target.type == Spot::Type::Service)
            ways << wayToService(target, part);
        else
            ways << ordinaryWay(target, part);
    }
    return ways;
}

const Vnet *vnetBehind(const Entry &route)
{
    if (!route.cause || route.origin != routing::Origin::System)
        return nullptr;
    if (route.hop == RouteHop::Vnet)
        return route.cause->as<Vnet>();
    const auto *peering = route.hop == RouteHop::Peering ? route.cause->as<Peering>() : nullptr;
    return peering ? peering->remote.target : nullptr;
}

} // namespace netloom::trace
