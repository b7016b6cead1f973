// Drawing private endpoints and private DNS.

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/gestures.h"
#include "core/rules/azure/private_dns_setup.h"

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

constexpr int endpointSubnetLength = 27;

Status checkTakesEndpoint(const Subnet &subnet)
{
    if (azure::isSpecialSubnetName(subnet.name.text))
        return Error::refused(Tr::tr("Azure keeps %1 for its own service, so it takes no private endpoint.")
                                  .arg(subnet.name.text));
    if (!subnet.delegations.isEmpty()) {
        return Error::refused(Tr::tr("“%1” is delegated to %2, so it takes no private endpoint.")
                                  .arg(subnet.name.text, subnet.delegations.first().text));
    }
    return {};
}

/// The target if that is a subnet, or else the one where the vnet's endpoints are, or else a new one.
Result<Value> subnetForEndpoint(Draft &draft)
{
    if (const Subnet *subnet = around<Subnet>(draft.target())) {
        if (const Status takes = checkTakesEndpoint(*subnet); !takes)
            return takes.error();
        return referenceTo(*subnet);
    }
    const Vnet *vnet = around<Vnet>(draft.target());
    if (!vnet)
        return Error::refused(Tr::tr("A private endpoint goes in a subnet or a virtual network."));
    for (const Subnet *subnet : vnet->subnets) {
        if (!subnet->usersOfType<PrivateEndpoint>().isEmpty() && checkTakesEndpoint(*subnet))
            return referenceTo(*subnet);
    }
    const Result<ResourceId> carved =
        carveSubnet(draft, *vnet, "endpoints", endpointSubnetLength, planning::smallestSubnetLength);
    if (!carved)
        return carved.error();
    return Value(*carved);
}

Result<Addition> setUpDns(Draft &draft, const PrivateEndpoint &endpoint)
{
    const Result<Edit> edit = rules::addPrivateDns(draft.network(), endpoint);
    if (!edit)
        return edit.error();
    draft.apply(*edit);
    const ResourceId group = draft.design().children(endpoint.id).value(0, endpoint.id);
    return draft.finish(Tr::tr("Add private DNS for “%1”").arg(endpoint.name.text), group);
}

Error linkedError(const Vnet &vnet, const DnsZone &zone)
{
    return Error::refused(
        Tr::tr("“%1” is already linked to a zone called %2.").arg(vnet.name.text, zone.name.text));
}

ResourceId addLink(Draft &draft, const DnsZone &zone, const Vnet &vnet)
{
    const Kind &kind = kinds::dnsLink();
    return draft.addChild(zone, kind, nameAfter(vnet, kind.suggestedName), {{keys::vnet, referenceTo(vnet)}});
}

Status checkZoneFits(const DnsZone &zone, const PrivateEndpoint &endpoint)
{
    const QStringList fitting = endpoint.fittingZones();
    if (zone.name.isKnown() && !fitting.isEmpty() && !fitting.contains(zone.name.text, Qt::CaseInsensitive)) {
        return Error::refused(Tr::tr("The names of “%1” are in %2, and not in %3.")
                                  .arg(endpoint.name.text, fitting.join(", "), zone.name.text));
    }
    return endpoint.zoneGroups.isEmpty() ? Status() : checkIsOurs(*endpoint.zoneGroups.first());
}

} // namespace

Result<Addition> addPrivateEndpoint(Draft &draft)
{
    const Result<Value> subnet = subnetForEndpoint(draft);
    if (!subnet)
        return subnet.error();
    const Kind &kind = kinds::privateEndpoint();
    const ResourceId id = draft.addBeside(neighbourFor(around<Vnet>(draft.target())), kind,
                                          kind.suggestedName, {{keys::subnet, *subnet}});
    return draft.finish(Tr::tr("Add private endpoint"), id);
}

