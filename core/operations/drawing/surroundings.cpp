// Drawing what a design only reckons with: appliances, the routes through them, and ranges in use elsewhere.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/drawing/gestures.h"

namespace netloom::operations::drawing {
namespace {

constexpr int firewallSubnetLength = 26;

Status checkTakesAppliance(const Subnet &subnet)
{
    if (azure::isSpecialSubnetName(subnet.name.text) && !subnet.name.is(azure::firewallSubnetName))
        return Error::refused(
            Tr::tr("Azure keeps %1 for its own service, so it takes no appliance.").arg(subnet.name.text));
    if (!subnet.delegations.isEmpty()) {
        return Error::refused(Tr::tr("“%1” is delegated to %2, so it takes no appliance.")
                                  .arg(subnet.name.text, subnet.delegations.first().text));
    }
    return {};
}

Result<Addition> addApplianceTo(Draft &draft, const Subnet &subnet)
{
    if (const Status takes = checkTakesAppliance(subnet); !takes)
        return takes.error();
    const std::optional<net::Prefix> free =
        unusedAddressesOf(subnet).firstBlock(net::Family::IPv4, net::bitCount(net::Family::IPv4));
    if (!free)
        return Error::refused(Tr::tr("No IPv4 address of “%1” is known to be free.").arg(subnet.name.text));
    const QString address = free->first().toString();
    const Kind &kind = kinds::appliance();
    const ResourceId id = draft.addChild(subnet, kind, kind.suggestedName, {{keys::address, address}});
    return draft.finish(Tr::tr("Add appliance at %1").arg(address), id);
}

FieldValues defaultRouteThrough(const Appliance &appliance)
{
    return {{keys::to, spaces::allIPv4().toString()}, {keys::via, appliance.resource->value(keys::address)}};
}

Status checkHasAddress(const Appliance &appliance)
{
    if (appliance.privateAddress.isEmpty())
        return Error::refused(Tr::tr("Give “%1” its address first.").arg(appliance.name.text));
    return {};
}

} // namespace

Result<Addition> addAppliance(Draft &draft)
{
    if (const Subnet *subnet = around<Subnet>(draft.target()))
        return addApplianceTo(draft, *subnet);
    const Vnet *vnet = around<Vnet>(draft.target());
    if (!vnet)
        return Error::refused(Tr::tr("An appliance goes in a subnet or a virtual network."));
    if (const Subnet *subnet = vnet->subnetNamed(azure::firewallSubnetName))
        return addApplianceTo(draft, *subnet);

    const Result<ResourceId> carved =
        carveSubnet(draft, *vnet, azure::firewallSubnetName, firewallSubnetLength, firewallSubnetLength);
    if (!carved)
        return carved.error();
    // Someone else's firewall is already in its subnet.
    if (!vnet->isDesigned())
        draft.design().set(*carved, keys::existing, Value::boolean(true));
    const Network network = draft.resolved();
    return addApplianceTo(draft, *network.findAs<Subnet>(*carved));
}

Result<Addition> addExternalRange(Draft &draft)
{
    if (draft.target())
        return Error::refused(
            Tr::tr("A range in use elsewhere goes on the empty canvas, outside every group."));
    const std::optional<net::Prefix> range = unusedBlock(draft.network(), {}, planning::usualVnetLength);
    if (!range)
        return Error::refused(Tr::tr("The design leaves no private range free for another network."));

    const Kind &kind = kinds::externalRange();
    const ResourceId id =
        draft.design().add(kind, {},
                           {{keys::name, unusedName(draft.design(), kind, {}, kind.suggestedName)},
                            {keys::addresses, Value::textList({range->toString()})}});
    draft.placeAtDrop(id);
    return draft.finish(Tr::tr("Add range in use elsewhere"), id);
}

Result<Addition> addNote(Draft &draft)
{
    if (draft.target())
        return Error::refused(Tr::tr("A note goes on the empty canvas, outside every group."));
    const Kind &kind = kinds::note();
    const ResourceId id = draft.design().add(
        kind, {}, {{keys::name, unusedName(draft.design(), kind, {}, kind.suggestedName)}});
    draft.placeAtDrop(id);
    return draft.finish(Tr::tr("Add note"), id);
}

Result<Addition> refuseExpectation(Draft &)
{
    return Error::refused(Tr::tr("An expectation is not drawn. Trace the traffic, and save the trace."));
}

Result<Addition> addRouteTableFor(Draft &draft, const Appliance &appliance)
{
    if (const Status addressed = checkHasAddress(appliance); !addressed)
        return addressed.error();
    const Kind &kind = kinds::routeTable();
    const ResourceId id = draft.addBeside(&appliance, kind, nameAfter(appliance, kind.suggestedName));
    FieldValues values = defaultRouteThrough(appliance);
    values.insert(keys::name, "default");
    draft.design().add(kinds::route(), id, values);
    return draft.finish(Tr::tr("Add route table through “%1”").arg(appliance.name.text), id);
}

Result<Addition> routeThrough(Draft &draft, const RouteTable &table, const Appliance &appliance)
{
    const Route *present = table.defaultRoute();
    for (const Status &status : {checkHasAddress(appliance), present ? checkIsOurs(*present) : Status()}) {
        if (!status)
            return status.error();
    }
    if (appliance.subnet && appliance.subnet->routeTable.target == &table) {
        return Error::refused(Tr::tr("“%1” is on the subnet of “%2”, which would send its traffic to itself.")
                                  .arg(table.name.text, appliance.name.text));
    }
    if (present && present->nextHop.is(u"VirtualAppliance")
        && present->via.text == appliance.privateAddress.text)
        return Error::refused(
            Tr::tr("“%1” already leads through “%2”.").arg(table.name.text, appliance.name.text));

    const FieldValues values = defaultRouteThrough(appliance);
    const ResourceId id = present ? present->id : draft.addChild(table, kinds::route(), "default", values);
    if (present && !present->nextHop.is(u"VirtualAppliance"))
        draft.design().set(id, keys::nextHop, "VirtualAppliance");
    draft.design().set(id, keys::via, values.value(keys::via));
    routeClustersThrough(draft, table);
    return draft.finishIfSound(Tr::tr("Route “%1” through “%2”").arg(table.name.text, appliance.name.text),
                               id);
}

} // namespace netloom::operations::drawing
