// How self-managed machines reach the internet, and how their API server is reached.

#include "core/analysis/capz_clusters.h"
#include "core/analysis/route_entry.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/rules/azure/denials.h"
#include "core/rules/azure/outbound_fixes.h"
#include "core/rules/capz_scope.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool mayHoldOwnMachines(const Subnet &subnet)
{
    const auto isGrant = [](const Element *user) { return user->as<Grant>() != nullptr; };
    return std::ranges::all_of(subnet.users, isGrant) && subnet.children.isEmpty()
           && subnet.delegations.isEmpty() && !subnet.hasUnmodelledUsers
           && !azure::isSpecialSubnetName(subnet.name.text);
}

bool mayRouteOut(const Subnet &subnet)
{
    const auto isUndecided = [](const Route *route) {
        return route->destination.isSymbolic || route->nextHop.isSymbolic;
    };
    return routing::hasUndrawnRoutes(subnet)
           || (subnet.routeTable
               && (leadsToFirewall(subnet.routeTable->defaultRoute())
                   || std::ranges::any_of(subnet.routeTable->routes, isUndecided)));
}

void checkSubnetHasWayOut(const Subnet &subnet, Report &report)
{
    if (!subnet.isDesigned() || subnet.defaultOutboundAccess.value != false || subnet.natGateway.isGiven
        || !mayHoldOwnMachines(subnet) || mayRouteOut(subnet))
        return;
    report
        .note({subnet, keys::defaultOutboundAccess},
              Tr::tr(
                  "Subnet %1 has no default outbound access, NAT gateway or route to a firewall. Nodes there "
                  "would need a public IP or an outbound load balancer to reach the internet.")
                  .arg(subnet.name.text))
        .search([&] {
            Remedy remedy(Tr::tr("Attach a NAT gateway"), Impact::NeedsChoice);
            return Remedies{attachNatGateway(remedy, report.network(), {&subnet})};
        });
}

bool lacksWayOut(const Subnet &subnet, const Reading<int> &outboundIps)
{
    return subnet.isDesigned() && !subnet.isPartial() && !subnet.natGateway.isGiven && !mayRouteOut(subnet)
           && (outboundIps.isEmpty() || outboundIps.value == 0);
}

void checkWorkersHaveWayOut(const KubeadmCluster &cluster, Report &report)
{
    const auto hasOwnAddresses = [](const MachineGroup *group) { return group->hasPublicIps.value != false; };
    for (const Subnet *subnet : cluster.nodeSubnets) {
        const QList<const MachineGroup *> groups = subnet->usersOfType<MachineGroup>();
        if (!lacksWayOut(*subnet, cluster.nodeOutboundIps)
            || (!groups.isEmpty() && std::ranges::all_of(groups, hasOwnAddresses)))
            continue;
        const Reading<bool> &access = subnet->defaultOutboundAccess;
        const bool isSure = access.value == false && !access.isDefault;
        const Place place{*subnet, isSure ? keys::defaultOutboundAccess : keys::natGateway};
        QString message = Tr::tr(
            "The workers of cluster %1 in subnet %2 have no NAT gateway, outbound load balancer or route to a firewall, and no default outbound access. They cannot pull images.");
        if (mayExistAlready(*subnet))
            message = Tr::tr(
                "CAPZ gives the workers of cluster %1 in subnet %2 no way to the internet, so the subnet must have one already.");
        else if (!isSure)
            message = Tr::tr(
                "The workers of cluster %1 in subnet %2 rely on Azure's default outbound access, which new networks may lack.");
        report
            .add(isSure ? Severity::Warning : Severity::Note, place,
                 message.arg(cluster.name.text, subnet->name.text))
            .search([&] {
                Remedy remedy(Tr::tr("Attach a NAT gateway"),
                              isSure ? Impact::Disruptive : Impact::NeedsChoice);
                return Remedies{attachNatGateway(remedy, report.network(), {subnet})};
            })
            .settle(place);
    }
}

