// Traffic that an appliance passes on across a peering.

#include "core/analysis/route_evaluator.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/appliances.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

bool refusesForwarded(const Peering *peering)
{
    return peering && peering->allowsForwardedTraffic.value == false
           && isStated(*peering, peering->allowsForwardedTraffic);
}

/// Follows each subnet's routes to appliances, and reports each peering that is in the way once.
class ForwardingAudit
{
public:
    explicit ForwardingAudit(Report &report)
        : m_report(report)
    {}

    void check(const Subnet &subnet)
    {
        const bool isGateway = subnet.name.is(azure::gatewaySubnetName);
        if (!m_tables.emplace(subnet.vnet, subnet.routeTable.target, isGateway).second)
            return;
        for (const routing::Entry &entry : m_router.of(subnet).effectiveRoutes()) {
            const Subnet *there = entry.nextHop.subnet;
            // What starts in the appliance's own vnet does not count as forwarded.
            if (!entry.isSure || !there || entry.drops() || (there->vnet == subnet.vnet && !isGateway))
                continue;
            checkReplies(subnet, entry);
            // A default route also covers the peers that are meant to stay apart.
            if (entry.prefix->length() > 0 && m_onward.emplace(there, *entry.prefix).second)
                checkReceivers(subnet, entry);
        }
    }

private:
    void checkReplies(const Subnet &subnet, const routing::Entry &entry)
    {
        const Vnet *hub = entry.nextHop.subnet->vnet;
        if (!areAllKnown(hub->ranges) || hub->space().contains(*entry.prefix))
            return;
        for (const Peering *peering : subnet.vnet->peerings) {
            if (peering->remote.target == hub) {
                reportIfRefused(
                    peering, entry,
                    Tr::tr("Route %1 sends %2 through %3, but peering %4 does not allow forwarded "
                           "traffic, so %5 drops what comes back."));
            }
        }
    }

    void checkReceivers(const Subnet &subnet, const routing::Entry &entry)
    {
        for (const routing::Path &path : m_router.follow(subnet, entry.possible)) {
            const routing::Entry &last = *path.steps.constLast().route;
            if (path.steps.size() > 1 && path.steps.constFirst().route == &entry
                && last.hop == routing::Hop::Peering) {
                reportIfRefused(
                    last.cause->as<Peering>()->reverse(), entry,
                    Tr::tr("Route %1 sends %2 through %3, but peering %4 does not allow forwarded "
                           "traffic, so %5 drops it."));
            }
        }
    }

    void reportIfRefused(const Peering *peering, const routing::Entry &entry, const QString &message)
    {
        if (!refusesForwarded(peering))
            return;
        const Route &route = *entry.userRoute();
        const Place place{*peering, keys::allowForwardedTraffic};
        m_report
            .warning(place, message.arg(route.name.text, route.destination.text,
                                        applianceText(entry.nextHop.appliance, route.via.text),
                                        peering->name.text, peering->vnet->name.text))
            .offer(Remedy(Tr::tr("Allow forwarded traffic"), Impact::Safe)
                       .set(*peering, keys::allowForwardedTraffic, Value::boolean(true)))
            .settle(place);
    }

    Report &m_report;
    routing::Router &m_router = m_report.tracer().evaluators().router();
    std::set<std::tuple<const Vnet *, const RouteTable *, bool>> m_tables;
    std::set<std::pair<const Subnet *, net::Prefix>> m_onward;
};

void checkForwarding(const Network &network, Report &report)
{
    if (std::ranges::none_of(network.all<Peering>(), refusesForwarded))
        return;
    ForwardingAudit audit(report);
    for (const Subnet *subnet : network.all<Subnet>()) {
        if (subnet->vnet && subnet->routeTable && !subnet->vnet->peerings.isEmpty())
            audit.check(*subnet);
    }
}

} // namespace

QList<Rule> forwardingRules()
{
    return {
        {"peering-forwarding",
         Severity::Warning,
         Tr::tr(
             "Traffic through an appliance in a peer reaches a vnet that does not allow forwarded traffic."),
         {checkForwarding}},
    };
}

} // namespace netloom::rules
