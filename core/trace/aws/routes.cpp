#include "core/trace/aws/routes.h"

#include "core/analysis/aws_cluster_elements.h"
#include "core/base/tr.h"
#include "core/trace/sentences.h"

#include <algorithm>

namespace netloom::trace {
namespace {

QList<const AwsRoute *> drawnRoutesOf(const AwsSubnet &subnet)
{
    const AwsRouteTable *table = subnet.effectiveRouteTable();
    return table ? table->routes : QList<const AwsRoute *>();
}

/// Within its own blocks, a VPC takes only routes to something that inspects traffic.
bool canBeatLocalRoute(const AwsRoute &route)
{
    const AwsTarget target = targetOf(route);
    return target != AwsTarget::Peering && target != AwsTarget::InternetGateway;
}

QList<net::Prefix> localBlocksOf(const AwsSubnet &subnet)
{
    if (!subnet.vpc)
        return prefixesOf(subnet.ranges);
    QList<net::Prefix> blocks = prefixesOf(subnet.vpc->ranges);
    if (areAllKnown(subnet.vpc->ranges) && subnet.vpc->isDesigned() && !subnet.vpc->takesRangesFromPool
        && !subnet.vpc->hasIPv6)
        return blocks;
    // Subnets betray the blocks that are not listed.
    const net::PrefixSet listed(blocks);
    for (const AwsSubnet *sibling : subnet.vpc->subnets) {
        for (const net::Prefix &range : prefixesOf(sibling->ranges)) {
            if (!listed.contains(range))
                blocks << range;
        }
    }
    return blocks;
}

QString doubtAboutWay(const AwsSubnet &subnet, const AwsWay &way)
{
    const bool isLocal = way.target == AwsTarget::Local;
    if (isLocal && subnet.space().contains(way.addresses))
        return {};
    if (!showsAllRoutes(subnet)) {
        const AwsRouteTable *table = subnet.effectiveRouteTable();
        return table ? sentences::tableExists(table->name.text) : sentences::tableNotShown(subnet.name.text);
    }
    for (const AwsRoute *route : drawnRoutesOf(subnet)) {
        if (!route->destination.value && (!isLocal || canBeatLocalRoute(*route)))
            return Tr::tr("But route %1 may win, as its destination is not known.").arg(route->name.text);
    }
    return {};
}

} // namespace

AwsTarget targetOf(const AwsRoute &route)
{
    const bool hasOther = !route.otherTarget.isEmpty();
    if (int(route.peering.isGiven) + int(route.natGateway.isGiven) + int(route.internetGateway.isGiven)
            + int(hasOther)
        != 1)
        return AwsTarget::Unclear;
    if (route.peering)
        return AwsTarget::Peering;
    if (route.natGateway)
        return AwsTarget::NatGateway;
    if (route.internetGateway)
        return AwsTarget::InternetGateway;
    return hasOther ? AwsTarget::Other : AwsTarget::Unclear;
}

QList<AwsRouteEntry> effectiveRoutesOf(const AwsSubnet &subnet)
{
    QList<AwsRouteEntry> entries;
    for (const net::Prefix &block : localBlocksOf(subnet))
        entries << AwsRouteEntry{block};
    for (const AwsRoute *route : drawnRoutesOf(subnet)) {
        const std::optional<net::Prefix> &prefix = route->destination.value;
        const auto beatsIt = [&](const AwsRouteEntry &entry) {
            return entry.prefix == *prefix
                   || (!entry.route && entry.prefix.contains(*prefix) && !canBeatLocalRoute(*route));
        };
        if (prefix && std::ranges::none_of(entries, beatsIt))
            entries << AwsRouteEntry{*prefix, route};
    }
    std::ranges::stable_sort(entries, std::greater(),
                             [](const AwsRouteEntry &entry) { return entry.prefix.length(); });
    return entries;
}

bool showsAllRoutes(const AwsSubnet &subnet)
{
    if (const AwsRouteTable *table = subnet.effectiveRouteTable())
        return table->isDesigned() && !table->isOpaque() && (subnet.routeTable || subnet.isDesigned());
    // A new VPC's main table has only the local route.
    return !subnet.routeTable.isGiven && subnet.isDesigned() && subnet.vpc && subnet.vpc->isDesigned()
           && !subnet.vpc->isOpaque() && std::ranges::none_of(subnet.vpc->clusters(), &Element::isPartial);
}

QList<AwsWay> waysFrom(const AwsSubnet &subnet, const net::PrefixSet &addresses)
{
    QList<AwsWay> ways;
    net::PrefixSet rest = addresses;
    for (const AwsRouteEntry &entry : effectiveRoutesOf(subnet)) {
        if (!rest.overlaps(entry.prefix))
            continue;
        ways << AwsWay{rest & net::PrefixSet{entry.prefix},
                       entry.route ? targetOf(*entry.route) : AwsTarget::Local, entry};
        rest.remove(entry.prefix);
    }
    if (!rest.isEmpty())
        ways << AwsWay{rest};
    for (AwsWay &way : ways)
        way.doubt = doubtAboutWay(subnet, way);
    return ways;
}

} // namespace netloom::trace
