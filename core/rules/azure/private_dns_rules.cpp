// Whether the name of a private endpoint's target resolves to the endpoint.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/private_dns_setup.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

/// The other clouds have other zones.
bool isInPublicCloud(const Element &element)
{
    static const QStringList otherClouds{"china", "usgov", "usdod", "usnat", "ussec"};
    return std::ranges::none_of(
        otherClouds, [&](const QString &start) { return element.location.text.startsWith(start); });
}

bool couldBeZone(const Ref<DnsZone> &zone, const QString &wanted)
{
    if (!zone || !zone->name.isKnown())
        return true;
    const QString name = zone->name.text.toLower();
    return name == wanted || name.endsWith(".cn") || name.endsWith(".us")
           || name.endsWith(".usgovcloudapi.net");
}

Remedy setUpDns(const Network &network, const PrivateEndpoint &endpoint)
{
    const Result<Edit> edit = addPrivateDns(network, endpoint);
    if (!edit || !isInPublicCloud(endpoint))
        return {};
    return Remedy(Tr::tr("Resolve it through %1").arg(endpoint.fittingZones().join(", ")), Impact::Disruptive)
        .edit(endpoint, *edit);
}

/// Whether the zone serves nothing but endpoints that need one of another name.
bool isOnlyUsedAs(const DnsZone &zone, const QString &wanted)
{
    return zone.isDesigned() && std::ranges::all_of(zone.users, [&](const Element *user) {
               const auto *group = user->as<DnsZoneGroup>();
               return group && group->endpoint && group->endpoint->fittingZones() == QStringList{wanted};
           });
}

Remedy renameZone(const Network &network, const DnsZone &zone, const QString &name)
{
    const auto isNamesake = [&](const DnsZone *other) { return other->name.is(name); };
    return Remedy(Tr::tr("Rename to %1").arg(name), Impact::Disruptive)
        .rename(zone, name)
        .onlyIf(std::ranges::none_of(network.all<DnsZone>(), isNamesake));
}

/// What isOnlyUsedAs() has answered, as many endpoints may share a zone.
using SoleUses = QHash<std::pair<const DnsZone *, QString>, std::optional<bool>>;

void checkZoneNamesOf(const DnsZoneGroup &group, SoleUses &soleUses, Report &report)
{
    if (!group.endpoint || group.zones.isEmpty() || !isInPublicCloud(*group.endpoint))
        return;
    for (const QString &wanted : group.endpoint->fittingZones()) {
        if (std::ranges::any_of(group.zones,
                                [&](const Ref<DnsZone> &zone) { return couldBeZone(zone, wanted); }))
            continue;
        const DnsZone &zone = *group.zones.first();
        std::optional<bool> &isSoleUse = soleUses[{&zone, wanted}];
        if (!isSoleUse)
            isSoleUse = isOnlyUsedAs(zone, wanted);
        const bool isMisnamed = group.zones.size() == 1 && *isSoleUse;
        if (isMisnamed && zone.users.first() != &group)
            return;
        report
            .warning(
                isMisnamed ? Place{zone, keys::name} : Place{group, keys::dnsZones},
                Tr::tr("The target of %1 resolves through %2, and not through %3, so clients go on getting "
                       "its public address.")
                    .arg(group.endpoint->name.text, wanted, zone.name.text))
            .search([&] {
                return Remedies{renameZone(report.network(), zone, wanted).onlyIf(isMisnamed),
                                setUpDns(report.network(), *group.endpoint)
                                    .onlyIf(!isMisnamed || zone.users.size() == 1)};
            });
        return;
    }
}

void checkZoneNames(const Network &network, Report &report)
{
    SoleUses soleUses;
    for (const DnsZoneGroup *group : network.all<DnsZoneGroup>())
        checkZoneNamesOf(*group, soleUses, report);
}

void checkZoneIsLinked(const DnsZone &zone, Report &report)
{
    if (!zone.isDesigned())
        return;
    QSet<const Vnet *> seen;
    for (const DnsLink *link : zone.vnetLinks)
        seen << link->vnet.target;
    for (const DnsZoneGroup *group : zone.usersOfType<DnsZoneGroup>()) {
        const Vnet *vnet =
            group->endpoint && group->endpoint->subnet ? group->endpoint->subnet->vnet : nullptr;
        if (!vnet || vnet->isOpaque() || !vnet->dnsServers.isEmpty() || seen.contains(vnet))
            continue;
        seen << vnet;
        const auto couldLeadThere = [&](const DnsLink *link) {
            return !link->vnet || !areDistinct(*link->vnet, *vnet);
        };
        if (std::ranges::any_of(zone.vnetLinks, couldLeadThere))
            continue;
        // Someone else's vnet may have DNS servers that the design does not show.
        report
            .add(vnet->isDesigned() ? Severity::Warning : Severity::Note, {zone},
                 Tr::tr("Zone %1 is not linked to %2, so Azure's DNS gives clients there the public address "
                        "and not that of endpoint %3. Peering does not carry zone links.")
                     .arg(zone.name.text, vnet->name.text, group->endpoint->name.text))
            .offer(Remedy(Tr::tr("Link it to %1").arg(vnet->name.text), Impact::Safe)
                       .edit(zone, addDnsLink(zone.id, *vnet))
                       .onlyIf(!dnsLinkFor(*vnet, zone.name.text)));
    }
}