void checkControlPlaneHasWayOut(const KubeadmCluster &cluster, Report &report)
{
    const Subnet *subnet = cluster.controlPlaneSubnet.target;
    if (!cluster.isPrivate() || !cluster.isDesigned() || !subnet || !capz::hasControlPlane(*cluster.resource)
        || !lacksWayOut(*subnet, cluster.controlPlaneOutboundIps))
        return;
    // A vnet that has no name but CAPZ's default is hardly someone else's.
    const bool mayHaveOne =
        mayExistAlready(*subnet) && !(subnet->vnet && subnet->vnet->isImplied(keys::name));
    const QString message =
        mayHaveOne
            ? Tr::tr(
                  "CAPZ gives the private control plane of cluster %1 no way to the internet. Unless subnet %2 exists already and has one, it cannot pull images or call Azure.")
            : Tr::tr(
                  "The private control plane of cluster %1 has no outbound load balancer, and subnet %2 no NAT gateway or route to a firewall, so it cannot pull images or call Azure.");
    report
        .add(mayHaveOne ? Severity::Note : Severity::Warning, {cluster, keys::apiServer},
             message.arg(cluster.name.text, subnet->name.text))
        .offer(Remedy(Tr::tr("Add an outbound load balancer"),
                      mayHaveOne ? Impact::NeedsChoice : Impact::Disruptive)
                   .set(cluster, keys::controlPlaneOutboundIps, Value::integer(1)));
}

Remedy openApiPort(const SecurityGroup &group, Opening opening, const QString &port)
{
    // Who may reach it is the user's to say.
    Remedy remedy(Tr::tr("Allow TCP %1 from anywhere").arg(port), Impact::NeedsChoice);
    if (opening.deniers.isEmpty())
        opening.traffic.destination = security::Endpoint::any();
    return addOpening(remedy, group, opening);
}

void checkApiPortIsOpen(const KubeadmCluster &cluster, Report &report)
{
    const Subnet *subnet = cluster.controlPlaneSubnet.target;
    const int port = cluster.apiServerPort.value.value_or(0);
    if (!subnet || !subnet->securityGroup || !subnet->securityGroup->isDesigned() || cluster.isPartial()
        || ignoresListedRules(cluster) || port <= 0 || port > net::highestPort
        || !areAllKnown(subnet->ranges))
        return;
    const SecurityGroup &group = *subnet->securityGroup;
    // A rule that cannot be read is a finding of its own.
    if (!std::ranges::all_of(group.rules,
                             [](const SecurityRule *rule) { return security::isReadable(*rule); }))
        return;

    security::TagScopes &scopes = report.tracer().evaluators().scopes();
    const security::TagScope scope = scopes.of(*subnet);
    const security::Evaluator evaluator(group, security::Direction::Inbound, scope);
    const security::Traffic fromAnywhere{.protocols = security::Protocol::Tcp,
                                         .destination = security::Endpoint::of(subnet->space()),
                                         .ports = net::PortSet(port, port)};
    security::Traffic fromInternet = fromAnywhere;
    fromInternet.source = scope.endpointOf(security::internetTag);
    const auto isDenied = [&](const security::Traffic &traffic) {
        return evaluator.evaluate(traffic).verdict == security::Verdict::Denied;
    };

    const SecurityRule *denier = isDenied(fromAnywhere) ? firstDenier(evaluator, fromAnywhere) : nullptr;
    if (denier) {
        report.error(
            {*denier},
            Tr::tr("Rule %1 closes the API server's port, TCP %2, to everyone, so cluster %3 cannot start.")
                .arg(denier->name.text, cluster.apiServerPort.text, cluster.name.text));
    } else if (!cluster.isPrivate() && isDenied(fromInternet)) {
        report.warning(
            {group},
            Tr::tr(
                "Security group %1 admits nothing from the internet on TCP %2, which is how the machines of cluster %3 and Cluster API reach its public API server.")
                .arg(group.name.text, cluster.apiServerPort.text, cluster.name.text));
    } else {
        return;
    }
    report.offer(openApiPort(
        group, Opening::of("allow-api-server", security::Direction::Inbound, fromAnywhere, evaluator),
        cluster.apiServerPort.text));
    if (denier)
        report.settle({group});
}

} // namespace

QList<Rule> kubeadmTrafficRules()
{
    return {
        {"subnet-no-outbound",
         Severity::Warning,
         Tr::tr(
             "Kubeadm workers have no way to the internet. A note if they rely on default outbound access, or if the subnet is unused."),
         {checkWorkersHaveWayOut, checkSubnetHasWayOut}},
        {"kubeadm-control-plane-egress",
         Severity::Warning,
         Tr::tr(
             "A private control plane has no way to the internet. A note if a manifest's subnet may exist already."),
         {checkControlPlaneHasWayOut}},
        {"kubeadm-api-port-closed",
         Severity::Error,
         Tr::tr(
             "A rule closes the API server's port to everyone. A warning if a public one is closed to the internet."),
         {checkApiPortIsOpen}},
    };
}

} // namespace netloom::rules
