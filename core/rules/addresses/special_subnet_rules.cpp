// Subnets that Azure sets aside for its gateways, firewall and route server.

#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

void checkGatewayAttachments(const Subnet &subnet, Report &report)
{
    if (!subnet.name.is(azure::gatewaySubnetName))
        return;
    if (subnet.securityGroup) {
        report
            .error({subnet, keys::securityGroup}, Tr::tr("Azure refuses security group %1 on GatewaySubnet.")
                                                      .arg(subnet.securityGroup->name.text))
            .offer(detach(subnet, keys::securityGroup, Impact::Safe));
    }
    if (subnet.natGateway) {
        report
            .error({subnet, keys::natGateway},
                   Tr::tr("Azure refuses NAT gateway %1 on GatewaySubnet.").arg(subnet.natGateway->name.text))
            .offer(detach(subnet, keys::natGateway, Impact::Safe));
    }
}

void checkGatewayRoutes(const Subnet &subnet, Report &report)
{
    if (!subnet.name.is(azure::gatewaySubnetName) || !subnet.routeTable)
        return;
    const RouteTable &table = *subnet.routeTable;
    const Route *defaultRoute = table.defaultRoute();
    if (!defaultRoute && !isOn(table.disablesBgpPropagation))
        return;

    Remedy mend(defaultRoute ? Tr::tr("Remove route %1").arg(defaultRoute->name.text)
                             : Tr::tr("Keep gateway routes"),
                Impact::Disruptive);
    for (const Route *route : table.routes) {
        if (route->destination.value == spaces::allIPv4())
            mend.remove(*route);
    }
    if (isOn(table.disablesBgpPropagation))
        mend.set(table, keys::disableBgpPropagation, {});
    mend.onlyIf(table.users.size() == 1);
    const QString message =
        defaultRoute
            ? Tr::tr(
                  "Route table %1 gives GatewaySubnet a route for 0.0.0.0/0, which stops the gateway working.")
            : Tr::tr(
                  "Route table %1 hides gateway routes from GatewaySubnet, which stops the gateway working.");
    report.warning({subnet, keys::routeTable}, message.arg(table.name.text))
        .offer(mend)
        .offer(
            detach(subnet, keys::routeTable, mend.isPossible() ? Impact::NeedsChoice : Impact::Disruptive));
}

void checkFirewallRoutes(const Subnet &subnet, Report &report)
{
    if (!subnet.name.is(azure::firewallSubnetName) || !subnet.routeTable || !subnet.routeTable->isDesigned())
        return;
    // With a management subnet, the firewall is set up for forced tunnelling.
    if (!subnet.vnet || !subnet.vnet->isDesigned()
        || subnet.vnet->subnetNamed(azure::firewallManagementSubnetName))
        return;
    const RouteTable &table = *subnet.routeTable;
    const auto couldLeadOut = [](const Route *route) {
        return (route->destination.isSymbolic || route->destination.value == spaces::allIPv4())
               && (route->nextHop.isSymbolic || route->nextHop.is(u"Internet"));
    };
    if (std::ranges::any_of(table.routes, couldLeadOut))
        return;
    report
        .warning(
            {subnet, keys::routeTable},
            Tr::tr(
                "Route table %1 does not send 0.0.0.0/0 to the internet, which Azure Firewall requires of its subnet.")
                .arg(table.name.text))
        .offer(Remedy(Tr::tr("Add a route to the internet"), Impact::Disruptive)
                   .create(newChild(table, kinds::route(), "internet",
                                    {{keys::to, "0.0.0.0/0"}, {keys::nextHop, "Internet"}}))
                   .onlyIf(!table.defaultRoute() && table.users.size() == 1))
        .offer(detach(subnet, keys::routeTable, Impact::NeedsChoice));
}

void checkSpecialSize(const Subnet &subnet, Report &report)
{
    if (subnet.name.is(azure::bastionSubnetName))
        return;
    const int longest = longestLengthFor(subnet);
    for (const Range &range : subnet.ranges) {
        if (!range.value || !range.value->isIPv4() || range.value->length() <= longest
            || !planning::isLegalSubnetSize(*range.value))
            continue;
        report
            .warning({subnet, keys::addresses, range.index},
                     Tr::tr("%1 is too small for %2, which should be a /%3 or larger.")
                         .arg(range.text, subnet.name.text, QString::number(longest)))
            .search([&] { return Remedies{SubnetRoom(subnet, range.index).resize(*range.value, longest)}; });
    }
}

void checkSpecialAttachments(const Subnet &subnet, Report &report)
{
    const auto refuse = [&](const QString &key, const Element &attachment) {
        report
            .warning({subnet, key},
                     Tr::tr("Azure does not support %1 on %2.").arg(attachment.label, subnet.name.text))
            .offer(detach(subnet, key, Impact::Disruptive));
    };
    const bool isRouteServer = subnet.name.is(azure::routeServerSubnetName);
    const bool isFirewall =
        subnet.name.is(azure::firewallSubnetName) || subnet.name.is(azure::firewallManagementSubnetName);
    if (subnet.securityGroup && (isRouteServer || isFirewall))
        refuse(keys::securityGroup, *subnet.securityGroup);
    if (subnet.routeTable && isRouteServer)
        refuse(keys::routeTable, *subnet.routeTable);
}

Remedies otherSubnetsFor(const Element &user, const QString &key, const Subnet &special)
{
    Remedies remedies;
    for (const Subnet *subnet : special.vnet ? special.vnet->subnets : QList<const Subnet *>()) {
        if (remedies.size() < mostChoices && canRefer(user, *subnet))
            remedies << Remedy(Tr::tr("Use %1").arg(subnet->name.text), Impact::NeedsChoice)
                            .set(user, key, referenceTo(*subnet));
    }
    return remedies;
}

void checkSpecialTenants(const Element &element, Report &report)
{
    if (element.as<Grant>()
        || (element.kind->layer != Kind::Layer::Cluster && !element.as<PrivateEndpoint>()))
        return;
    for (const Link &link : element.links) {
        const auto *subnet = link.target ? link.target->as<Subnet>() : nullptr;
        if (!subnet || !azure::isSpecialSubnetName(subnet->name.text))
            continue;
        report
            .warning({element, link.key}, Tr::tr("%1 uses %2, which Azure sets aside for its own service.")
                                              .arg(element.label, subnet->name.text))
            .search([&] { return otherSubnetsFor(element, link.key, *subnet); });
    }
}

} // namespace

QList<Rule> specialSubnetRules()
{
    return {
        {"gateway-subnet-nsg",
         Severity::Error,
         Tr::tr("GatewaySubnet has a security group or a NAT gateway."),
         {checkGatewayAttachments}},
        {"gateway-subnet-route",
         Severity::Warning,
         Tr::tr("GatewaySubnet's route table holds 0.0.0.0/0, or ignores gateway routes."),
         {checkGatewayRoutes}},
        {"firewall-subnet-route",
         Severity::Warning,
         Tr::tr(
             "AzureFirewallSubnet's route table does not send 0.0.0.0/0 to the internet, and the firewall is not set "
             "up for forced tunnelling."),
         {checkFirewallRoutes}},
        {"special-subnet",
         Severity::Warning,
         Tr::tr(
             "A subnet that Azure sets aside for a service is too small, has an attachment that the service does not "
             "support, or holds part of a cluster or a private endpoint."),
         {checkSpecialSize, checkSpecialAttachments, checkSpecialTenants}},
    };
}

} // namespace netloom::rules
