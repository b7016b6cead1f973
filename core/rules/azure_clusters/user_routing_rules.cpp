// AKS clusters with the outbound type userDefinedRouting.

#include "core/analysis/capacity.h"
#include "core/analysis/cluster_flows.h"
#include "core/analysis/service_tags.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/appliances.h"
#include "core/rules/azure/outbound_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/linking.h"
#include "core/rules/rule.h"
#include "core/rules/stranded_clusters.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool routesItself(const AksCluster &cluster)
{
    return cluster.outboundType.is(u"userDefinedRouting");
}

Impact impactAmong(qsizetype answers)
{
    return answers == 1 ? Impact::Disruptive : Impact::NeedsChoice;
}

FieldValues defaultRouteVia(const QString &address)
{
    return {{keys::name, "default"},
            {keys::to, "0.0.0.0/0"},
            {keys::nextHop, "VirtualAppliance"},
            {keys::via, address}};
}

/// The tables that lead to a firewall: that of the cluster's other subnets, or else those that nothing uses.
QList<const RouteTable *> firewallTablesFor(const Network &network, const AksCluster &cluster)
{
    for (const Subnet *other : flows::nodeSubnetsOf(cluster)) {
        if (other->routeTable && leadsToFirewall(other->routeTable->defaultRoute()))
            return {other->routeTable.target};
    }
    QList<const RouteTable *> tables = network.all<RouteTable>();
    tables.removeIf([](const RouteTable *table) {
        return !table->usersOfType<Subnet>().isEmpty() || !leadsToFirewall(table->defaultRoute());
    });
    return tables;
}

Remedies giveFirewallTable(const Network &network, const AksCluster &cluster, const Subnet &subnet)
{
    Remedies remedies;
    QList<const RouteTable *> tables = firewallTablesFor(network, cluster);
    tables.removeIf([&](const RouteTable *table) { return !canRefer(subnet, *table); });
    for (const RouteTable *table : tables.mid(0, mostChoices)) {
        remedies << Remedy(Tr::tr("Attach %1").arg(table->name.text), impactAmong(tables.size()))
                        .set(subnet, keys::routeTable, referenceTo(*table));
        if (const std::optional<net::Address> via = table->defaultRoute()->via.value)
            acceptRepliesVia(remedies.last(), {&subnet}, *via);
    }
    const QList<const Appliance *> appliances =
        tables.isEmpty() ? appliancesReachedBy({&subnet}, net::Family::IPv4) : QList<const Appliance *>();
    for (const Appliance *appliance : appliances.mid(0, mostChoices)) {
        const Reading<net::Address> &address = appliance->privateAddress;
        remedies << Remedy(Tr::tr("Add a route table that leads to %1").arg(appliance->name.text),
                           impactAmong(appliances.size()))
                        .onlyIf(!subnet.vnet->location.isEmpty() && !subnet.vnet->isOpaque())
                        .createFor({&subnet}, keys::routeTable,
                                   newRouteTable(*subnet.vnet, {defaultRouteVia(address.text)}));
        acceptRepliesVia(remedies.last(), {&subnet}, *address.value);
    }
    for (Remedy &remedy : remedies)
        letKubenetUseTable(remedy, network, cluster);
    return remedies;
}

Remedy stopRoutingItself(const AksCluster &cluster)
{
    const QList<const Subnet *> subnets = flows::nodeSubnetsOf(cluster) + flows::podSubnetsOf(cluster);
    const auto hasGateway = [](const Subnet *subnet) {
        return subnet->natGateway && !lacksPublicAddress(*subnet->natGateway);
    };
    const bool hasGateways = !subnets.isEmpty() && std::ranges::all_of(subnets, hasGateway);
    const QString type = hasGateways ? QString("userAssignedNATGateway") : QString("loadBalancer");
    return Remedy(Tr::tr("Use outbound type %1").arg(type),
                  hasGateways ? Impact::Disruptive : Impact::NeedsChoice)
        .set(cluster, keys::outboundType, type);
}

