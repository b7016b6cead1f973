// Adding routes and security rules. A new one changes as little as it can, until the user has filled it in.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/drawing/gestures.h"
#include "core/rules/azure/priorities.h"

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

bool wantsDefaultRoute(const RouteTable &table)
{
    const auto isForGateway = [](const Element *user) { return user->name.is(azure::gatewaySubnetName); };
    return !table.defaultRoute() && std::ranges::none_of(table.users, isForGateway);
}

/// A private block that nothing in the design uses, and that the table has no route of its own for.
std::optional<net::Prefix> unusedDestination(const Network &network, const RouteTable &table)
{
    constexpr int length = planning::usualSubnetLength;
    net::PrefixSet taken;
    for (const Route *route : table.routes) {
        if (route->destination.value && route->destination.value->length() >= length)
            taken.add(*route->destination.value);
    }
    return unusedBlock(network, taken, length);
}

/// After the inbound rules that allow, but ahead of the first that denies, which could hide the new one.
std::optional<int> nextPriority(const SecurityGroup &group)
{

    constexpr int step = 10;

    QSet<int> taken;
    int firstDenial = rules::highestPriority + 1;
    for (const SecurityRule *rule : group.rules) {
        if (!rule->priority.value || rule->direction.is(u"Outbound"))
            continue;
        taken << *rule->priority.value;
        if (rule->access.is(u"Deny"))
            firstDenial = std::min(firstDenial, *rule->priority.value);
    }
    int next = rules::lowestPriority;
    for (const int priority : std::as_const(taken)) {
        if (priority < firstDenial)
            next = std::max(next, (priority / step + 1) * step);
    }
    if (next < firstDenial)
        return next;
    for (int priority = rules::lowestPriority; priority <= rules::highestPriority; ++priority) {
        if (!taken.contains(priority))
            return priority;
    }
    return std::nullopt;
}

} // namespace

Result<Addition> addRoute(Draft &draft)
{
    const RouteTable *table = around<RouteTable>(draft.target());
    if (!table)
        return Error::refused(Tr::tr("A route goes in a route table."));

    const bool isDefault = wantsDefaultRoute(*table);
    const auto destination = isDefault ? spaces::allIPv4() : unusedDestination(draft.network(), *table);
    if (!destination)
        return Error::refused(Tr::tr("The design leaves no private range free for another route."));

    FieldValues values{{keys::to, destination->toString()}};
    const auto throughAppliance = std::ranges::find_if(table->routes, [](const Route *route) {
        return route->via.value && route->via.value->family == net::Family::IPv4;
    });
    if (!isDefault && throughAppliance != table->routes.end())
        values.insert(keys::via, (*throughAppliance)->resource->value(keys::via));
    else
        values.insert(keys::nextHop, isDefault ? Value("Internet") : Value("None"));
    const QString name = isDefault ? QString("default") : kinds::route().suggestedName;
    return draft.finish(Tr::tr("Add route"), draft.addChild(*table, kinds::route(), name, values));
}

Result<Addition> addSecurityRule(Draft &draft)
{
    const SecurityGroup *group = around<SecurityGroup>(draft.target());
    if (!group)
        return Error::refused(Tr::tr("A security rule goes in a security group."));
    const std::optional<int> priority = nextPriority(*group);
    if (!priority)
        return Error::refused(Tr::tr("“%1” has no inbound priority left.").arg(group->name.text));

    const ResourceId id = draft.addChild(*group, kinds::securityRule(), kinds::securityRule().suggestedName,
                                         {{keys::priority, Value::integer(*priority)},
                                          {keys::protocol, "Tcp"},
                                          {keys::source, "VirtualNetwork"},
                                          {keys::ports, "443"}});
    return draft.finish(Tr::tr("Add security rule"), id);
}

} // namespace netloom::operations::drawing
