#include "core/trace/aws/course.h"

#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/trace/sentences.h"
#include "core/trace/streams.h"

#include <algorithm>

namespace netloom::trace {
namespace {

QString routeSentence(AwsTarget target)
{
    switch (target) {
    case AwsTarget::Peering:
        return Tr::tr("Route %1 of table %2 sends it to peering %3.");
    case AwsTarget::NatGateway:
        return Tr::tr("Route %1 of table %2 sends it to NAT gateway %3.");
    case AwsTarget::InternetGateway:
        return Tr::tr("Route %1 of table %2 sends it to internet gateway %3.");
    default:
        return Tr::tr("Route %1 of table %2 sends it to %3, beyond which the design shows nothing.");
    }
}

const Element *gatewayOf(const AwsRoute &route)
{
    if (route.peering)
        return route.peering.target;
    return route.natGateway ? static_cast<const Element *>(route.natGateway.target)
                            : route.internetGateway.target;
}

/// Its verdict is that of the route alone.
Hop hopOfWay(const AwsWay &way, const AwsSubnet &subnet)
{
    const auto hop = [&](Verdict verdict, const QString &message) {
        return Hop::of(Hop::Stage::Route, verdict, &subnet, message);
    };
    if (way.target == AwsTarget::None)
        return hop(Verdict::Blocked, Tr::tr("Subnet %1 has no route to it.").arg(subnet.name.text))
            .by(subnet.effectiveRouteTable());
    if (way.target == AwsTarget::Local) {
        return hop(Verdict::Reachable, Tr::tr("The local route for %1 keeps it in %2.")
                                           .arg(way.entry.prefix.toString(), subnet.vpc->name.text))
            .by(subnet.vpc, "local");
    }
    const AwsRoute &route = *way.entry.route;
    const QString name = Tr::tr("%1 (%2)").arg(route.name.text, route.destination.text);
    const QString &table = route.table->name.text;
    if (way.target == AwsTarget::Unclear)
        return hop(Verdict::Unknown,
                   Tr::tr("Route %1 of table %2 takes it, but its next hop is not known.").arg(name, table))
            .by(&route);
    const Element *gateway = gatewayOf(route);
    if (!gateway || !gateway->parent) {
        const QString &id = gateway ? gateway->name.text : route.otherTarget.text;
        return hop(Verdict::Unknown, routeSentence(AwsTarget::Other).arg(name, table, id)).by(&route);
    }
    return hop(Verdict::Reachable, routeSentence(way.target).arg(name, table, gateway->name.text)).by(&route);
}

bool leadsOutOfDesign(const AwsWay &way)
{
    const Element *gateway = way.entry.route ? gatewayOf(*way.entry.route) : nullptr;
    return way.target == AwsTarget::Unclear || (way.entry.route && (!gateway || !gateway->parent));
}

Hop withDoubtOf(const AwsWay &way, const Hop &hop)
{
    return way.doubt.isEmpty() ? hop : amended(hop, Verdict::Unknown, way.doubt);
}

QString foreignGatewaySentence()
{
    return Tr::tr("That gateway is in another VPC, and serves only its own.");
}

bool showsAllOf(const Vpc &vpc)
{
    return vpc.isDesigned() && areAllKnown(vpc.ranges) && !vpc.takesRangesFromPool
           && std::ranges::all_of(vpc.subnets,
                                  [](const AwsSubnet *subnet) { return areAllKnown(subnet->ranges); });
}

} // namespace

AwsCourse::AwsCourse(const AwsSpot &origin, const AwsSpot &target, Leg leg)
    : m_origin(origin)
    , m_target(target)
    , m_leg(leg)
{}

net::PrefixSet security::PacketSet::*AwsCourse::targetAddresses() const
{
    return m_leg == Leg::There ? &security::PacketSet::destinations : &security::PacketSet::sources;
}

Stream AwsCourse::narrowed(Stream stream, const net::PrefixSet &addresses) const
{
    stream.packets.*targetAddresses() = addresses;
    return stream;
}

Streams AwsCourse::follow(const Stream &stream) const
{
    Streams streams;
    for (const AwsWay &way : waysFrom(*m_origin.subnet, stream.packets.*targetAddresses())) {
        Stream part = narrowed(stream, way.addresses);
        part.isDoubted = !way.doubt.isEmpty();
        for (Stream taken : take(part, way)) {
            // The doubt comes last, after all that follows from the route.
            Hop &routeHop = taken.hops[stream.hops.size()];
            routeHop = withDoubtOf(way, routeHop);
            streams << taken;
        }
    }
    return streams;
}

Streams AwsCourse::take(const Stream &stream, const AwsWay &way) const
{
    const Hop hop = hopOfWay(way, *m_origin.subnet);
    if (leadsOutOfDesign(way))
        return {after(stream, hop, Fate::Lost)};
    switch (way.target) {
    case AwsTarget::Local:
        return deliver(stream, hop, *m_origin.vpc());
    case AwsTarget::Peering:
        return crossPeering(stream, hop, *way.entry.route->peering);
    case AwsTarget::NatGateway:
        return passNatGateway(stream, hop, *way.entry.route->natGateway);
    case AwsTarget::InternetGateway: {
        const InternetGateway &gateway = *way.entry.route->internetGateway;
        if (const QString fault = faultOf(gateway, m_origin.vpc(), way.addresses); !fault.isEmpty())
            return stop(stream, hop, fault);
        return leaveForInternet(stream, hop, ownAddressHop(gateway, way.entry.prefix.isIPv4()));
    }
    default:
        return strand(stream, hop, {});
    }
}

Streams AwsCourse::deliver(const Stream &stream, const Hop &hop, const Vpc &vpc) const
{
    if (m_target.vpc() == &vpc)
        return {after(stream, hop, Fate::Delivered)};
    if (m_target.subnet) {
        return stop(stream, hop,
                    Tr::tr("Subnet %1 is in VPC %2, whose addresses overlap those of %3.")
                        .arg(m_target.subnet->name.text, m_target.vpc()->name.text, vpc.name.text));
    }
    if (showsAllOf(vpc))
        return stop(stream, hop, sentences::noSubnetThere());
    return {after(stream, amended(hop, Verdict::Unknown, sentences::subnetNotShown()), Fate::Lost)};
}

Streams AwsCourse::crossPeering(const Stream &stream, const Hop &hop, const VpcPeering &peering) const
{
    const Vpc &here = *m_origin.vpc();
    const Vpc *there = peering.across(&here);
    const Stream routed = after(stream, hop, Fate::UnderWay);
    const auto crossing = [&](Verdict verdict, const QString &message) {
        return Hop::of(Hop::Stage::Forwarding, verdict, there ? there : &here, message).by(&peering);
    };
    const auto ends = [&](Verdict verdict, const QString &message) {
        return Streams{after(routed, crossing(verdict, message), Fate::Lost)};
    };
    if (!peering.remote || peering.remote->isOpaque())
        return ends(Verdict::Unknown,
                    Tr::tr("The design does not show the other side of peering %1.").arg(peering.name.text));
    if (!there)
        return ends(
            Verdict::Blocked,
            Tr::tr("Peering %1 does not join %2 to anything.").arg(peering.name.text, here.name.text));
    if (here.space().overlaps(there->space())) {
        return ends(Verdict::Blocked, Tr::tr("AWS refuses peering %1, as the addresses of %2 and %3 overlap.")
                                          .arg(peering.name.text, here.name.text, there->name.text));
    }

    const Hop crossed = crossing(
        Verdict::Reachable, Tr::tr("Peering %1 takes it to %2.").arg(peering.name.text, there->name.text));
    if (m_target.vpc() == there)
        return deliver(routed, crossed, *there);
    if (m_target.subnet) {
        return stop(routed, crossed,
                    Tr::tr("Subnet %1 is in VPC %2, and peering is not transitive.")
                        .arg(m_target.subnet->name.text, m_target.vpc()->name.text));
    }
    const net::PrefixSet &all = stream.packets.*targetAddresses();
    const net::PrefixSet beyond = (showsAllOf(*there) ? all : all & spaces::publicSpace()) - there->space();
    Streams streams;
    if (!beyond.isEmpty())
        streams << stop(narrowed(routed, beyond), crossed,
                        Tr::tr("It ends there, as a VPC cannot use the gateways of its peer."));
    if (beyond != all)
        streams << deliver(narrowed(routed, all - beyond), crossed, *there);
    return streams;
}

Streams AwsCourse::passNatGateway(const Stream &stream, const Hop &hop, const AwsNatGateway &gateway) const
{
    const net::PrefixSet &addresses = stream.packets.*targetAddresses();
    if (gateway.vpc != m_origin.vpc())
        return stop(stream, hop, foreignGatewaySentence());
    if (m_leg == Leg::Back)
        return strand(stream, hop,
                      Tr::tr("A NAT gateway drops the reply to a connection that it has not seen."));
    if (!addresses.overlaps(spaces::allIPv4()))
        return stop(stream, hop, Tr::tr("A NAT gateway reaches only IPv4 addresses."));
    if (!gateway.subnet || gateway.subnet->vpc != gateway.vpc) {
        return {after(stream,
                      amended(hop, Verdict::Unknown,
                              Tr::tr("The design does not show in which subnet of the VPC that stands.")),
                      Fate::Lost)};
    }
    Streams streams;
    for (const AwsWay &way : waysFrom(*gateway.subnet, addresses)) {
        Stream part = narrowed(stream, way.addresses);
        part.isDoubted = part.isDoubted || !way.doubt.isEmpty();
        streams << leaveNatGateway(part, hop, gateway, way);
    }
    return streams;
}

Streams AwsCourse::leaveNatGateway(const Stream &stream, const Hop &hop, const AwsNatGateway &gateway,
                                   const AwsWay &way) const
{
    const auto atGateway = [&](Hop::Stage stage, Verdict verdict, const QString &sentence) {
        return withDoubtOf(
            way, Hop::of(stage, verdict, &gateway, sentence.arg(gateway.name.text, gateway.subnet->name.text))
                     .by(&gateway));
    };
    const AwsRoute *route = way.entry.route;
    const bool leavesVpc = way.target == AwsTarget::InternetGateway
                           && faultOf(*route->internetGateway, gateway.vpc, way.addresses).isEmpty();
    const bool isDeadEnd = way.target == AwsTarget::None || way.target == AwsTarget::InternetGateway
                           || (way.target == AwsTarget::NatGateway && route->natGateway.target == &gateway);
    if (!isDeadEnd) {
        return {after(
            after(stream, hop, Fate::UnderWay),
            atGateway(
                Hop::Stage::Appliance, Verdict::Unknown,
                Tr::tr(
                    "NAT gateway %1 passes it on by the routes of subnet %2 with a private address of its own, which is not followed.")),
            Fate::Lost)};
    }
    if (!leavesVpc) {
        return leaveForInternet(
            stream, hop,
            atGateway(
                Hop::Stage::Egress, Verdict::Blocked,
                Tr::tr("NAT gateway %1 stands in subnet %2, which has no route to an internet gateway.")));
    }
    security::PacketSet carried = stream.packets;
    carried.protocols &= everyProtocol;
    return goOn(divided(stream, carried, std::nullopt, std::nullopt), [&](const Stream &part) {
        if (!part.packets.protocols.testAnyFlags(everyProtocol))
            return strand(part, hop, Tr::tr("A NAT gateway carries only TCP, UDP and ICMP."));
        return leaveForInternet(
            part, hop,
            atGateway(Hop::Stage::Egress, Verdict::Reachable,
                      Tr::tr("It leaves with the public address of NAT gateway %1 in subnet %2.")));
    });
}

Streams AwsCourse::leaveForInternet(const Stream &stream, const Hop &hop, const Hop &sender) const
{
    const net::PrefixSet &all = stream.packets.*targetAddresses();
    const net::PrefixSet outside = m_target.subnet ? net::PrefixSet() : all & spaces::publicSpace();
    Streams streams;
    if (!outside.isEmpty())
        streams << after(after(narrowed(stream, outside), hop, Fate::UnderWay), sender, Fate::Internet);
    if (outside != all)
        streams << strand(narrowed(stream, all - outside), hop, sentences::unreachableThere());
    return streams;
}

Hop AwsCourse::ownAddressHop(const InternetGateway &gateway, bool isIPv4) const
{
    const auto hop = [&](Verdict verdict, const QString &sentence) {
        return Hop::of(Hop::Stage::Egress, verdict, &gateway, sentence.arg(m_origin.label())).by(&gateway);
    };
    if (!isIPv4 || m_origin.hasPublicIp == true)
        return hop(Verdict::Reachable, Tr::tr("It leaves with the public address of %1."));
    if (m_origin.hasPublicIp == false)
        return hop(Verdict::Blocked,
                   Tr::tr("An internet gateway serves only what has a public IP, and %1 has none."));
    return hop(
        Verdict::Unknown,
        Tr::tr(
            "An internet gateway serves only what has a public IP, and the design does not show one for %1."));
}

Stream AwsCourse::after(const Stream &stream, Hop hop, Fate fate) const
{
    hop.isReply = m_leg == Leg::Back;
    return afterRouting(stream, std::move(hop), fate);
}

Streams AwsCourse::stop(const Stream &stream, const Hop &hop, const QString &reason) const
{
    return {after(stream, reason.isEmpty() ? hop : amended(hop, Verdict::Blocked, reason), Fate::Lost)};
}

Streams AwsCourse::strand(const Stream &stream, const Hop &hop, const QString &reason) const
{
    const Vpc &here = *m_origin.vpc();
    const Vpc *there = m_target.vpc();
    if (!there || there == &here)
        return stop(stream, hop, reason);
    const VpcPeering *peering = here.peeringWith(*there);
    const QString missing = peering
                                ? Tr::tr("Peering %1 joins the two VPCs, but each side needs a route to it.")
                                      .arg(peering->name.text)
                                : Tr::tr("%1 is not peered with %2, and peering is not transitive.")
                                      .arg(here.name.text, there->name.text);
    return stop(stream, reason.isEmpty() ? hop : amended(hop, Verdict::Blocked, reason), missing);
}

QString faultOf(const InternetGateway &gateway, const Vpc *vpc, const net::PrefixSet &addresses)
{
    if (gateway.vpc && gateway.vpc != vpc)
        return foreignGatewaySentence();
    if (gateway.isEgressOnly && addresses.overlaps(spaces::allIPv4()))
        return Tr::tr("An egress-only gateway carries only IPv6.");
    return {};
}

} // namespace netloom::trace
