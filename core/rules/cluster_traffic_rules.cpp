// What must pass between the parts of a cluster.

#include "core/analysis/cluster_flows.h"
#include "core/analysis/route_evaluator.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/capz_scope.h"
#include "core/rules/denials.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

struct PartyNames
{
    QString inRuleName;
    QString inMessage;
};

PartyNames partyNames(flows::Role role)
{
    switch (role) {
    case flows::Role::Nodes:
        return {"nodes", Tr::tr("nodes")};
    case flows::Role::ControlPlane:
        return {"control-plane", Tr::tr("the control plane")};
    case flows::Role::PodRange:
    case flows::Role::PodSubnets:
        return {"pods", Tr::tr("pods")};
    case flows::Role::ApiServer:
        return {"api-server", Tr::tr("the API server")};
    case flows::Role::DnsServers:
        return {"dns", Tr::tr("the DNS servers")};
    case flows::Role::Vault:
        return {"vault", Tr::tr("the key vault")};
    case flows::Role::LoadBalancer:
        break;
    }
    return {"probes", Tr::tr("the load balancer")};
}

QString flowText(const flows::Flow &flow)
{
    QStringList ranges;
    for (const net::Prefix &prefix : flow.to.addresses().possible.prefixes())
        ranges << prefix.toString();
    return Tr::tr("from %1 to %2 (%3)")
        .arg(partyNames(flow.from.role).inMessage, partyNames(flow.to.role).inMessage, ranges.join(", "));
}

/// Where a flow needs every port, only some are sure to be used: DNS, HTTPS, webhooks and the kubelet.
security::Traffic vitalPartOf(security::Traffic traffic)
{
    if (traffic.ports != security::allPorts())
        return traffic;
    traffic.protocols = security::Protocol::Tcp | security::Protocol::Udp;
    traffic.ports = {};
    for (const int port : {53, 443, 4443, 8443, 9443, 10250})
        traffic.ports.add(port, port);
    return traffic;
}

/// What one security group does to one cluster.
struct GroupDamage
{
    const SecurityGroup *group = nullptr;
    QStringList causes;
    QList<Opening> openings;
};

/// Sends one cluster's flows through the security groups at both their ends.
class FlowAudit
{
public:
    explicit FlowAudit(security::TagScopes &scopes)
        : m_scopes(scopes)
    {}

    void check(const flows::Flow &flow)
    {
        for (const flows::Site &site : flow.from.sites)
            check(flow, site.subnet, security::Direction::Outbound, site.addresses, flow.to.addresses());
        for (const flows::Site &site : flow.to.sites)
            check(flow, site.subnet, security::Direction::Inbound, flow.from.addresses(), site.addresses);
    }

    const QList<GroupDamage> &fatal() const { return m_fatal; }
    /// Denials of ports that only some workloads use.
    const QList<GroupDamage> &minor() const { return m_minor; }

private:
    void check(const flows::Flow &flow, const Subnet *subnet, security::Direction direction,
               const security::Endpoint &source, const security::Endpoint &destination)
    {
        if (!subnet || !subnet->securityGroup)
            return;
        const SecurityGroup &group = *subnet->securityGroup;
        auto known = m_evaluators.find({subnet, direction});
        if (known == m_evaluators.end())
            known =
                m_evaluators.try_emplace({subnet, direction}, group, direction, m_scopes.of(*subnet)).first;
        const security::Evaluator &evaluator = known->second;

        security::Traffic traffic{flow.protocols, source, security::allPorts(), destination, flow.ports};
        const SecurityRule *vital = firstDenier(evaluator, vitalPartOf(traffic));
        const SecurityRule *denier = vital ? vital : firstDenier(evaluator, traffic);
        if (!denier)
            return;

        GroupDamage &damage = damageIn(vital ? m_fatal : m_minor, group);
        damage.causes << Tr::tr("%1, by rule %2").arg(flowText(flow), denier->name.text);
        damage.causes.removeDuplicates();
        traffic.source = flow.from.addresses();
        traffic.destination = flow.to.addresses();
        const QString name = ruleNameFor(flow, direction);
        if (std::ranges::count(damage.openings, name, &Opening::name) == 0)
            damage.openings << Opening::of(name, direction, traffic, evaluator);
    }

    static QString ruleNameFor(const flows::Flow &flow, security::Direction direction)
    {
        QStringList words{"allow", partyNames(flow.from.role).inRuleName, "to",
                          partyNames(flow.to.role).inRuleName};
        if (flow.family == net::Family::IPv6)
            words << "v6";
        if (direction == security::Direction::Outbound)
            words << "out";
        return words.join('-');
    }

    static GroupDamage &damageIn(QList<GroupDamage> &list, const SecurityGroup &group)
    {
        const auto found = std::ranges::find(list, &group, &GroupDamage::group);
        return found == list.end() ? list.emplaceBack(GroupDamage{&group}) : *found;
    }

    security::TagScopes &m_scopes;
    std::map<std::pair<const Subnet *, security::Direction>, security::Evaluator> m_evaluators;
    QList<GroupDamage> m_fatal;
    QList<GroupDamage> m_minor;
};

