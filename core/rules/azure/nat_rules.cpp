// NAT gateways.

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure/outbound_fixes.h"
#include "core/rules/bounds.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

Remedy addGatewayFor(const Vnet &vnet, const NatGateway &shared)
{
    QList<const Element *> subnets;
    for (const Subnet *subnet : vnet.subnets) {
        if (subnet->natGateway.target == &shared)
            subnets << subnet;
    }
    return Remedy(Tr::tr("Add a NAT gateway for %1").arg(vnet.name.text), Impact::Disruptive)
        .createFor(subnets, keys::natGateway, newNatGateway(vnet))
        .onlyIf(!vnet.isOpaque() && !vnet.location.isEmpty());
}

void checkOneVnet(const NatGateway &gateway, Report &report)
{
    const Vnet *home = nullptr;
    QSet<const Vnet *> reported;
    for (const Subnet *subnet : existingFirst(gateway.usersOfType<Subnet>())) {
        if (!home)
            home = subnet->vnet;
        if (!subnet->vnet || reported.contains(subnet->vnet) || !areDistinct(*home, *subnet->vnet))
            continue;
        reported << subnet->vnet;
        report
            .error(
                {*subnet, keys::natGateway},
                Tr::tr("NAT gateway %1 serves %2 already, and cannot also serve %3. Each vnet needs its own.")
                    .arg(gateway.name.text, home->name.text, subnet->vnet->name.text))
            .offer(addGatewayFor(*subnet->vnet, gateway));
    }
}

void checkHasAddress(const NatGateway &gateway, Report &report)
{
    // aks-nat-missing speaks for a gateway that a cluster depends on.
    if (!lacksPublicAddress(gateway) || gateway.users.isEmpty() || clusterLeavingBy(gateway))
        return;
    report
        .warning({gateway, keys::publicIps},
                 Tr::tr("NAT gateway %1 has no public IP, so its subnets cannot reach the internet.")
                     .arg(gateway.name.text))
        .offer(Remedy(Tr::tr("Add a public IP"), Impact::Safe)
                   .createFor({&gateway}, keys::publicIps, newPublicIp(gateway)));
}

/// Empty if the gateway can use the address.
template<typename IpOrPrefix>
QString whyUnsuited(const NatGateway &gateway, const IpOrPrefix &ip)
{
    static const QStringList skus{"Basic", "Standard", "StandardV2"};
    // public-ip-basic speaks for a Basic address of our own.
    const bool hasSku = isStated(ip, ip.sku) && skus.contains(ip.sku.text, Qt::CaseInsensitive)
                        && !(ip.isDesigned() && ip.sku.is(u"Basic"));
    if (hasSku && !ip.sku.is(gateway.sku.text)) {
        return Tr::tr("NAT gateway %1 takes only %2 addresses, but %3 is %4.")
            .arg(gateway.name.text, gateway.sku.text, ip.name.text, ip.sku.text);
    }
    if (gateway.sku.is(u"Standard") && ip.version.is(u"IPv6"))
        return Tr::tr("NAT gateway %1 is Standard and takes only IPv4 addresses, but %2 is IPv6.")
            .arg(gateway.name.text, ip.name.text);
    return {};
}

void checkAddressesSuit(const NatGateway &gateway, Report &report)
{
    if (!isStated(gateway, gateway.sku) || !(gateway.sku.is(u"Standard") || gateway.sku.is(u"StandardV2")))
        return;
    for (qsizetype index = 0; index < gateway.publicIps.size(); ++index) {
        const Ref<PublicIp> &ip = gateway.publicIps[index];
        if (const QString message = ip ? whyUnsuited(gateway, *ip) : QString(); !message.isEmpty()) {
            report.error({gateway, keys::publicIps, index}, message)
                .offer(Remedy(Tr::tr("Replace it with a new public IP"), Impact::Disruptive)
                           .createFor({&gateway}, keys::publicIps, newPublicIp(gateway), index));
        }
    }
    for (qsizetype index = 0; index < gateway.publicIpPrefixes.size(); ++index) {
        const Ref<PublicIpPrefix> &prefix = gateway.publicIpPrefixes[index];
        if (const QString message = prefix ? whyUnsuited(gateway, *prefix) : QString(); !message.isEmpty()) {
            report.error({gateway, keys::publicIpPrefixes, index}, message)
                .offer(
                    Remedy(Tr::tr("Make %1 %2").arg(prefix->name.text, gateway.sku.text), Impact::Disruptive)
                        .set(*prefix, keys::sku, gateway.sku.text)
                        .onlyIf(prefix->users.size() == 1 && !prefix->version.is(u"IPv6")));
        }
    }

    const qsizetype count = gateway.publicIps.size() + gateway.addressesInPrefixes();
    if (gateway.sku.is(u"Standard") && count > NatGateway::mostAddresses) {
        report.error(gateway.publicIps.isEmpty() ? Place{gateway, keys::publicIpPrefixes}
                                                 : Place{gateway, keys::publicIps, NatGateway::mostAddresses},
                     Tr::tr("NAT gateway %1 has at least %2 addresses, and Azure takes 16.")
                         .arg(gateway.name.text, QString::number(count)));
    }
}

