// Adding a spoke to a hub.
#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/private_link_elements.h"
#include "core/analysis/surrounding_elements.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/drawing/gestures.h"
#include "core/operations/intentions.h"
#include "core/operations/intentions/work.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure/private_dns_setup.h"

#include <QSet>

#include <algorithm>

namespace netloom::operations {
namespace {

using intentions::Work;

const Appliance *firewallIn(const Vnet &vnet)
{
    for (const Subnet *subnet : vnet.subnets) {
        for (const Appliance *appliance : Element::only<Appliance>(subnet->children)) {
            const std::optional<net::Address> address = appliance->privateAddress.value;
            if (!appliance->privateAddress.isEmpty() && (!address || address->family == net::Family::IPv4))
                return appliance;
        }
    }
    return nullptr;
}

/// The routes of the spoke's first table that has any into the hub, without those for its own addresses.
QList<const Route *> routesIntoHub(const Vnet &spoke, const Vnet &hub)
{
    for (const Subnet *subnet : spoke.subnets) {
        QList<const Route *> routes =
            subnet->routeTable ? subnet->routeTable->routes : QList<const Route *>();
        routes.removeIf([&](const Route *route) {
            const bool leadsThere =
                route->via.isSymbolic || (route->via.value && hub.space().contains(*route->via.value));
            return !leadsThere || route->isOpaque()
                   || (route->destination.value && spoke.space().contains(*route->destination.value));
        });
        if (!routes.isEmpty())
            return routes;
    }
    return {};
}

/// The spoke that a new one takes after: the last, unless an earlier one is routed through the hub and it is
/// not.
const Vnet *modelSpokeOf(const Vnet &hub)
{
    QList<const Vnet *> spokes = hub.peers();
    spokes.removeIf([&](const Vnet *peer) { return peer->isOpaque() || peer == &hub || firewallIn(*peer); });
    const auto routed = std::find_if(spokes.crbegin(), spokes.crend(), [&](const Vnet *spoke) {
        return !routesIntoHub(*spoke, hub).isEmpty();
    });
    return routed == spokes.crend() ? spokes.value(spokes.size() - 1) : *routed;
}

FieldValues typedAmong(const Element &element, const QStringList &wanted)
{
    FieldValues values;
    for (const auto &[key, value] : element.resource ? element.resource->typedValues() : FieldValues()) {
        if (wanted.contains(key))
            values.insert(key, value);
    }
    return values;
}

int lengthForSpoke(const Vnet *model)
{
    const net::Prefix like = model ? prefixesOf(model->ranges).value(0) : net::Prefix();
    const bool isUsual = like.isIPv4() && like.length() >= planning::usualVnetLength;
    return isUsual ? std::min(like.length(), planning::usualSubnetLength) : planning::usualVnetLength;
}

/// In a group of its own, unless the other spokes share the hub's.
ResourceId addSpokeVnet(Work &work, const Vnet &hub, const Vnet *model, const net::Prefix &range)
{
    const Network network = work.network();
    drawing::Draft draft(network, nullptr);
    FieldValues values = model ? typedAmong(*model, {keys::dnsServers}) : FieldValues();
    values.insert(keys::addresses, Value::textList({range.toString()}));

    const bool sharesGroup = model && model->isDesigned() && model->parent == hub.parent;
    const ResourceId group = sharesGroup ? ResourceId() : draft.addGroup();
    const ResourceId id = draft.addBeside(sharesGroup ? model : nullptr, kinds::vnet(), "spoke", values);
    Design &design = draft.design();
    if (group) {
        const Element &neighbour = model && model->isDesigned() ? *model : hub;
        design.set(group, keys::name, unusedName(design, kinds::resourceGroup(), {}, design[id].name()));
        if (neighbour.isDesigned())
            design.set(group, keys::subscription, rules::typedValue(neighbour.root(), keys::subscription));
        if (const Value region = hub.isOpaque() ? Value() : rules::typedRegion(design, hub);
            !region.isEmpty())
            design.set(group, keys::location, region);
        design.set(id, keys::owner, group);
        design.set(id, keys::location, {});
    }
    work.take(design);
    return id;
}

void peerSpoke(Work &work, const Vnet &spoke, const Vnet &hub, const Vnet *model)
{
    const auto flagsLike = [&](const Peering *peering) {
        if (peering)
            return typedAmong(
                *peering, {keys::allowForwardedTraffic, keys::allowGatewayTransit, keys::useRemoteGateways});
        return firewallIn(hub) ? FieldValues{{keys::allowForwardedTraffic, Value::boolean(true)}}
                               : FieldValues();
    };
    Design design = work.network().design();
    rules::newPeering(spoke, hub, flagsLike(model ? model->peeringTo(hub) : nullptr))(design);
    rules::newPeering(hub, spoke, flagsLike(model ? hub.peeringTo(*model) : nullptr))(design);
    work.take(design);
}

void routeSpoke(Work &work, const Subnet &subnet, const Vnet &hub, const Vnet *model)
{
    const QList<const Route *> modelRoutes = model ? routesIntoHub(*model, hub) : QList<const Route *>();
    QList<FieldValues> routes;
    for (const Route *route : modelRoutes)
        routes << typedAmong(*route, {keys::name, keys::to, keys::nextHop, keys::via});
    if (const Appliance *firewall = firewallIn(hub); firewall && !model)
        routes << FieldValues{{keys::name, "default"},
                              {keys::to, spaces::allIPv4().toString()},
                              {keys::via, rules::typedValue(*firewall, keys::address)}};
    if (routes.isEmpty())
        return;

    const Network network = work.network();
    drawing::Draft draft(network, nullptr);
    const ResourceId table = draft.addBeside(
        subnet.vnet, kinds::routeTable(), drawing::nameAfter(*subnet.vnet, "egress"),
        modelRoutes.isEmpty() ? FieldValues()
                              : typedAmong(*modelRoutes.first()->table, {keys::disableBgpPropagation}));
    for (const FieldValues &route : std::as_const(routes))
        draft.design().add(kinds::route(), table, route);
    draft.design().set(subnet.id, keys::routeTable, table);
    work.take(draft.design());
    work.say(Tr::tr("Route table “%1” sends its traffic through the hub.").arg(draft.design()[table].name()));
}

/// Where the hub steers traffic for the model through its firewall, replies from the new spoke would else be
/// lost.
void routeHubToSpoke(Work &work, const Vnet &spoke, const Vnet &hub, const Vnet &model)
{
    QList<const RouteTable *> tables;
    for (const Subnet *subnet : hub.subnets) {
        if (subnet->routeTable && subnet->routeTable->isDesigned()
            && !tables.contains(subnet->routeTable.target))
            tables << subnet->routeTable.target;
    }
    for (const RouteTable *table : std::as_const(tables)) {
        const auto like = std::ranges::find_if(table->routes, [&](const Route *route) {
            return route->destination.value && prefixesOf(model.ranges).contains(*route->destination.value);
        });
        if (like == table->routes.end())
            continue;
        FieldValues values = typedAmong(**like, {keys::nextHop, keys::via});
        values.insert(keys::to, spoke.ranges.first().text);
        Design design = work.network().design();
        rules::newChild(*table, kinds::route(), "to-" + spoke.name.text, values)(design);
        work.take(design);
        work.say(Tr::tr("“%1” has a route to it.").arg(table->name.text));
    }
}

void linkSpokeToZones(Work &work, const Vnet &spoke, const Vnet &hub, const Vnet *model)
{
    Design design = work.network().design();
    QSet<QString> linked;
    for (const DnsLink *link : (model ? *model : hub).usersOfType<DnsLink>()) {
        const DnsZone *zone = link->zone;
        if (!zone || linked.contains(zone->name.text.toLower()))
            continue;
        const bool isModelsOwn = model && zone->vnetLinks.size() == 1 && zone->parent == model->parent
                                 && zone->parent != hub.parent;
        if (!isModelsOwn) {
            design = rules::addDnsLink(referenceTo(*zone), spoke)(design);
            linked << zone->name.text.toLower();
        }
    }
    if (linked.isEmpty())
        return;
    work.take(design);
    work.say(Tr::tr("It is linked to %n private DNS zone(s).", nullptr, int(linked.size())));
}

} // namespace

Result<Addition> addSpoke(const Network &network, ResourceId hubId)
{
    const auto *hub = network.findAs<Vnet>(hubId);
    if (!hub)
        return Error::refused(Tr::tr("A spoke needs a hub. Add a virtual network first."));
    const Vnet *model = modelSpokeOf(*hub);
    const Result<net::Prefix> range = drawing::freeNetworkRange(network, lengthForSpoke(model));
    if (!range)
        return range.error();

    Work work(network);
    const ResourceId id = addSpokeVnet(work, *hub, model, *range);
    const auto &spoke = work.latest<Vnet>(id);
    work.say(Tr::tr("Added “%1” (%2) with a subnet, peered both ways with “%3”.")
                 .arg(spoke.name.text, range->toString(), hub->name.text));

    const Network withVnet = work.network();
    drawing::Draft draft(withVnet, &spoke);
    const Result<ResourceId> subnet = drawing::carveSubnet(
        draft, spoke, "nodes", std::max(planning::usualSubnetLength, range->length() + 1),
        planning::smallestSubnetLength);
    if (!subnet)
        return subnet.error();
    work.take(draft.design());

    peerSpoke(work, spoke, *hub, model);
    routeSpoke(work, work.latest<Subnet>(*subnet), *hub, model);
    if (model)
        routeHubToSpoke(work, spoke, *hub, *model);
    linkSpokeToZones(work, spoke, *hub, model);
    work.mend({"peering-forwarding"});
    return work.finish(Tr::tr("Add a spoke to “%1”").arg(hub->name.text), id);
}

} // namespace netloom::operations
