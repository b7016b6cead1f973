#include "core/rules/azure/private_dns_setup.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/remedy.h"

namespace netloom::rules {
namespace {

const DnsZone *zoneListedBy(const PrivateEndpoint &endpoint, const QString &name)
{
    for (const DnsZoneGroup *group : endpoint.zoneGroups) {
        for (const Ref<DnsZone> &zone : group->zones) {
            if (zone && zone->name.is(name))
                return zone.target;
        }
    }
    return nullptr;
}

const DnsZone *zoneToReuse(const Network &network, const PrivateEndpoint &endpoint, const QString &name)
{
    if (const DnsLink *link = dnsLinkFor(*endpoint.subnet->vnet, name))
        return link->zone;
    const DnsZone *best = nullptr;
    for (const DnsZone *zone : network.all<DnsZone>()) {
        if (zone->name.is(name) && (!best || zone->parent == endpoint.parent))
            best = zone;
    }
    return best;
}

void addLinkTo(Design &design, const Value &zone, const Value &vnet, const QString &name)
{
    addNamed(design, kinds::dnsLink(), zone, name, {{keys::vnet, vnet}});
}

QString linkNameFor(const Vnet &vnet)
{
    return vnet.isOpaque() ? vnet.name.text : vnet.resource->name();
}

/// An endpoint takes one zone group.
Design withZoneListed(Design design, ResourceId endpoint, const Value &zone)
{
    const Kind &kind = kinds::dnsZoneGroup();
    for (const ResourceId child : design.children(endpoint)) {
        if (design[child].kind == &kind)
            return edits::appendItem(child, keys::dnsZones, zone)(design);
    }
    design.add(kind, endpoint, {{keys::name, kind.suggestedName}, {keys::dnsZones, Value::list({zone})}});
    return design;
}

Edit addLinkedZone(const PrivateEndpoint &endpoint, const QString &name)
{
    const Vnet &vnet = *endpoint.subnet->vnet;
    return [id = endpoint.id, name, target = referenceTo(vnet), linkName = linkNameFor(vnet)](Design design) {
        const Value group = design[id].owner;
        const ResourceId zone = design.add(kinds::dnsZone(), group, {{keys::name, name}});
        addLinkTo(design, zone, target, linkName);
        return withZoneListed(std::move(design), id, zone);
    };
}

QList<Edit> stepsForZone(const Network &network, const PrivateEndpoint &endpoint, const QString &name)
{
    const DnsZone *listed = zoneListedBy(endpoint, name);
    const DnsZone *zone = listed ? listed : zoneToReuse(network, endpoint, name);
    if (!zone)
        return {addLinkedZone(endpoint, name)};

    QList<Edit> steps;
    const Vnet &vnet = *endpoint.subnet->vnet;
    // A zone that is known only by its id may have the link already.
    if (!zone->isOpaque() && !dnsLinkFor(vnet, name))
        steps << addDnsLink(referenceTo(*zone), vnet);
    if (!listed) {
        steps << [id = endpoint.id, target = referenceTo(*zone)](Design design) {
            return withZoneListed(std::move(design), id, target);
        };
    }
    return steps;
}

} // namespace

const DnsLink *dnsLinkFor(const Vnet &vnet, const QString &zoneName)
{
    for (const DnsLink *link : vnet.usersOfType<DnsLink>()) {
        if (link->zone && link->zone->name.is(zoneName))
            return link;
    }
    return nullptr;
}

Edit addDnsLink(const Value &zone, const Vnet &vnet)
{
    return [zone, target = referenceTo(vnet), name = linkNameFor(vnet)](Design design) {
        addLinkTo(design, zone, target, name);
        return design;
    };
}

Result<Edit> addPrivateDns(const Network &network, const PrivateEndpoint &endpoint)
{
    const QString &name = endpoint.name.text;
    if (!endpoint.subnet || !endpoint.subnet->vnet)
        return Error::refused(Tr::tr("Put %1 in a subnet first, so that its zone can be linked.").arg(name));
    const QStringList zones = endpoint.fittingZones();
    if (zones.isEmpty()) {
        return Error::refused(
            Tr::tr(
                "Netloom knows no zone for %1. Give it a target and the part to reach, or add its zone by hand.")
                .arg(name));
    }
    if (!endpoint.zoneGroups.isEmpty() && !endpoint.zoneGroups.first()->isDesigned())
        return Error::refused(Tr::tr("The zone group of %1 is someone else's.").arg(name));

    QList<Edit> steps;
    for (const QString &zone : zones)
        steps += stepsForZone(network, endpoint, zone);
    if (steps.isEmpty())
        return Error::refused(Tr::tr("%1 has its DNS already.").arg(name));
    return edits::inOrder(steps);
}

} // namespace netloom::rules