std::optional<Text> onlyZoneOf(const QList<Text> &zones)
{
    return zones.size() == 1 && zones.first().isKnown() ? std::optional(zones.first()) : std::nullopt;
}

void reportSeveralZones(const NatGateway &gateway, Report &report)
{
    QString zone = gateway.zones.first().text;
    for (const Ref<PublicIp> &ip : gateway.publicIps) {
        if (ip && onlyZoneOf(ip->zones))
            zone = ip->zones.first().text;
    }
    report
        .error({gateway, keys::zones},
               Tr::tr("NAT gateway %1 names %2 zones, but a Standard gateway runs in only one.")
                   .arg(gateway.name.text, QString::number(gateway.zones.size())))
        .offer(Remedy(Tr::tr("Keep zone %1").arg(zone), Impact::Disruptive)
                   .set(gateway, keys::zones, Value::textList({zone})));
}

void checkZones(const NatGateway &gateway, Report &report)
{
    if (!isStated(gateway, gateway.sku) || !gateway.sku.is(u"Standard"))
        return;
    if (gateway.zones.size() > 1)
        reportSeveralZones(gateway, report);
    const std::optional<Text> zone = onlyZoneOf(gateway.zones);
    for (qsizetype index = 0; zone && index < gateway.publicIps.size(); ++index) {
        const Ref<PublicIp> &ip = gateway.publicIps[index];
        const std::optional<Text> ipZone = ip ? onlyZoneOf(ip->zones) : std::nullopt;
        if (!ipZone || ipZone->is(zone->text))
            continue;
        report
            .warning({gateway, keys::publicIps, index},
                     Tr::tr("NAT gateway %1 is in zone %2, but its address %3 is in zone %4.")
                         .arg(gateway.name.text, zone->text, ip->name.text, ipZone->text))
            .offer(Remedy(Tr::tr("Move %1 to zone %2").arg(ip->name.text, zone->text), Impact::Disruptive)
                       .set(*ip, keys::zones, typedValue(gateway, keys::zones)));
    }
}

QString idleTimeoutMessage()
{
    return Tr::tr("%1 has an idle timeout of %2 minutes, and Azure takes from %3 to %4.");
}

void checkGatewayTimeout(const NatGateway &gateway, Report &report)
{
    checkBounds(Severity::Error, {gateway, keys::idleTimeout}, gateway.idleTimeout, {4, 120},
                idleTimeoutMessage(), report);
}

void checkAddressTimeout(const PublicIp &ip, Report &report)
{
    checkBounds(Severity::Warning, {ip, keys::idleTimeout}, ip.idleTimeout, {4, 30}, idleTimeoutMessage(),
                report);
}

void checkBypass(const Subnet &subnet, Report &report)
{
    const Route *route = subnet.natGateway && subnet.routeTable ? subnet.routeTable->defaultRoute() : nullptr;
    if (leadsToFirewall(route)) {
        report.note({subnet, keys::natGateway},
                    Tr::tr("Route %1 sends 0.0.0.0/0 to %2, which wins over NAT gateway %3.")
                        .arg(route->name.text, route->via.isEmpty() ? route->nextHop.text : route->via.text,
                             subnet.natGateway->name.text));
    }
}

} // namespace

QList<Rule> natRules()
{
    return {
        {"nat-multiple-vnets",
         Severity::Error,
         Tr::tr("One NAT gateway is on subnets of two vnets."),
         {checkOneVnet}},
        {"nat-no-ip",
         Severity::Warning,
         Tr::tr("An attached NAT gateway has no public IP or prefix."),
         {checkHasAddress}},
        {"nat-ip",
         Severity::Error,
         Tr::tr(
             "A NAT gateway has a public IP or prefix of another SKU, or a Standard one has an IPv6 address or more than 16."),
         {checkAddressesSuit}},
        {"nat-zones",
         Severity::Error,
         Tr::tr(
             "A Standard NAT gateway names several zones. A warning if it is in another zone than its public IP."),
         {checkZones}},
        {"nat-idle-timeout",
         Severity::Error,
         Tr::tr(
             "A NAT gateway's idle timeout is outside 4 to 120 minutes. A warning for a public IP's outside 4 to 30."),
         {checkGatewayTimeout, checkAddressTimeout}},
        {"nat-bypassed",
         Severity::Note,
         Tr::tr("A subnet with a NAT gateway also routes 0.0.0.0/0 to an appliance or gateway, which wins."),
         {checkBypass}},
    };
}

} // namespace netloom::rules