void reportDamage(const AksCluster &cluster, const FlowAudit &audit, Report &report)
{
    for (const GroupDamage &damage : audit.fatal()) {
        Remedy remedy(Tr::tr("Allow the cluster's own traffic"), Impact::Disruptive);
        report
            .error(
                {*damage.group, {}},
                Tr::tr(
                    "Security group %1 stops traffic that cluster %2 needs, so DNS and webhooks time out: %3.")
                    .arg(damage.group->name.text, cluster.name.text, damage.causes.join("; ")))
            .offer(addOpenings(remedy, *damage.group, damage.openings));
    }
    for (const GroupDamage &damage : audit.minor()) {
        if (std::ranges::count(audit.fatal(), damage.group, &GroupDamage::group) > 0)
            continue;
        Remedy remedy(Tr::tr("Allow the cluster's own traffic"), Impact::NeedsChoice);
        report
            .note(
                {*damage.group, {}},
                Tr::tr("Security group %1 closes some ports within cluster %2, which workloads may need: %3.")
                    .arg(damage.group->name.text, cluster.name.text, damage.causes.join("; ")))
            .offer(addOpenings(remedy, *damage.group, damage.openings));
    }
}

/// The None routes of `from` that surely drop some of what it sends to `to`.
QList<const Route *> routesDropping(routing::Router &router, const flows::Party &from, const flows::Party &to)
{
    // Azure gives an endpoint no address that a node or a server has.
    const auto isEndpoint = [](const routing::Entry *rival) {
        return rival->hop == routing::Hop::PrivateEndpoint;
    };
    const net::PrefixSet destinations = to.addresses().certain;
    QList<const Route *> found;
    for (const flows::Site &site : from.sites) {
        if (!site.subnet || !site.subnet->routeTable)
            continue;
        for (const routing::Part &part : router.of(*site.subnet).split(destinations)) {
            const Route *route = part.route->userRoute();
            if (!route || part.route->hop != routing::Hop::Drop
                || !std::ranges::all_of(part.rivals, isEndpoint))
                continue;
            // AKS has routes of its own to a pod range, which beat any wider one.
            if (to.role != flows::Role::PodRange || destinations.contains(*part.route->prefix))
                found << route;
        }
    }
    return found;
}

void checkFlowIsRouted(const Element &cluster, const flows::Flow &flow, routing::Router &router,
                       Report &report)
{
    QList<const Route *> routes = routesDropping(router, flow.from, flow.to);
    if (flow.to.role == flows::Role::ApiServer || flow.to.role == flows::Role::DnsServers)
        routes << routesDropping(router, flow.to, flow.from);
    for (const Route *route : std::as_const(routes)) {
        const bool isDefault = route->destination.value->length() == 0;
        report
            .add(cluster.as<AksCluster>() ? Severity::Error : Severity::Warning, {*route, keys::nextHop},
                 Tr::tr("Route %1 drops traffic that cluster %2 needs: %3.")
                     .arg(route->name.text, cluster.name.text, flowText(flow)))
            .offer(Remedy(Tr::tr("Remove route %1").arg(route->name.text), Impact::Disruptive)
                       .remove(*route)
                       .onlyIf(!isDefault))
            .settle({*route, keys::nextHop});
    }
}

void checkClusterTraffic(const Network &network, Report &report)
{
    security::TagScopes scopes;
    routing::Router router;
    NextHopFinder finder;
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        FlowAudit audit(scopes);
        for (const flows::Flow &flow : flows::innerFlowsOf(*cluster, finder)) {
            audit.check(flow);
            checkFlowIsRouted(*cluster, flow, router, report);
        }
        reportDamage(*cluster, audit, report);
    }
}

void checkKubeadmTraffic(const Network &network, Report &report)
{
    security::TagScopes scopes;
    routing::Router router;
    for (const KubeadmCluster *cluster : network.all<KubeadmCluster>()) {
        if (ignoresListedRules(*cluster))
            continue;
        FlowAudit audit(scopes);
        for (const flows::Flow &flow : flows::innerFlowsOf(*cluster)) {
            audit.check(flow);
            checkFlowIsRouted(*cluster, flow, router, report);
        }
        FlowAudit plugins(scopes);
        for (const flows::Flow &flow : flows::pluginFlowsOf(*cluster))
            plugins.check(flow);

        for (const GroupDamage &damage : audit.fatal()) {
            Remedy remedy(Tr::tr("Allow the cluster's own traffic"), Impact::Disruptive);
            report
                .warning({*damage.group, {}},
                         Tr::tr("Security group %1 stops traffic that cluster %2 needs: %3.")
                             .arg(damage.group->name.text, cluster->name.text, damage.causes.join("; ")))
                .offer(addOpenings(remedy, *damage.group, damage.openings));
        }
        for (const GroupDamage &damage : plugins.fatal()) {
            if (std::ranges::count(audit.fatal(), damage.group, &GroupDamage::group) > 0)
                continue;
            report.note(
                {*damage.group, {}},
                Tr::tr(
                    "Security group %1 closes ports that the network plugin of cluster %2 may need (UDP 4789 and TCP 5473 for Calico, UDP 8472 and TCP 4240 for Cilium): %3.")
                    .arg(damage.group->name.text, cluster->name.text, damage.causes.join("; ")));
        }
    }
}

} // namespace

QList<Rule> clusterTrafficRules()
{
    return {
        {"aks-cluster-traffic-blocked",
         Severity::Error,
         Tr::tr(
             "A deny rule or a None route stops traffic among nodes, pods, the API server and DNS servers. A "
             "note if it only closes ports that Kubernetes itself does not use."),
         {checkClusterTraffic}},
        {"kubeadm-traffic-blocked",
         Severity::Warning,
         Tr::tr(
             "A deny rule or a None route stops a kubeadm cluster's traffic to its API server, etcd or kubelets, or the load balancer's probes. A note for the ports of network plugins."),
         {checkKubeadmTraffic}},
    };
}

} // namespace netloom::rules
