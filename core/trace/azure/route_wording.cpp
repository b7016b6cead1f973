#include "core/trace/azure/route_wording.h"

#include "core/base/tr.h"
#include "core/trace/sentences.h"

namespace netloom::trace {
namespace {

Hop hopAt(const Subnet &subnet, Verdict verdict, const QString &message)
{
    return Hop::of(Hop::Stage::Route, verdict, &subnet, message);
}

Hop userRouteHop(const routing::Entry &entry, const Subnet &subnet)
{
    const Route &route = *entry.userRoute();
    const auto hop = [&](Verdict verdict, const QString &sentence) {
        const QString name = Tr::tr("%1 (%2)").arg(route.name.text, route.destination.text);
        return hopAt(subnet, verdict, sentence.arg(name, route.table->name.text)).by(&route);
    };
    switch (entry.hop) {
    case routing::Hop::Drop:
        return hop(Verdict::Blocked, Tr::tr("Route %1 of table %2 drops it."));
    case routing::Hop::Internet:
        return hop(Verdict::Reachable, Tr::tr("Route %1 of table %2 sends it to the internet."));
    case routing::Hop::Vnet:
        return hop(Verdict::Reachable, Tr::tr("Route %1 of table %2 keeps it in the virtual network."));
    case routing::Hop::Gateway:
        return hop(Verdict::Unknown, Tr::tr("Route %1 of table %2 sends it to the virtual network gateway, "
                                            "beyond which the design shows nothing."));
    case routing::Hop::Appliance:
        if (entry.nextHop.isUnreachable)
            return hop(Verdict::Blocked, Tr::tr("The next hop of route %1 of table %2 is in no subnet of the "
                                                "virtual network or of a connected peer, so it is dropped."));
        if (route.via.value)
            return hop(Verdict::Reachable, Tr::tr("Route %1 of table %2 sends it to an appliance."));
        break;
    default:
        break;
    }
    return hop(Verdict::Unknown, Tr::tr("Route %1 of table %2 takes it, but its next hop is not known."));
}

/// A peering between the two that lacks its other direction.
const Peering *halfPeering(const Vnet &a, const Vnet &b)
{
    const Peering *there = a.peeringTo(b);
    const Peering *back = b.peeringTo(a);
    if (there && back)
        return nullptr;
    return there ? there : back;
}

Hop systemDropHop(const routing::Entry &entry, const Subnet &subnet, const Spot &target)
{
    const Vnet *there = target.subnet ? target.subnet->vnet : nullptr;
    const QString prefix = entry.prefix->toString();
    QString message = Tr::tr("Subnet %1 has no route to it, so the system route for %2 drops it.")
                          .arg(subnet.name.text, prefix);
    if (subnet.vnet && there && there != subnet.vnet) {
        if (const Peering *peering = halfPeering(*subnet.vnet, *there)) {
            return hopAt(subnet, Verdict::Blocked,
                         Tr::tr("Peering %1 is not connected, as %2 has no peering back to %3.")
                             .arg(peering->name.text, peering->remote->name.text, peering->vnet->name.text))
                .by(peering);
        }
        message =
            Tr::tr("%1 is not peered with %2, and peering is not transitive, so the system route for %3 "
                   "drops it.")
                .arg(subnet.vnet->name.text, there->name.text, prefix);
    }
    return hopAt(subnet, Verdict::Blocked, message).by(nullptr, "None");
}

Hop systemRouteHop(const routing::Entry &entry, const Subnet &subnet, const Spot &target)
{
    const auto passes = [&](const QString &message) { return hopAt(subnet, Verdict::Reachable, message); };
    switch (entry.hop) {
    case routing::Hop::Drop:
        return systemDropHop(entry, subnet, target);
    case routing::Hop::Vnet:
        return passes(Tr::tr("The system route for %1 keeps it in %2.")
                          .arg(entry.prefix->toString(), entry.cause->name.text))
            .by(entry.cause, "VnetLocal");
    case routing::Hop::Peering:
        return passes(Tr::tr("Peering %1 takes it to %2.")
                          .arg(entry.cause->name.text, vnetBehind(entry)->name.text))
            .by(entry.cause);
    case routing::Hop::ServiceEndpoint:
        return passes(
                   Tr::tr("The service endpoint %1 takes it straight to the service, which sees its private "
                          "address.")
                       .arg(entry.tag))
            .by(&subnet, entry.tag);
    case routing::Hop::Platform:
        return passes(Tr::tr("The machine's host answers at %1, whatever the routes say.")
                          .arg(entry.prefix->first().toString()));
    default:
        return passes(
                   Tr::tr("The system route for %1 sends it to the internet.").arg(entry.prefix->toString()))
            .by(nullptr, "Internet");
    }
}

} // namespace

Hop routeHop(const Way &way, const Subnet &subnet, const Spot &target)
{
    if (way.route)
        return way.route->userRoute() ? userRouteHop(*way.route, subnet)
                                      : systemRouteHop(*way.route, subnet, target);
    const QString sentence = way.hop == routing::Hop::PrivateEndpoint
                                 ? Tr::tr("A private endpoint has a route of its own, which takes it to %1.")
                                 : Tr::tr("Cluster %1 routes its pod range itself.");
    return hopAt(subnet, Verdict::Reachable, sentence.arg(target.element->name.text)).by(target.element);
}

QString rivalSentence(const routing::Entry &rival, const Subnet &subnet)
{
    if (const Route *route = rival.userRoute()) {
        if (rival.isSure && rival.prefix)
            return Tr::tr("But route %1 may win for these addresses.").arg(route->name.text);
        return Tr::tr("But route %1 may win, as the design cannot tell which addresses %2 stands for.")
            .arg(route->name.text, route->destination.text);
    }
    if (rival.origin == routing::Origin::User) {
        if (rival.cause)
            return sentences::tableExists(rival.cause->name.text);
        return sentences::tableNotShown(subnet.name.text);
    }
    if (rival.origin == routing::Origin::Gateway)
        return Tr::tr("But a gateway may have learned a better route by BGP, which a design cannot know.");
    if (rival.hop == routing::Hop::ServiceEndpoint)
        return Tr::tr("But the service endpoint %1 wins if the address is one of that service's.")
            .arg(rival.tag);
    if (rival.cause && rival.cause->as<Peering>())
        return Tr::tr("But peering %1 may take it, as the design does not show all of its other side.")
            .arg(rival.cause->name.text);
    return Tr::tr(
               "But the network of subnet %1 may have addresses or peerings that the design does not show.")
        .arg(subnet.name.text);
}

QString applianceName(const NextHop &place, net::Address address)
{
    return place.appliance ? Tr::tr("%1 (%2)").arg(place.appliance->name.text, address.toString())
                           : address.toString();
}

} // namespace netloom::trace
