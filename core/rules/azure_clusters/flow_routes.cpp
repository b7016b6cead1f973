#include "core/rules/azure_clusters/flow_routes.h"

#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure/obstacles.h"
#include "core/rules/azure_clusters/flow_wording.h"
#include "core/trace/azure/journey.h"
#include "core/trace/azure/locating.h"
#include "core/trace/azure/shortcuts.h"

#include <algorithm>

namespace netloom::rules {
namespace {

using trace::Spot;

Spot spotOfSite(const flows::Site &site, flows::Role role, const Element &cluster)
{
    const net::PrefixSet &addresses = site.addresses.possible;
    if (site.endpoint)
        return {Spot::Type::PrivateEndpoint, site.endpoint->subnet.target, addresses, site.endpoint,
                site.addresses.certain.isEmpty()};
    if (role == flows::Role::PodRange)
        return {Spot::Type::PodRange, site.subnet, addresses, &cluster};
    return {site.subnet ? Spot::Type::Machines : Spot::Type::Addresses, site.subnet, addresses};
}

class RouteAudit
{
public:
    RouteAudit(const Element &cluster, const flows::Flow &flow, Report &report)
        : m_cluster(cluster)
        , m_flow(flow)
        , m_tracer(report.tracer())
        , m_report(report)
    {}

    void check(const Spot &from, Spot to) const
    {
        if (to.type == Spot::Type::Addresses)
            to = trace::locate(m_tracer.network(), to.addresses.prefixes().constFirst(), {from}).constFirst();
        if (!needsTrace(from, to))
            return;
        const trace::Stream start{{m_flow.protocols & ~security::Protocols(security::Protocol::Other),
                                   from.addresses, security::allPorts(), to.addresses, m_flow.ports}};
        const trace::Streams streams = trace::Journey(m_tracer.evaluators(), from, to).routesAlone(start);
        // An endpoint whose address is not known may be among those that get through.
        if (to.isVague && streams.size() > 1)
            return;
        for (const trace::Stream &stream : streams) {
            if (stream.fate == trace::Stream::Fate::Stopped)
                reportObstacle(stream.hops.constLast(), from, to);
            else if (stream.hops.constLast().stage == trace::Hop::Stage::OneSidedAppliance
                     && to.type == Spot::Type::Machines)
                reportOneSided(stream.hops);
        }
    }

private:
    bool needsTrace(const Spot &from, const Spot &to) const
    {
        if (to.type == Spot::Type::PodRange)
            return trace::hasSpecificRoutes(*from.subnet);
        // A cluster in two vnets has a finding of its own.
        if (m_flow.to.role != flows::Role::DnsServers && (!to.subnet || to.subnet->vnet != from.subnet->vnet))
            return false;
        return !to.subnet || !trace::arePlainlyJoined(*from.subnet, *to.subnet);
    }

    QString messageFor(const trace::Hop &hop) const
    {
        return Tr::tr("Traffic that cluster %1 needs does not get through: %2. %3")
            .arg(m_cluster.name.text, flowText(m_flow), hop.message);
    }

    void reportObstacle(const trace::Hop &hop, const Spot &from, const Spot &to) const
    {
        const Network &network = m_tracer.network();
        const Element *decider = network.find(hop.decider);
        if (isReportedElsewhere(network, hop))
            return;
        if (const auto *route = network.findAs<Route>(hop.decider)) {
            reportRoute(*route, hop);
        } else if (hop.stage == trace::Hop::Stage::Route) {
            reportNoRoute(hop, from, to);
        } else if (decider
                   && (hop.stage == trace::Hop::Stage::Forwarding || m_flow.ports != security::allPorts())) {
            const Place place{*decider, decider->as<Peering>() ? keys::allowForwardedTraffic : keys::name};
            m_report.warning(place, messageFor(hop)).offer(clearRouting(network, hop)).settle(place);
        }
    }

    void reportRoute(const Route &route, const trace::Hop &hop) const
    {
        const bool drops = route.nextHop.is(u"None");
        const QString form = hop.isReply
                                 ? Tr::tr("Route %1 drops the replies to traffic that cluster %2 needs: %3.")
                                 : Tr::tr("Route %1 drops traffic that cluster %2 needs: %3.");
        const QString message =
            drops ? form.arg(route.name.text, m_cluster.name.text, flowText(m_flow)) : messageFor(hop);
        m_report
            .add(drops && m_cluster.as<AksCluster>() ? Severity::Error : Severity::Warning,
                 {route, keys::nextHop}, message)
            .offer(clearRouting(m_tracer.network(), hop).withImpact(Impact::Disruptive))
            .settle({route, keys::nextHop});
    }

    /// Only a warning, as peerings are often made by another team.
    void reportNoRoute(const trace::Hop &hop, const Spot &from, const Spot &to) const
    {
        const Vnet *vnet = from.subnet->vnet;
        if (m_flow.to.role != flows::Role::DnsServers || !vnet || vnet->isPartial())
            return;
        const Place place{*vnet, keys::dnsServers};
        m_report.warning(place, messageFor(hop));
        const Vnet *there = to.subnet ? to.subnet->vnet : nullptr;
        if (there && there != vnet && !vnet->peers().contains(there) && there->isDesigned()
            && !there->space().overlaps(vnet->space())) {
            m_report.offer(
                Remedy(Tr::tr("Peer %1 with %2").arg(vnet->name.text, there->name.text), Impact::NeedsChoice)
                    .create(newPeering(*vnet, *there))
                    .create(newPeering(*there, *vnet)));
        }
        m_report.settle(place);
    }

    void reportOneSided(const QList<trace::Hop> &hops) const
    {
        const trace::Hop &callOut = hops.constLast();
        const auto crossing = std::ranges::find_if(hops, [&](const trace::Hop &hop) {
            return hop.stage == trace::Hop::Stage::Appliance && hop.at == callOut.at;
        });
        const auto leading =
            std::find_if(std::make_reverse_iterator(crossing), hops.rend(),
                         [](const trace::Hop &hop) { return hop.stage == trace::Hop::Stage::Route; });
        const Route *route =
            leading == hops.rend() ? nullptr : m_tracer.network().findAs<Route>(leading->decider);
        if (!route || leading->verdict != trace::Verdict::Reachable)
            return;
        m_report
            .warning(
                {*route, keys::nextHop},
                Tr::tr(
                    "Route %1 sends only one direction of traffic that cluster %2 needs through an appliance: %3. %4")
                    .arg(route->name.text, m_cluster.name.text, flowText(m_flow), callOut.message))
            .offer(clearRouting(m_tracer.network(), *leading))
            .settle({*route, keys::nextHop});
    }

    const Element &m_cluster;
    const flows::Flow &m_flow;
    trace::Tracer &m_tracer;
    Report &m_report;
};

} // namespace

void checkFlowIsRouted(const Element &cluster, const flows::Flow &flow, Report &report)
{
    const RouteAudit audit(cluster, flow, report);
    for (const flows::Site &from : flow.from.sites) {
        for (const flows::Site &to : from.subnet ? flow.to.sites : QList<flows::Site>())
            audit.check(spotOfSite(from, flow.from.role, cluster), spotOfSite(to, flow.to.role, cluster));
    }
}

} // namespace netloom::rules
