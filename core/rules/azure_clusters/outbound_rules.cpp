// How AKS clusters reach the internet through a NAT gateway or a load balancer.

#include "core/analysis/capacity.h"
#include "core/analysis/cluster_flows.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure/outbound_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"
#include "core/rules/stranded_clusters.h"

#include <algorithm>

namespace netloom::rules {
namespace {

constexpr quint64 snatPortsOfAddress = 64000;
constexpr quint64 snatPortStep = 8;

QList<const Subnet *> leavingSubnetsOf(const AksCluster &cluster)
{
    return flows::nodeSubnetsOf(cluster) + flows::podSubnetsOf(cluster);
}

Remedy switchOutboundType(const AksCluster &cluster, const QString &type)
{
    return Remedy(Tr::tr("Use outbound type %1").arg(type), Impact::Disruptive)
        .set(cluster, keys::outboundType, type);
}

Remedies switchToOwnGateway(const Network &network, const AksCluster &cluster)
{
    const QList<const Subnet *> subnets = leavingSubnetsOf(cluster);
    const auto isUsable = [](const Subnet *subnet) {
        return !subnet->natGateway || !lacksPublicAddress(*subnet->natGateway);
    };
    Remedy remedy = switchOutboundType(cluster, "userAssignedNATGateway");
    return {attachNatGateway(remedy, network, subnets).onlyIf(std::ranges::all_of(subnets, isUsable))};
}

void checkSubnetsHaveGateways(const AksCluster &cluster, Report &report)
{
    if (!cluster.outboundType.is(u"userAssignedNATGateway"))
        return;
    if (capacity::usesManagedVnet(cluster)) {
        report
            .error(
                {cluster, keys::outboundType},
                Tr::tr("Cluster %1 leaves by your own NAT gateway, but has no subnet to attach one to. AKS "
                       "refuses to create it.")
                    .arg(cluster.name.text))
            .offer(switchOutboundType(cluster, "managedNATGateway"));
    }
    QList<const Subnet *> subnets = leavingSubnetsOf(cluster);
    subnets.removeIf([](const Subnet *subnet) { return !subnet->isDesigned() && !subnet->natGateway; });
    for (const Subnet *subnet : std::as_const(subnets)) {
        if (subnet->natGateway.isGiven)
            continue;
        if (mayExistAlready(*subnet)) {
            report.note(
                {cluster, keys::outboundType},
                Tr::tr(
                    "Cluster %1 leaves by your own NAT gateway, so subnet %2 must exist already, with one. CAPZ attaches none.")
                    .arg(cluster.name.text, subnet->name.text));
            continue;
        }
        report
            .error({*subnet, keys::natGateway},
                   Tr::tr("Cluster %1 leaves by your own NAT gateway, but subnet %2 has none. AKS refuses to "
                          "use the subnet.")
                       .arg(cluster.name.text, subnet->name.text))
            .search([&] {
                Remedy remedy(Tr::tr("Attach a NAT gateway"), Impact::Disruptive);
                return Remedies{attachNatGateway(remedy, report.network(), subnets)};
            })
            .settle({*subnet, keys::natGateway});
    }
}

void checkClusterGatewayHasAddress(const NatGateway &gateway, Report &report)
{
    const AksCluster *cluster = lacksPublicAddress(gateway) ? clusterLeavingBy(gateway) : nullptr;
    if (!cluster)
        return;
    report
        .error({gateway, keys::publicIps},
               Tr::tr("NAT gateway %1 has no public IP, so AKS refuses cluster %2, which leaves by it.")
                   .arg(gateway.name.text, cluster->name.text))
        .offer(Remedy(Tr::tr("Add a public IP"), Impact::Safe)
                   .createFor({&gateway}, keys::publicIps, newPublicIp(gateway)));
}

void checkManagedOutbound(const AksCluster &cluster, Report &report)
{
    const bool isBlocked = cluster.outboundType.is(u"block");
    const auto hasSubnet = [](const NodePool *pool) { return pool->subnet.isGiven; };
    if ((!isBlocked && !cluster.outboundType.is(u"managedNATGateway"))
        || (!cluster.isManagedControlPlane && std::ranges::none_of(cluster.pools, hasSubnet)))
        return;
    report
        .error(
            {cluster, keys::outboundType},
            Tr::tr("Cluster %1 is in your own subnet, but AKS takes outbound type %2 only in a vnet that it "
                   "manages.")
                .arg(cluster.name.text, cluster.outboundType.text))
        .search([&] {
            if (standsInCapzObject(cluster))
                return Remedies{switchOutboundType(cluster, "loadBalancer")};
            return isBlocked ? Remedies{switchOutboundType(cluster, "none")}
                             : switchToOwnGateway(report.network(), cluster);
        });
}

const Route *defaultRouteOf(const Subnet *subnet)
{
    return subnet->routeTable ? subnet->routeTable->defaultRoute() : nullptr;
}

Remedy switchToOwnRoutes(const AksCluster &cluster)
{
    const auto hasPublicIps = [](const NodePool *pool) { return isOn(pool->hasNodePublicIps); };
    return switchOutboundType(cluster, "userDefinedRouting")
        .onlyIf(std::ranges::all_of(flows::nodeSubnetsOf(cluster), leadsToFirewall, defaultRouteOf)
                && std::ranges::none_of(flows::nodeSubnetsOf(cluster), isCutOffFromFirewall)
                && !cluster.hasLoadBalancerProfile && std::ranges::none_of(cluster.pools, hasPublicIps));
}

void checkLoadBalancerIsTheWayOut(const AksCluster &cluster, Report &report)
{
    if (!isStated(cluster, cluster.outboundType) || !cluster.outboundType.is(u"loadBalancer"))
        return;
    const QList<const Subnet *> subnets = flows::nodeSubnetsOf(cluster);
    for (const Subnet *subnet : subnets) {
        const Route *route = defaultRouteOf(subnet);
        if (!route || !route->nextHop.is(u"VirtualAppliance"))
            continue;
        report
            .warning(
                {cluster, keys::outboundType},
                Tr::tr("Cluster %1 is set to leave by its load balancer, but route %2 sends the traffic of "
                       "subnet %3 to an appliance. Replies from public services go that way too, and are "
                       "lost.")
                    .arg(cluster.name.text, route->name.text, subnet->name.text))
            .search([&] { return Remedies{switchToOwnRoutes(cluster)}; });
        return;
    }
    for (const Subnet *subnet : subnets) {
        if (!subnet->natGateway)
            continue;
        report
            .warning({cluster, keys::outboundType},
                     Tr::tr("Cluster %1 is set to leave by its load balancer, but NAT gateway %2 takes the "
                            "traffic of subnet %3 instead, and AKS may refuse that.")
                         .arg(cluster.name.text, subnet->natGateway->name.text, subnet->name.text))
            .search([&] { return switchToOwnGateway(report.network(), cluster); });
        return;
    }
}

std::optional<quint64> outboundAddressCount(const AksCluster &cluster)
{
    quint64 count = cluster.outboundIps.size();
    for (const Ref<PublicIpPrefix> &prefix : cluster.outboundIpPrefixes) {
        if (!prefix || !prefix->length.value || !isStated(*prefix, prefix->length))
            return std::nullopt;
        count += prefix->addressCount();
    }
    if (count > 0)
        return count;
    const Reading<int> &managed = cluster.managedOutboundIps;
    if (managed.isEmpty())
        return 1;
    if (managed.value.value_or(0) <= 0 || !isStated(cluster, managed))
        return std::nullopt;
    return *managed.value;
}

void checkSnatPorts(const AksCluster &cluster, Report &report)
{
    if (!cluster.outboundType.is(u"loadBalancer") || cluster.outboundPorts.value.value_or(0) <= 0)
        return;
    const quint64 ports = *cluster.outboundPorts.value;
    const capacity::Nodes nodes = capacity::nodesOf(cluster);
    const std::optional<quint64> addresses = outboundAddressCount(cluster);
    const quint64 available = addresses.value_or(0) * snatPortsOfAddress;
    const quint64 most = addresses && nodes.withSurge() > 0 ? available / nodes.withSurge() : ports;
    const quint64 fitting = std::min(ports, most) / snatPortStep * snatPortStep;
    if (fitting == ports)
        return;

    const QString message =
        ports > most
            ? Tr::tr("In cluster %1, %2 nodes plus %3 surge, at %4 outbound ports each, need %5 ports; its "
                     "outbound IPs have %6.")
                  .arg(cluster.name.text, groupedNumber(nodes.peak), groupedNumber(nodes.surge),
                       groupedNumber(ports), groupedNumber(ports * nodes.withSurge()),
                       groupedNumber(available))
            : Tr::tr("Cluster %1 gives each node %2 outbound ports, and AKS takes only a multiple of 8.")
                  .arg(cluster.name.text, groupedNumber(ports));
    report.error({cluster, keys::outboundPorts}, message)
        .offer(Remedy(Tr::tr("Use %1 ports").arg(groupedNumber(fitting)), Impact::Disruptive)
                   .set(cluster, keys::outboundPorts, Value::integer(static_cast<int>(fitting))));
}

void checkLoadBalancerSku(const AksCluster &cluster, Report &report)
{
    if (!cluster.isDesigned() || !cluster.loadBalancerSku.is(u"basic"))
        return;
    report
        .error({cluster, keys::loadBalancerSku},
               Tr::tr("Cluster %1 asks for a Basic load balancer, which AKS has not supported since 30 "
                      "September 2025.")
                   .arg(cluster.name.text))
        .offer(Remedy(Tr::tr("Use standard"), Impact::Disruptive)
                   .set(cluster, keys::loadBalancerSku, "standard"));
}

} // namespace

QList<Rule> outboundRules()
{
    return {
        {"aks-nat-missing",
         Severity::Error,
         Tr::tr("With userAssignedNATGateway, a node or pod subnet has no gateway with a public IP."),
         {checkSubnetsHaveGateways, checkClusterGatewayHasAddress}},
        {"aks-managed-nat-own-vnet",
         Severity::Error,
         Tr::tr("A cluster in your own subnet has the outbound type managedNATGateway or block."),
         {checkManagedOutbound}},
        {"aks-outbound-overridden",
         Severity::Warning,
         Tr::tr("With loadBalancer, a node subnet has a NAT gateway or sends 0.0.0.0/0 to an appliance."),
         {checkLoadBalancerIsTheWayOut}},
        {"aks-snat-ports",
         Severity::Error,
         Tr::tr("The outbound ports of each node are no multiple of 8, or too many for peak and surge."),
         {checkSnatPorts}},
        {"aks-basic-lb",
         Severity::Error,
         Tr::tr("A cluster asks for a Basic load balancer."),
         {checkLoadBalancerSku}},
    };
}

} // namespace netloom::rules
