// What must pass between a cluster's nodes and the world outside their network.

#include "core/analysis/address_spaces.h"
#include "core/analysis/cluster_flows.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/denials.h"
#include "core/rules/azure/obstacles.h"
#include "core/rules/capz_scope.h"
#include "core/rules/rule.h"
#include "core/trace/azure/shortcuts.h"

#include <algorithm>

namespace netloom::rules {
namespace {

security::Traffic httpsFrom(const net::PrefixSet &nodes, const security::Endpoint &destination)
{
    return {security::Protocol::Tcp,
            security::Endpoint::of(nodes),
            security::allPorts(),
            onlyIPv4(destination),
            {443, 443}};
}

security::Traffic probesTo(const net::PrefixSet &nodes)
{
    return {security::Protocol::Tcp, security::TagScope().endpointOf(security::loadBalancerTag),
            security::allPorts(), security::Endpoint::of(nodes), flows::probePorts()};
}

/// A security group, and the IPv4 addresses of one cluster's nodes that are under it.
struct GuardedNodes
{
    const SecurityGroup *group = nullptr;
    QList<const Subnet *> subnets;
    net::PrefixSet addresses;
};

QList<const Subnet *> machineSubnetsOf(const Element &cluster)
{
    if (const auto *selfManaged = cluster.as<KubeadmCluster>())
        return ignoresListedRules(*selfManaged) ? QList<const Subnet *>() : selfManaged->subnets();
    return flows::nodeSubnetsOf(*cluster.as<AksCluster>());
}

/// Only the groups that may deny the nodes' HTTPS to the internet, or inbound, the load balancer's probes.
QList<GuardedNodes> guardedNodesOf(const QList<const Subnet *> &subnets, security::Direction direction)
{
    QList<GuardedNodes> found;
    for (const Subnet *subnet : subnets) {
        if (!trace::hasDenials(*subnet, direction))
            continue;
        const net::PrefixSet addresses = subnet->space() & net::PrefixSet{spaces::allIPv4()};
        const security::Traffic traffic =
            direction == security::Direction::Inbound
                ? probesTo(addresses)
                : httpsFrom(addresses, {{}, spaces::publicSpace(), security::internetTag});
        if (addresses.isEmpty() || !trace::mayDeny(*subnet, direction, traffic))
            continue;
        auto nodes = std::ranges::find(found, subnet->securityGroup.target, &GuardedNodes::group);
        if (nodes == found.end())
            nodes = found.insert(found.cend(), GuardedNodes{subnet->securityGroup.target});
        nodes->subnets << subnet;
        nodes->addresses = nodes->addresses | addresses;
    }
    return found;
}

bool mayDoWithoutInternet(const Element &cluster)
{
    const auto *managed = cluster.as<AksCluster>();
    const Text type = cluster.text(keys::outboundType);
    const bool hasProxy =
        (managed && managed->hasHttpProxy) || !keptAt(cluster, "spec.httpProxyConfig").isEmpty();
    return hasProxy || type.isSymbolic || type.is(u"none") || type.is(u"block") || !cluster.isDesigned();
}

/// The images of a kubeadm cluster may hold all that it needs.
Severity severityOfIsolation(const Element &cluster, bool isFatal)
{
    if (!isFatal)
        return Severity::Note;
    return cluster.as<AksCluster>() ? Severity::Error : Severity::Warning;
}

bool isAllowedInPart(const security::Outcome &outcome)
{
    return std::ranges::any_of(
        outcome.deciders, [](const security::Entry *entry) { return entry->rule && entry->allows != false; });
}

/// The rule of the design that denies all that is left of the traffic's destination, if there is one.
const SecurityRule *blanketDenier(const security::Outcome &outcome, const security::Endpoint &destination)
{
    for (const security::Entry *entry : outcome.deciders) {
        const security::Endpoint &denied = entry->traffic.destination;
        if (entry->rule && entry->isSure && entry->allows == false
            && (security::tagIncludes(denied.tag, destination.tag)
                || denied.certain.contains(destination.possible)))
            return entry->rule;
    }
    return nullptr;
}

void checkGroupLetsNodesOut(const Element &cluster, const GuardedNodes &nodes,
                            const security::TagScope &scope, Report &report)
{
    const security::Evaluator evaluator(*nodes.group, security::Direction::Outbound, scope);
    // AKS's own hosts are in Azure, so denying that part of the internet is enough.
    for (const QString &tag : {security::internetTag, QString("AzureCloud")}) {
        const security::Traffic traffic = httpsFrom(nodes.addresses, scope.endpointOf(tag));
        const security::Outcome outcome = evaluator.evaluate(traffic);
        const SecurityRule *denier = blanketDenier(outcome, traffic.destination);
        if (!denier)
            continue;
        const bool isFatal = outcome.verdict == security::Verdict::Denied && !mayDoWithoutInternet(cluster);
        const QString message =
            isFatal
                ? Tr::tr("Rule %1 of security group %2 stops the nodes of cluster %3 from reaching the "
                         "internet on TCP 443, so they cannot join it.")
                : Tr::tr("Rule %1 of security group %2 limits where the nodes of cluster %3 can go on TCP "
                         "443. They must still reach Azure's hosts and registries, or mirrors of them.");
        Remedy remedy(Tr::tr("Allow TCP 443 to %1").arg(tag),
                      isFatal ? Impact::Disruptive : Impact::NeedsChoice);
        report
            .add(severityOfIsolation(cluster, isFatal), {*nodes.group, {}},
                 message.arg(denier->name.text, nodes.group->name.text, cluster.name.text))
            .offer(addOpenings(
                remedy, *nodes.group,
                {Opening::of("allow-nodes-https", security::Direction::Outbound, traffic, evaluator)}));
        return;
    }
}

void checkRoutesLetNodesOut(const Element &cluster, const routing::Evaluator &routes, Report &report)
{
    const net::PrefixSet internet = spaces::publicSpace() & net::PrefixSet{spaces::allIPv4()};
    // A service endpoint leads to one service, and not to the hosts that nodes need.
    const auto mayLeadOut = [](const routing::Entry *entry) {
        return entry->hop != routing::Hop::ServiceEndpoint && entry->hop != routing::Hop::Drop
               && (entry->origin != routing::Origin::System || entry->hop == routing::Hop::Internet);
    };
    QList<const Route *> dropping;
    net::PrefixSet dropped;
    bool hasExceptions = false;
    for (const routing::Part &part : routes.split(internet)) {
        hasExceptions =
            hasExceptions || mayLeadOut(part.route) || std::ranges::any_of(part.rivals, mayLeadOut);
        if (part.route->hop != routing::Hop::Drop || !part.route->userRoute())
            continue;
        dropped = dropped | part.destinations;
        if (!dropping.contains(part.route->userRoute()))
            dropping << part.route->userRoute();
    }
    // Dropping chosen ranges is a block list, and no mistake.
    if (dropped.ipv4Count() <= internet.ipv4Count() / 2)
        return;

    const Route &route = *dropping.constLast();
    const bool isFatal = !hasExceptions && !mayDoWithoutInternet(cluster);
    const QString message =
        isFatal
            ? Tr::tr("Route %1 drops what the nodes of cluster %2 send to the internet, so they cannot join "
                     "it.")
            : Tr::tr("Route %1 drops most of what the nodes of cluster %2 send to the internet. They must "
                     "still reach Azure's hosts and registries, or mirrors of them.");
    Remedy remedy(Tr::tr("Send %1 to the internet").arg(route.destination.text),
                  isFatal ? Impact::Disruptive : Impact::NeedsChoice);
    report
        .add(severityOfIsolation(cluster, isFatal), {route, keys::nextHop},
             message.arg(route.name.text, cluster.name.text))
        .offer(remedy.set(route, keys::nextHop, "Internet"));
    if (isFatal)
        report.settle({route, keys::nextHop});
}

bool dropsSomething(const Subnet &subnet)
{
    return subnet.routeTable && std::ranges::any_of(subnet.routeTable->routes, [](const Route *route) {
               return route->nextHop.is(u"None");
           });
}

/// The addresses at which an appliance would have something of the design in the way of what it passes on.
net::PrefixSet obstructedNextHops(const Network &network)
{
    const auto leadsElsewhere = [](const Route *route) { return !route->nextHop.is(u"Internet"); };
    net::PrefixSet found;
    for (const Subnet *subnet : network.all<Subnet>()) {
        if (!subnet->securityGroup
            && !(subnet->routeTable && std::ranges::any_of(subnet->routeTable->routes, leadsElsewhere)))
            continue;
        for (const Range &range : subnet->ranges) {
            if (range.value)
                found.add(*range.value);
        }
    }
    return found;
}

/// Only a warning, as the appliance may be a proxy with a way out that is not drawn.
void checkApplianceLetsNodesOut(const Element &cluster, const Subnet &subnet, Report &report)
{
    trace::Tracer &tracer = report.tracer();
    const trace::Question question{trace::End::of(subnet), {}, trace::Protocol::Tcp, {443, 443}};
    const trace::Trace trace = tracer.trace(question);
    const trace::Hop &hop = trace.decidingHop();
    const Element *decider = tracer.network().find(hop.decider);
    if (trace.verdict() != trace::Verdict::Blocked || !trace.isUniform() || !decider || hop.at == subnet.id
        || isReportedElsewhere(tracer.network(), hop) || mayDoWithoutInternet(cluster))
        return;
    const Place place{*decider, decider->as<Peering>() ? keys::allowForwardedTraffic : keys::name};
    report
        .warning(
            place,
            Tr::tr(
                "What the nodes of cluster %1 send to the internet on TCP 443 does not get past their appliance. %2")
                .arg(cluster.name.text, hop.message))
        .search([&] { return Remedies{clearObstacle(tracer, question, trace, "allow-nodes-https")}; })
        .settle(place);
}

template<typename Cluster>
void checkNodesGetOut(const Network &network, Report &report)
{
    const QList<const Cluster *> clusters = network.all<Cluster>();
    const net::PrefixSet obstructed = clusters.isEmpty() ? net::PrefixSet() : obstructedNextHops(network);
    trace::Tracer &tracer = report.tracer();
    for (const Cluster *cluster : clusters) {
        const QList<const Subnet *> subnets = machineSubnetsOf(*cluster);
        for (const GuardedNodes &nodes : guardedNodesOf(subnets, security::Direction::Outbound))
            checkGroupLetsNodesOut(*cluster, nodes, tracer.evaluators().scopes().of(nodes.subnets), report);
        QList<const RouteTable *> seen{nullptr};
        for (const Subnet *subnet : subnets) {
            if (seen.contains(subnet->routeTable.target))
                continue;
            seen << subnet->routeTable.target;
            if (dropsSomething(*subnet))
                checkRoutesLetNodesOut(*cluster, tracer.evaluators().routesOf(*subnet), report);
            const Route *way = subnet->routeTable->defaultRoute();
            if (way && way->via.value && obstructed.contains(*way->via.value))
                checkApplianceLetsNodesOut(*cluster, *subnet, report);
        }
    }
}

void checkProbesGetIn(const Network &network, Report &report)
{
    security::TagScopes &scopes = report.tracer().evaluators().scopes();
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        for (const GuardedNodes &nodes :
             guardedNodesOf(flows::nodeSubnetsOf(*cluster), security::Direction::Inbound)) {
            const security::TagScope scope = scopes.of(nodes.subnets);
            const security::Evaluator evaluator(*nodes.group, security::Direction::Inbound, scope);
            const security::Traffic probes = probesTo(nodes.addresses);
            const SecurityRule *denier = firstDenier(evaluator, probes);
            if (!denier || isAllowedInPart(evaluator.evaluate(probes)))
                continue;
            Remedy remedy(Tr::tr("Allow AzureLoadBalancer"), Impact::Safe);
            report
                .warning(
                    {*nodes.group, {}},
                    Tr::tr("Rule %1 of security group %2 stops the load balancer's health probes, so the "
                           "load balancer services of cluster %3 get no traffic.")
                        .arg(denier->name.text, nodes.group->name.text, cluster->name.text))
                .offer(addOpenings(remedy, *nodes.group,
                                   {Opening::of("allow-probes", security::Direction::Inbound,
                                                {.source = probes.source}, evaluator)}));
        }
    }
}

} // namespace

QList<Rule> internetTrafficRules()
{
    return {
        {"aks-egress-blocked",
         Severity::Error,
         Tr::tr(
             "A security rule or a None route stops nodes from reaching the internet on TCP 443. A warning for an obstacle in the subnet of their appliance."),
         {checkNodesGetOut<AksCluster>}},
        {"kubeadm-egress-blocked",
         Severity::Warning,
         Tr::tr("The same for the machines of a kubeadm cluster."),
         {checkNodesGetOut<KubeadmCluster>}},
        {"aks-probe-blocked",
         Severity::Warning,
         Tr::tr("A security rule stops the load balancer's health probes from reaching the nodes."),
         {checkProbesGetIn}},
    };
}

} // namespace netloom::rules
