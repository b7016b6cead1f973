// Routes, each by itself and within its table.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/service_tags.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/aws/checks.h"
#include "core/rules/azure/appliances.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

Remedy removeRoute(const Route &route, Impact impact)
{
    return Remedy(Tr::tr("Remove route %1").arg(route.name.text), impact).remove(route);
}

/// The address that Azure Firewall takes, in the table's first vnet or a peer of that.
std::optional<net::Address> firewallAddressFor(const RouteTable *table)
{
    const Subnet *user = table ? table->usersOfType<Subnet>().value(0) : nullptr;
    if (!user || !user->vnet)
        return std::nullopt;
    for (const Vnet *vnet : QList{user->vnet} + user->vnet->peers()) {
        const Subnet *subnet = vnet->subnetNamed(azure::firewallSubnetName);
        if (subnet && areAllKnown(subnet->ranges))
            return planning::firstUsableAddress(*subnet->ranges.first().value);
    }
    return std::nullopt;
}

Remedies useDrawnAppliance(const Route &route)
{
    const QList<const Subnet *> subnets =
        route.table ? route.table->usersOfType<Subnet>() : QList<const Subnet *>();
    const net::Family family = route.destination.value.value_or(spaces::allIPv4()).family();
    const QList<const Appliance *> appliances = appliancesReachedBy(subnets, family);
    Remedies remedies;
    for (const Appliance *appliance : appliances.mid(0, mostChoices)) {
        const Reading<net::Address> &address = appliance->privateAddress;
        Remedy remedy(Tr::tr("Use %1").arg(applianceText(appliance, address.text)),
                      appliances.size() == 1 ? Impact::Safe : Impact::NeedsChoice);
        remedy.set(route, keys::via, typedValue(*appliance, keys::address));
        remedies << acceptRepliesVia(remedy, subnets, *address.value);
    }
    return remedies;
}

Remedies suggestAppliance(const Route &route)
{
    const auto use = [&](net::Address address, Impact impact) {
        return Remedies{Remedy(Tr::tr("Use %1").arg(address.toString()), impact)
                            .set(route, keys::via, address.toString())};
    };
    if (const auto prefix = net::Prefix::parse(route.via.text); prefix && prefix->size() == 1)
        return use(prefix->first(), Impact::Safe);
    if (Remedies drawn = useDrawnAppliance(route); !drawn.isEmpty())
        return drawn;
    if (const std::optional<net::Address> firewall = firewallAddressFor(route.table))
        return use(*firewall, Impact::NeedsChoice);
    return {};
}

void checkApplianceAddress(const Route &route, Report &report)
{
    if (!route.nextHop.is(u"VirtualAppliance") || route.via.value || route.via.isSymbolic
        || (route.via.isEmpty() && !route.isDesigned()))
        return;
    const QString message =
        route.via.isEmpty()
            ? Tr::tr("Route %1 leads to an appliance, but does not give its address.").arg(route.name.text)
            : Tr::tr("Route %1 leads to an appliance at “%2”, which is not an IP address.")
                  .arg(route.name.text, route.via.text);
    report.error({route, keys::via}, message).search([&] { return suggestAppliance(route); });
}

void checkNeedlessAddress(const Route &route, Report &report)
{
    static const QStringList otherHops{"Internet", "None", "VnetLocal", "VirtualNetworkGateway"};
    if (!route.via.isKnown() || !otherHops.contains(route.nextHop.text, Qt::CaseInsensitive))
        return;
    report
        .error({route, keys::via},
               Tr::tr("Route %1 gives the address %2, which Azure refuses with the next hop %3.")
                   .arg(route.name.text, route.via.text, route.nextHop.text))
        .offer(Remedy(Tr::tr("Clear the address"), Impact::Safe).set(route, keys::via, {}))
        .offer(Remedy(Tr::tr("Send it to the appliance at %1").arg(route.via.text), Impact::NeedsChoice)
                   .set(route, keys::nextHop, "VirtualAppliance")
                   .onlyIf(route.via.value.has_value()));
}

bool isPlatformPrefix(const std::optional<net::Prefix> &prefix)
{
    return prefix == spaces::platformAddress() || prefix == spaces::metadataAddress();
}

void checkDestination(const Route &route, Report &report)
{
    const Range &to = route.destination;
    if (isPlatformPrefix(to.value)) {
        report
            .error(
                {route, keys::to},
                Tr::tr(
                    "Azure refuses a route for %1. That platform address ignores routes, so it needs none.")
                    .arg(to.text))
            .offer(removeRoute(route, Impact::Safe));
        return;
    }
    if (!to.isMalformed() || net::Prefix::parseMasking(to.text) || security::isShapedLikeTag(to.text))
        return;
    report.error({route, keys::to},
                 Tr::tr("“%1” is neither a range, such as 10.0.0.0/16, nor a service tag.").arg(to.text));
    std::optional<net::Prefix> meant;
    if (const std::optional<net::Address> address = net::Address::parse(to.text))
        meant = address->bits == 0 ? net::Prefix(*address, 0) : net::Prefix::single(*address);
    else if (to.is(u"*"))
        meant = spaces::allIPv4();
    if (meant && !isPlatformPrefix(meant))
        report.offer(Remedy(Tr::tr("Use %1").arg(meant->toString()), Impact::Disruptive)
                         .set(route, keys::to, meant->toString()));
    report.offer(removeRoute(route, Impact::NeedsChoice));
}

void checkDuplicateRoutes(const RouteTable &table, Report &report)
{
    QHash<QString, const Route *> earlier;
    for (const Route *route : existingFirst(table.routes)) {
        const Range &to = route->destination;
        if (!to.value && !security::isShapedLikeTag(to.text))
            continue;
        const Route *&first = earlier[to.value ? to.value->toString() : to.text.toLower()];
        if (!first) {
            first = route;
            continue;
        }
        const bool isCopy = route->nextHop.is(first->nextHop.text) && route->via.is(first->via.text);
        report
            .warning({*route, keys::to},
                     Tr::tr("Routes %1 and %2 both have the destination %3, and a table takes only one.")
                         .arg(first->name.text, route->name.text, to.text))
            .offer(removeRoute(*route, isCopy ? Impact::Safe : Impact::NeedsChoice));
    }
}

void checkRouteFamily(const Route &route, Report &report)
{
    if (route.nextHop.is(u"VirtualAppliance") && route.destination.value && route.via.value
        && route.destination.value->family() != route.via.value->family) {
        report.warning({route, keys::via},
                       Tr::tr("The destination %1 and the next hop %2 are of different IP families.")
                           .arg(route.destination.text, route.via.text));
        report.settle({route, keys::via});
    }
}

} // namespace

QList<Rule> routeRules()
{
    return {
        {"route-next-hop-missing",
         Severity::Error,
         Tr::tr("A route to an appliance has no valid address for it."),
         {checkApplianceAddress}},
        {"route-next-hop-unexpected",
         Severity::Error,
         Tr::tr("A route has an appliance address, but another kind of next hop."),
         {checkNeedlessAddress}},
        {"route-prefix",
         Severity::Error,
         Tr::tr(
             "A destination is neither a range nor a service tag, or is one of the two platform addresses."),
         {checkDestination}},
        {"route-duplicate",
         Severity::Error,
         Tr::tr("Two routes of one table have the same destination. A warning in Azure."),
         {checkDuplicateRoutes, checkAwsRoutesUnique}},
        {"route-family",
         Severity::Warning,
         Tr::tr("A destination and its next hop are of different IP families."),
         {checkRouteFamily}},
    };
}

} // namespace netloom::rules
