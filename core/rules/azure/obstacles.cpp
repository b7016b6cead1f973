#include "core/rules/azure/obstacles.h"

#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/azure/creations.h"
#include "core/rules/azure/denials.h"
#include "core/trace/azure/spots.h"

namespace netloom::rules {
namespace {

using Stage = trace::Hop::Stage;

/// What one rule can allow of the branch: one IP family, and either protocols with ports or ICMP.
security::Traffic trafficToAllow(const trace::Branch &branch, const trace::Spots &spots)
{
    security::PacketSet all = branch.packets.constFirst();
    const bool hasPorts = !all.ports.contains(0, 0);
    const bool isIPv4 = all.sources.overlaps(spaces::allIPv4());
    for (const security::PacketSet &other : branch.packets) {
        if (other.ports.contains(0, 0) != hasPorts && other.sources.overlaps(spaces::allIPv4()) == isIPv4) {
            all = {all.protocols | other.protocols,
                   all.sources | other.sources,
                   {},
                   all.destinations | other.destinations,
                   all.ports | other.ports};
        }
    }
    const auto endpointOf = [](const net::PrefixSet &addresses, const trace::Spot &spot) {
        return security::Endpoint{addresses, addresses, spot.tag};
    };
    return {all.protocols, endpointOf(all.sources, spots.from.constFirst()), security::allPorts(),
            endpointOf(all.destinations, spots.to.constFirst()),
            hasPorts && all.ports != trace::everyPort() ? all.ports : security::allPorts()};
}

} // namespace

Remedy clearRouting(const Network &network, const trace::Hop &hop)
{
    if (const auto *route = network.findAs<Route>(hop.decider)) {
        const bool isSpecific = route->destination.value && route->destination.value->length() > 0;
        return Remedy(Tr::tr("Remove route %1").arg(route->name.text), Impact::NeedsChoice)
            .remove(*route)
            .onlyIf(isSpecific);
    }
    const auto *peering = network.findAs<Peering>(hop.decider);
    if (!peering || !peering->vnet || !peering->remote)
        return {};
    if (hop.stage == Stage::Forwarding) {
        return Remedy(Tr::tr("Allow forwarded traffic"), Impact::NeedsChoice)
            .set(*peering, keys::allowForwardedTraffic, Value::boolean(true));
    }
    return Remedy(Tr::tr("Peer %1 back to %2").arg(peering->remote->name.text, peering->vnet->name.text),
                  Impact::NeedsChoice)
        .create(newPeering(*peering->remote, *peering->vnet))
        .onlyIf(!peering->reverse() && peering->remote->isDesigned());
}

Remedy clearObstacle(trace::Tracer &tracer, const trace::Question &question, const trace::Trace &trace,
                     const QString &ruleName)
{
    const trace::Hop &hop = trace.decidingHop();
    if (hop.stage != Stage::InboundFilter && hop.stage != Stage::OutboundFilter)
        return clearRouting(tracer.network(), hop);
    const auto *subnet = tracer.network().findAs<Subnet>(hop.at);
    const trace::Spots spots = trace::spotsOf(tracer.network(), question.from, question.to);
    // On the way to a public address, rules see other addresses than the two ends have.
    if (!subnet || !subnet->securityGroup || spots.to.constFirst().isPublicApiServer)
        return {};

    const security::Direction direction =
        hop.stage == Stage::InboundFilter ? security::Direction::Inbound : security::Direction::Outbound;
    const SecurityGroup &group = *subnet->securityGroup;
    const Opening opening =
        Opening::of(ruleName, direction, trafficToAllow(trace.branches.constFirst(), spots),
                    tracer.evaluators().rulesOf(*subnet, direction));
    Remedy remedy(Tr::tr("Allow it in security group %1").arg(group.name.text), Impact::NeedsChoice);
    return addOpening(remedy, group, opening);
}

bool isReportedElsewhere(const Network &network, const trace::Hop &hop)
{
    if (const auto *route = network.findAs<Route>(hop.decider))
        return route->nextHop.is(u"VirtualAppliance");
    const auto *peering = network.findAs<Peering>(hop.decider);
    return peering && !peering->reverse();
}

} // namespace netloom::rules
