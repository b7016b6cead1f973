// The peering and the routes between a cluster's VPC and that of its other machines.

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/aws/remote_sides.h"
#include "core/rules/aws/remote_workers.h"

#include <algorithm>

namespace netloom::rules::remote {
namespace {

/// A route that one side lacks.
struct MissingRoute
{
    ResourceId vpc;
    ResourceId table; ///< Null for a main table that is not drawn.
    ResourceId wrong; ///< The route that has the destination already, and leads elsewhere.
    QString name;
    Value destination;
};

/// A transit gateway or a peering that is not drawn gets the benefit of the doubt.
bool leadsTo(const AwsRoute &route, const Vpc &other)
{
    if (!route.peering)
        return !route.otherTarget.isEmpty();
    return route.peering->isOpaque() || route.peering->across(route.table->vpc) == &other;
}

const AwsRoute *routeFor(const AwsRouteTable &table, const Range &range)
{
    const AwsRoute *best = nullptr;
    for (const AwsRoute *route : table.routes) {
        const std::optional<net::Prefix> &to = route->destination.value;
        if (route->destination.text == range.text)
            return route;
        if (to && range.value && to->contains(*range.value)
            && (!best || to->length() > best->destination.value->length()))
            best = route;
    }
    return best;
}

QList<MissingRoute> routesMissingIn(const AwsRouteTable *table, const Vpc &vpc, const Side &other)
{
    const auto isServed = [&](const Range &range) {
        const AwsRoute *route = table ? routeFor(*table, range) : nullptr;
        return route && leadsTo(*route, *other.vpc);
    };
    if (std::ranges::all_of(other.occupied(), isServed))
        return {};
    QList<MissingRoute> missing;
    for (const Side::Block &block : other.blocks) {
        if (isServed(block.range))
            continue;
        const AwsRoute *present = table ? routeFor(*table, block.range) : nullptr;
        const bool isSame = present && present->destination.text == block.range.text;
        missing << MissingRoute{vpc.id, table ? table->id : ResourceId(), isSame ? present->id : ResourceId(),
                                "to-" + other.vpc->resource->name(), block.typed};
    }
    return missing;
}

QList<MissingRoute> routesMissing(const Side &side, const Side &other)
{
    QList<const AwsRouteTable *> tables;
    for (const AwsSubnet *subnet : side.subnets) {
        const AwsRouteTable *table = subnet->effectiveRouteTable();
        const bool isOutOfReach =
            table ? table->isOpaque() : subnet->routeTable.isGiven || subnet->isOpaque();
        if (!isOutOfReach && !tables.contains(table))
            tables << table;
    }
    QList<MissingRoute> missing;
    for (const AwsRouteTable *table : std::as_const(tables))
        missing += routesMissingIn(table, *side.vpc, other);
    return missing;
}

ResourceId mainTableOf(Design &design, ResourceId vpc)
{
    for (const ResourceId child : design.children(vpc)) {
        if (design[child].kind == &kinds::awsRouteTable()
            && design[child].value(keys::isMain).toBool() == true)
            return child;
    }
    FieldValues values{{keys::isMain, Value::boolean(true)}};
    if (design[vpc].isExisting())
        values.insert(keys::existing, Value::boolean(true));
    return addNamed(design, kinds::awsRouteTable(), vpc, design[vpc].name() + "-main", values);
}

void addRoute(Design &design, const MissingRoute &route, ResourceId peering)
{
    if (route.wrong) {
        design.set(route.wrong, keys::natGateway, {});
        design.set(route.wrong, keys::internetGateway, {});
        design.set(route.wrong, keys::peering, peering);
        return;
    }
    const ResourceId table = route.table ? route.table : mainTableOf(design, route.vpc);
    addNamed(design, kinds::awsRoute(), table, route.name,
             {{keys::to, route.destination}, {keys::peering, peering}});
}

Remedy connectSides(const Side &home, const Side &away)
{
    if (!home.vpc || !away.vpc || home.vpc == away.vpc || home.vpc->isOpaque() || away.vpc->isOpaque()
        || home.vpc->space().overlaps(away.vpc->space()))
        return {};
    const QList<MissingRoute> routes = routesMissing(home, away) + routesMissing(away, home);
    const VpcPeering *drawn = home.vpc->peeringWith(*away.vpc);
    const Remedy::Creation newOne = newChild(
        *home.vpc, kinds::vpcPeering(), "to-" + away.vpc->resource->name(), {{keys::remote, away.vpc->id}});

    // What exists may be connected in a way that is not drawn.
    const bool isSure = home.vpc->isDesigned() && away.vpc->isDesigned();
    const QString label =
        drawn ? Tr::tr("Add the routes between %1 and %2") : Tr::tr("Peer %1 with %2, and add the routes");
    return Remedy(label.arg(home.vpc->name.text, away.vpc->name.text),
                  isSure ? Impact::Safe : Impact::NeedsChoice)
        .onlyIf(!routes.isEmpty())
        .create([routes, newOne, existing = drawn ? drawn->id : ResourceId()](Design &design) {
            const ResourceId peering = existing ? existing : newOne(design);
            for (const MissingRoute &route : routes)
                addRoute(design, route, peering);
            return peering;
        });
}

} // namespace

Remedy connectVpcs(const AwsMachineGroup &group)
{
    return group.cluster ? connectSides(homeOf(*group.cluster), sideOf(group)) : Remedy();
}

Remedy connectGroups(const AwsMachineGroup &one, const AwsMachineGroup &other)
{
    return connectSides(sideOf(one), sideOf(other));
}

} // namespace netloom::rules::remote