void checkHasZoneGroup(const PrivateEndpoint &endpoint, Report &report)
{
    // A private link service has no name of Azure's to resolve.
    const auto hasParts = [](const PrivateEndpoint::Connection &each) { return !each.groupIds.isEmpty(); };
    if (!endpoint.isDesigned() || !endpoint.zoneGroups.isEmpty()
        || std::ranges::none_of(endpoint.connections, hasParts))
        return;
    report
        .note({endpoint},
              Tr::tr("%1 has no DNS zone group. Unless a policy adds one, its target's name goes on "
                     "resolving to the public address.")
                  .arg(endpoint.name.text))
        .search([&] {
            return Remedies{setUpDns(report.network(), endpoint).onlyIf(!standsInCapzObject(endpoint))};
        });
}

Remedy dropLink(const DnsLink &link, bool isRedundant)
{
    return Remedy(Tr::tr("Remove link %1").arg(link.name.text), Impact::Disruptive)
        .remove(link)
        .onlyIf(isRedundant || link.zone->users.isEmpty());
}

void reportSecondLink(const DnsLink &link, const DnsLink &earlier, Report &report)
{
    const bool isSameZone = !areDistinct(*link.zone, *earlier.zone);
    // name-duplicate speaks for two that Azure takes for one.
    if (link.zone == earlier.zone ? link.name.is(earlier.name.text)
                                  : link.zone->parent == earlier.zone->parent)
        return;
    const QString message =
        isSameZone
            ? Tr::tr("%1 is linked to zone %2 already, by %3.")
            : Tr::tr("%1 is linked to another zone called %2 already, by %3, and Azure refuses a second.");
    report
        .add(isSameZone ? Severity::Warning : Severity::Error, {link, keys::vnet},
             message.arg(link.vnet->name.text, link.zone->name.text, earlier.label))
        .offer(dropLink(link, isSameZone))
        .offer(dropLink(earlier, isSameZone));
}

void checkLinksOf(const Vnet &vnet, Report &report)
{
    QHash<QString, const DnsLink *> byZoneName;
    const DnsLink *registering = nullptr;
    for (const DnsLink *link : existingFirst(vnet.usersOfType<DnsLink>())) {
        if (!link->zone || link->zone->name.isEmpty())
            continue;
        const DnsLink *&earlier = byZoneName[link->zone->name.text.toLower()];
        if (earlier) {
            reportSecondLink(*link, *earlier, report);
            continue;
        }
        earlier = link;
        if (isOn(link->registers) && registering) {
            report
                .warning({*link, keys::registration},
                         Tr::tr("%1 registers its machines in %2 already, and can do so in one zone only.")
                             .arg(vnet.name.text, registering->zone->name.text))
                .offer(Remedy(Tr::tr("Turn registration off"), Impact::Disruptive)
                           .set(*link, keys::registration, Value::boolean(false)));
        } else if (isOn(link->registers)) {
            registering = link;
        }
    }
}

} // namespace

QList<Rule> privateDnsRules()
{
    return {
        {"private-dns-zone-name",
         Severity::Warning,
         Tr::tr("A private endpoint's zone group names no zone that fits its target."),
         {checkZoneNames}},
        {"private-dns-link-missing",
         Severity::Warning,
         Tr::tr(
             "A private endpoint's zone is not linked to its vnet, which uses Azure's DNS. A note for an existing vnet."),
         {checkZoneIsLinked}},
        {"private-endpoint-no-dns",
         Severity::Note,
         Tr::tr("A private endpoint for an Azure service has no DNS zone group."),
         {checkHasZoneGroup}},
        {"private-dns-link-duplicate",
         Severity::Error,
         Tr::tr("A vnet is linked to two zones of one name. A warning if it is linked twice to one zone, or "
                "registers its machines in two."),
         {checkLinksOf}},
    };
}

} // namespace netloom::rules