void checkNodesHaveTables(const AksCluster &cluster, Report &report)
{
    if (!routesItself(cluster))
        return;
    if (capacity::usesManagedVnet(cluster)) {
        report
            .error({cluster, keys::outboundType},
                   Tr::tr("Cluster %1 leaves by its own routes, but has no subnet to attach them to. AKS "
                          "refuses to create it.")
                       .arg(cluster.name.text))
            .offer(stopRoutingItself(cluster));
    }
    for (const Subnet *subnet : flows::nodeSubnetsOf(cluster)) {
        if (!subnet->isDesigned() || subnet->routeTable.isGiven)
            continue;
        if (mayExistAlready(*subnet)) {
            report.note(
                {cluster, keys::outboundType},
                Tr::tr(
                    "Cluster %1 leaves by its own routes, so subnet %2 must exist already, with a route table. CAPZ attaches none.")
                    .arg(cluster.name.text, subnet->name.text));
            continue;
        }
        report
            .error(
                {*subnet, keys::routeTable},
                Tr::tr("Cluster %1 leaves by its own routes, but subnet %2 has no route table. AKS refuses "
                       "to put nodes there.")
                    .arg(cluster.name.text, subnet->name.text))
            .search([&] {
                return giveFirewallTable(report.network(), cluster, *subnet) << stopRoutingItself(cluster);
            })
            .settle({*subnet, keys::routeTable});
    }
}

/// The appliances that the table already uses, or else those that are drawn, with their names for a label.
std::map<net::Address, QString> firewallsFor(const RouteTable &table)
{
    const QList<const Subnet *> subnets = table.usersOfType<Subnet>();
    std::map<net::Address, QString> found;
    for (const Route *route : table.routes) {
        const std::optional<net::Address> via = route->via.value;
        const auto holdsIt = [&](const Subnet *subnet) { return subnet->space().contains(*via); };
        if (via && via->family == net::Family::IPv4 && std::ranges::none_of(subnets, holdsIt))
            found.emplace(*via, route->via.text);
    }
    const bool usesSome = !found.empty();
    for (const Appliance *appliance : appliancesReachedBy(subnets, net::Family::IPv4)) {
        const Reading<net::Address> &address = appliance->privateAddress;
        if (!usesSome || found.contains(*address.value))
            found[*address.value] = applianceText(appliance, address.text);
    }
    return found;
}

Remedies sendDefaultToFirewall(const RouteTable &table)
{
    const std::map<net::Address, QString> firewalls = firewallsFor(table);
    Remedies remedies;
    for (const auto &[address, name] : firewalls) {
        Remedy remedy(Tr::tr("Send 0.0.0.0/0 to %1").arg(name), impactAmong(std::ssize(firewalls)));
        if (const Route *route = table.defaultRoute())
            remedy.set(*route, keys::nextHop, "VirtualAppliance").set(*route, keys::via, address.toString());
        else
            remedy.create(newChild(table, kinds::route(), "default", defaultRouteVia(address.toString())));
        remedies << acceptRepliesVia(remedy, table.usersOfType<Subnet>(), address);
    }
    return remedies.mid(0, mostChoices);
}

void checkDefaultRouteTarget(const AksCluster &cluster, const Route &route, Report &report)
{
    if (!route.nextHop.is(u"Internet") && !route.nextHop.is(u"None") && !route.nextHop.is(u"VnetLocal"))
        return;
    report
        .error({route, keys::nextHop},
               Tr::tr("Route %1 sends 0.0.0.0/0 to %2, but cluster %3 leaves by its own routes, and AKS then "
                      "takes only an appliance or a gateway.")
                   .arg(route.name.text, route.nextHop.text, cluster.name.text))
        .search([&] { return sendDefaultToFirewall(*route.table); })
        .settle({route, keys::nextHop});
}

void reportNoDefaultRoute(const AksCluster &cluster, const RouteTable &table, Report &report)
{
    const auto isOtherRoute = [](const Route *route) {
        const std::optional<net::Prefix> masked = net::Prefix::parseMasking(route->destination.text);
        return route->destination.value || (masked && masked->length() > 0)
               || security::isShapedLikeTag(route->destination.text);
    };
    if (!table.isDesigned() || !std::ranges::all_of(table.routes, isOtherRoute))
        return;
    const bool mayLearnIt = cluster.isPrivate.value != false && !isOn(table.disablesBgpPropagation);
    const QString message =
        mayLearnIt ? Tr::tr("Route table %1 has no route for 0.0.0.0/0. Unless a gateway announces one, the "
                            "nodes of cluster %2 have no way out.")
                   : Tr::tr("Route table %1 has no route for 0.0.0.0/0, so AKS refuses cluster %2, which "
                            "leaves by its own routes.");
    report
        .add(mayLearnIt ? Severity::Warning : Severity::Error, {table, {}},
             message.arg(table.name.text, cluster.name.text))
        .search([&] { return sendDefaultToFirewall(table); });
}