Result<Addition> addDnsZone(Draft &draft)
{
    if (const PrivateEndpoint *endpoint = around<PrivateEndpoint>(draft.target()))
        return setUpDns(draft, *endpoint);

    // A number goes in front, as the last label of a name should stay what it is.
    const Kind &kind = kinds::dnsZone();
    const QList<const DnsZone *> zones = draft.network().all<DnsZone>();
    QString name = kind.suggestedName;
    const auto isTaken = [&name](const DnsZone *zone) { return zone->name.is(name); };
    for (int number = 2; std::ranges::any_of(zones, isTaken); ++number)
        name = QString("zone%1.%2").arg(QString::number(number), kind.suggestedName);

    const ResourceId id = draft.addBeside(draft.target(), kind, name);
    const Vnet *vnet = around<Vnet>(draft.target());
    if (!vnet) {
        draft.placeAtDrop(id);
        return draft.finish(Tr::tr("Add private DNS zone"), id);
    }
    draft.design().add(
        kinds::dnsLink(), id,
        {{keys::name, nameAfter(*vnet, kinds::dnsLink().suggestedName)}, {keys::vnet, referenceTo(*vnet)}});
    return draft.finish(Tr::tr("Add private DNS zone linked to “%1”").arg(vnet->name.text), id);
}

Result<Addition> addDnsLink(Draft &draft)
{
    const DnsZone *zone = around<DnsZone>(draft.target());
    if (!zone)
        return Error::refused(Tr::tr("A link goes in a private DNS zone."));
    QList<const Vnet *> vnets = draft.network().all<Vnet>();
    vnets.removeIf([&](const Vnet *vnet) { return rules::dnsLinkFor(*vnet, zone->name.text) != nullptr; });
    if (vnets.isEmpty())
        return Error::refused(
            Tr::tr("The design has no virtual network left to link %1 to.").arg(zone->name.text));
    std::ranges::stable_partition(vnets, &Vnet::isDesigned);
    return linkZone(draft, *zone, *vnets.first());
}

Result<Addition> addDnsZoneGroup(Draft &draft)
{
    const PrivateEndpoint *endpoint = around<PrivateEndpoint>(draft.target());
    if (!endpoint)
        return Error::refused(Tr::tr("A zone group goes in a private endpoint."));
    if (!endpoint->zoneGroups.isEmpty())
        return Error::refused(
            Tr::tr("“%1” already has its zone group, and takes only one.").arg(endpoint->name.text));
    return setUpDns(draft, *endpoint);
}

Result<Addition> moveEndpoint(Draft &draft, const PrivateEndpoint &endpoint, const Subnet &subnet)
{
    if (endpoint.subnet.target == &subnet)
        return Error::refused(Tr::tr("“%1” is already in “%2”.").arg(endpoint.name.text, subnet.name.text));
    for (const Status &status :
         {checkIsOurs(endpoint), checkTakesEndpoint(subnet), checkSamePlace(endpoint, subnet)}) {
        if (!status)
            return status.error();
    }
    draft.design().set(endpoint.id, keys::subnet, referenceTo(subnet));
    return draft.finishIfSound(Tr::tr("Move “%1” to “%2”").arg(endpoint.name.text, subnet.name.text),
                               endpoint.id);
}

Result<Addition> linkZone(Draft &draft, const DnsZone &zone, const Vnet &vnet)
{
    if (rules::dnsLinkFor(vnet, zone.name.text))
        return linkedError(vnet, zone);
    const ResourceId id = addLink(draft, zone, vnet);
    return draft.finish(Tr::tr("Link %1 to “%2”").arg(zone.name.text, vnet.name.text), id);
}

Result<Addition> registerInZone(Draft &draft, const PrivateEndpoint &endpoint, const DnsZone &zone)
{
    if (const Status fits = checkZoneFits(zone, endpoint); !fits)
        return fits.error();
    if (const Vnet *vnet = endpoint.subnet ? endpoint.subnet->vnet : nullptr) {
        const DnsLink *link = rules::dnsLinkFor(*vnet, zone.name.text);
        if (link && link->zone != &zone)
            return linkedError(*vnet, zone);
        // A zone that is known only by its id may have the link already.
        if (!link && !zone.isOpaque())
            addLink(draft, zone, *vnet);
    }

    const Kind &kind = kinds::dnsZoneGroup();
    if (const DnsZoneGroup *group = endpoint.zoneGroups.value(0); !group)
        draft.addChild(endpoint, kind, kind.suggestedName,
                       {{keys::dnsZones, Value::list({referenceTo(zone)})}});
    else if (!zone.users.contains(group))
        draft.apply(edits::appendItem(group->id, keys::dnsZones, referenceTo(zone)));
    if (draft.design() == draft.network().design())
        return Error::refused(Tr::tr("“%1” is already in %2.").arg(endpoint.name.text, zone.name.text));
    return draft.finish(Tr::tr("Put “%1” in %2").arg(endpoint.name.text, zone.name.text), endpoint.id);
}

} // namespace netloom::operations::drawing
