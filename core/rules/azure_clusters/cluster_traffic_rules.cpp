// What must pass between the parts of a cluster.

#include "core/analysis/cluster_flows.h"
#include "core/base/tr.h"
#include "core/rules/azure/denials.h"
#include "core/rules/azure_clusters/flow_routes.h"
#include "core/rules/azure_clusters/flow_wording.h"
#include "core/rules/capz_scope.h"
#include "core/rules/rule.h"
#include "core/trace/azure/shortcuts.h"

#include <algorithm>

namespace netloom::rules {
namespace {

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
    explicit FlowAudit(trace::Evaluators &evaluators)
        : m_evaluators(evaluators)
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
        if (!subnet || !trace::hasDenials(*subnet, direction))
            return;
        security::Traffic traffic{flow.protocols, source, security::allPorts(), destination, flow.ports};
        if (!trace::mayDeny(*subnet, direction, traffic))
            return;
        const SecurityGroup &group = *subnet->securityGroup;
        const security::Evaluator &evaluator = m_evaluators.rulesOf(*subnet, direction);
        const SecurityRule *any = firstDenier(evaluator, traffic);
        if (!any)
            return;
        const SecurityRule *vital = firstDenier(evaluator, vitalPartOf(traffic));
        const SecurityRule *denier = vital ? vital : any;

        GroupDamage &damage = damageIn(vital ? m_fatal : m_minor, group);
        damage.causes << Tr::tr("%1, by rule %2").arg(flowText(flow), denier->name.text);
        damage.causes.removeDuplicates();
        traffic.source = flow.from.addresses();
        traffic.destination = flow.to.addresses();
        const QString name = ruleNameFor(flow, direction);
        if (std::ranges::count(damage.openings, name, &Opening::name) == 0)
            damage.openings << Opening::of(name, direction, traffic, evaluator);
    }

    static GroupDamage &damageIn(QList<GroupDamage> &list, const SecurityGroup &group)
    {
        const auto found = std::ranges::find(list, &group, &GroupDamage::group);
        return found == list.end() ? list.emplaceBack(GroupDamage{&group}) : *found;
    }

    trace::Evaluators &m_evaluators;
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

/// Most clusters have nothing that could stand between their parts, and their flows need not even be listed.
bool mayObstruct(const Subnet *subnet)
{
    return trace::hasDenials(*subnet, security::Direction::Inbound)
           || trace::hasDenials(*subnet, security::Direction::Outbound) || trace::hasSpecificRoutes(*subnet);
}

bool mayBeObstructed(const AksCluster &cluster)
{
    const auto hasOwnServers = [](const Subnet *subnet) {
        return subnet->vnet && !subnet->vnet->dnsServers.isEmpty();
    };
    const QList<const Subnet *> subnets = cluster.subnets();
    return cluster.usesKms.value == true || std::ranges::any_of(subnets, mayObstruct)
           || std::ranges::any_of(subnets, hasOwnServers);
}

void checkClusterTraffic(const Network &network, Report &report)
{
    trace::Tracer &tracer = report.tracer();
    for (const AksCluster *cluster : network.all<AksCluster>()) {
        if (!mayBeObstructed(*cluster))
            continue;
        FlowAudit audit(tracer.evaluators());
        for (const flows::Flow &flow : flows::innerFlowsOf(*cluster, report.nextHops())) {
            audit.check(flow);
            checkFlowIsRouted(*cluster, flow, report);
        }
        reportDamage(*cluster, audit, report);
    }
}

void checkKubeadmTraffic(const Network &network, Report &report)
{
    trace::Tracer &tracer = report.tracer();
    for (const KubeadmCluster *cluster : network.all<KubeadmCluster>()) {
        if (std::ranges::none_of(cluster->subnets(), mayObstruct) || ignoresListedRules(*cluster))
            continue;
        FlowAudit audit(tracer.evaluators());
        for (const flows::Flow &flow : flows::innerFlowsOf(*cluster)) {
            audit.check(flow);
            checkFlowIsRouted(*cluster, flow, report);
        }
        FlowAudit plugins(tracer.evaluators());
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
             "A deny rule or a None route stops traffic among nodes, pods, the API server and DNS servers. A warning for other obstacles and for an appliance that sees only one direction. A note if it only closes ports that Kubernetes itself does not use."),
         {checkClusterTraffic}},
        {"kubeadm-traffic-blocked",
         Severity::Warning,
         Tr::tr(
             "A deny rule, a route or a peering stops a kubeadm cluster's traffic to its API server, etcd or kubelets, or the load balancer's probes. A note for the ports of network plugins."),
         {checkKubeadmTraffic}},
    };
}

} // namespace netloom::rules