void checkDefaultRoutes(const AksCluster &cluster, Report &report)
{
    if (!routesItself(cluster))
        return;
    QSet<const RouteTable *> seen{nullptr};
    for (const Subnet *subnet : flows::nodeSubnetsOf(cluster)) {
        const RouteTable *table = subnet->routeTable.target;
        if (seen.contains(table))
            continue;
        seen << table;
        if (const Route *route = table->defaultRoute())
            checkDefaultRouteTarget(cluster, *route, report);
        else
            reportNoDefaultRoute(cluster, *table, report);
    }
}

Remedies reachFirewall(const Network &network, const Stranding &stranding)
{
    if (const Peering *peering = stranding.oneWay) {
        // The nodes' own side must let in the replies that the firewall forwards.
        FieldValues values;
        if (peering->vnet != stranding.vnet)
            values.insert(keys::allowForwardedTraffic, Value::boolean(true));
        return {peerBack(*peering, values)};
    }
    const Route &route = *stranding.route;
    const QList<const Subnet *> subnets = route.table->usersOfType<Subnet>();
    Remedies remedies = peerWithHolder(network, route, *stranding.vnet);
    for (const Appliance *appliance : appliancesReachedBy(subnets, net::Family::IPv4)) {
        const Reading<net::Address> &address = appliance->privateAddress;
        Remedy remedy(Tr::tr("Send 0.0.0.0/0 to %1").arg(applianceText(appliance, address.text)),
                      Impact::NeedsChoice);
        remedies << acceptRepliesVia(remedy.set(route, keys::via, address.text), subnets, *address.value);
    }
    return remedies.mid(0, mostChoices);
}

void checkFirewallsReached(const Network &network, Report &report)
{
    for (const Stranding &stranding : report.strandings()) {
        const Route &route = *stranding.route;
        const Peering *peering = stranding.oneWay;
        const QString &cluster = stranding.cluster->name.text;
        const QString message =
            peering
                ? Tr::tr("The nodes of cluster %1 have no way out: they cannot reach their firewall at %2, "
                         "as %3 is peered with %4 but not the other way.")
                      .arg(cluster, route.via.text, peering->vnet->name.text, peering->remote->name.text)
                : Tr::tr("The nodes of cluster %1 have no way out: their firewall at %2 is in no subnet "
                         "of %3 or of a network peered with it.")
                      .arg(cluster, route.via.text, stranding.vnet->name.text);
        report.error({route, keys::via}, message).search([&] { return reachFirewall(network, stranding); });
    }
}

Remedy removeLoadBalancerProfile(const AksCluster &cluster)
{
    Remedy remedy(Tr::tr("Remove the load balancer's settings"), Impact::Safe);
    for (const QString &key :
         {keys::managedOutboundIps, keys::outboundPorts, keys::outboundIps, keys::outboundIpPrefixes})
        remedy.set(cluster, key, {});
    return remedy.onlyIf(cluster.keptSpec()[u"networkProfile"][u"loadBalancerProfile"].isEmpty());
}

void checkUserRoutingOptions(const AksCluster &cluster, Report &report)
{
    if (!routesItself(cluster))
        return;
    if (cluster.hasLoadBalancerProfile) {
        report
            .warning({cluster, keys::outboundType},
                     Tr::tr("Cluster %1 leaves by its own routes, so AKS may refuse its settings for an "
                            "outbound load balancer.")
                         .arg(cluster.name.text))
            .offer(removeLoadBalancerProfile(cluster));
    }
    for (const NodePool *pool : cluster.pools) {
        if (!isOn(pool->hasNodePublicIps))
            continue;
        report
            .warning(
                {*pool, keys::nodePublicIp},
                Tr::tr("Cluster %1 leaves by its own routes, so AKS may refuse public IPs on the nodes of "
                       "pool %2.")
                    .arg(cluster.name.text, pool->name.text))
            .offer(Remedy(Tr::tr("Turn node public IPs off"), Impact::Disruptive)
                       .set(*pool, keys::nodePublicIp, {}));
    }
}

} // namespace

QList<Rule> userRoutingRules()
{
    return {
        {"aks-udr-no-table",
         Severity::Error,
         Tr::tr("With userDefinedRouting, a node subnet has no route table, or there is no subnet."),
         {checkNodesHaveTables}},
        {"aks-udr-default-route",
         Severity::Error,
         Tr::tr(
             "With userDefinedRouting, 0.0.0.0/0 does not lead to a gateway, or to an appliance that the nodes can reach."),
         {checkDefaultRoutes, checkFirewallsReached}},
        {"aks-udr-options",
         Severity::Warning,
         Tr::tr("With userDefinedRouting, nodes have public IPs or the load balancer has outbound settings."),
         {checkUserRoutingOptions}},
    };
}

} // namespace netloom::rules
