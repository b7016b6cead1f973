#include "core/trace/azure/course.h"

#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/trace/azure/filtering.h"
#include "core/trace/azure/route_wording.h"
#include "core/trace/sentences.h"
#include "core/trace/streams.h"

#include <algorithm>

namespace netloom::trace {
namespace {

using Fate = Stream::Fate;

bool showsAllSubnets(const Vnet &vnet)
{
    return vnet.isDesigned() && std::ranges::all_of(vnet.subnets, [](const Subnet *subnet) {
               return areAllKnown(subnet->ranges);
           });
}

/// Takes the last hop back, so that it can be amended.
std::pair<Stream, Hop> stepBack(Stream stream)
{
    const Hop last = stream.hops.takeLast();
    return {stream, last};
}

} // namespace

Course::Course(Evaluators &evaluators, const Spot &from, const Spot &to, Leg leg)
    : m_evaluators(evaluators)
    , m_from(from)
    , m_to(to)
    , m_leg(leg)
{}

net::PrefixSet security::PacketSet::*Course::targetAddresses() const
{
    return m_leg == Leg::There ? &security::PacketSet::destinations : &security::PacketSet::sources;
}

Streams Course::follow(const Stream &stream, const Subnet &subnet) const
{
    Streams streams;
    for (const Way &way :
         waysTo(target(), stream.packets.*targetAddresses(), m_evaluators.routesOf(subnet))) {
        Stream part = stream;
        part.packets.*targetAddresses() = way.addresses;
        part.subnet = &subnet;
        part.fate = Fate::UnderWay;
        // An appliance gives what it sends to the internet an address of its own.
        const bool isFiltered = !part.crossings.isEmpty() && way.hop != routing::Hop::Internet;
        const Streams allowed =
            isFiltered ? filterInTransit(part, subnet, security::Direction::Outbound) : Streams{part};
        streams << goOn(allowed, [&](const Stream &next) {
            return next.fate == Fate::Lost ? Streams{next} : take(next, way);
        });
    }
    return streams;
}

Streams Course::take(const Stream &stream, const Way &way) const
{
    Hop hop = routeHop(way, *stream.subnet, target());
    Stream next = stream;
    if (way.rival) {
        hop = amended(hop, Verdict::Unknown, rivalSentence(*way.rival, *stream.subnet));
        next.isDoubted = true;
    }
    const bool isLost = way.hop == routing::Hop::Gateway || way.hop == routing::Hop::Unknown
                        || (way.hop == routing::Hop::Appliance && !way.route->userRoute()->via.value);
    next = after(next, hop, isLost ? Fate::Lost : Fate::UnderWay);
    if (next.fate != Fate::UnderWay)
        return {next};

    switch (way.hop) {
    case routing::Hop::Appliance:
        return passOn(next, *way.route);
    case routing::Hop::Internet:
        return sendToInternet(next);
    case routing::Hop::Peering:
        return {deliver(next, vnetBehind(*way.route))};
    case routing::Hop::PrivateEndpoint:
        return {deliver(next, target().subnet->vnet)};
    case routing::Hop::Vnet:
        return {deliver(next, way.route ? stream.subnet->vnet : target().subnet->vnet)};
    default:
        next.fate = Fate::Delivered;
        return {next};
    }
}

Stream Course::deliver(const Stream &stream, const Vnet *vnet) const
{
    const Subnet *wanted = target().subnet;
    if (wanted && wanted->vnet == vnet) {
        Stream next = crossTo(stream, vnet);
        if (next.fate == Fate::UnderWay)
            next.fate = Fate::Delivered;
        return next;
    }
    const auto [before, hop] = stepBack(stream);
    if (wanted) {
        const QString reason = Tr::tr("Subnet %1 is in another network.").arg(wanted->name.text);
        return after(before, amended(hop, Verdict::Blocked, reason), Fate::Lost);
    }
    if (vnet && showsAllSubnets(*vnet))
        return after(before, amended(hop, Verdict::Blocked, sentences::noSubnetThere()), Fate::Lost);
    return after(before, amended(hop, Verdict::Unknown, sentences::subnetNotShown()), Fate::Lost);
}

Streams Course::sendToInternet(const Stream &stream) const
{
    const net::PrefixSet &all = stream.packets.*targetAddresses();
    const net::PrefixSet outside = target().subnet ? net::PrefixSet() : all & spaces::publicSpace();
    Streams streams;
    if (!outside.isEmpty()) {
        streams << stream;
        streams.last().fate = Fate::Internet;
        streams.last().packets.*targetAddresses() = outside;
    }
    if (outside != all) {
        const auto [before, hop] = stepBack(stream);
        streams << after(before, amended(hop, Verdict::Blocked, sentences::unreachableThere()), Fate::Lost);
        streams.last().packets.*targetAddresses() = all - outside;
    }
    return streams;
}

Streams Course::passOn(Stream stream, const routing::Entry &route) const
{
    const NextHop &place = route.nextHop;
    const net::Address address = *route.userRoute()->via.value;
    if (place.subnet && place.subnet == target().subnet
        && target().addresses == net::PrefixSet{net::Prefix::single(address)})
        return {deliver(stream, place.subnet->vnet)};

    const QString name = applianceName(place, address);
    const Element *at = place.element();
    const auto applianceHop = [&](Verdict verdict, const QString &sentence) {
        Hop hop = Hop::of(Hop::Stage::Appliance, verdict, at, sentence.arg(name))
                      .by(place.appliance, place.appliance ? QString() : name);
        if (!at)
            hop.atLabel = name;
        return hop;
    };
    const auto isThere = [&](const Stream::Crossing &crossing) {
        return crossing.place.subnet == place.subnet;
    };
    if (place.subnet && (place.subnet == stream.subnet || std::ranges::any_of(stream.crossings, isThere))) {
        const auto [before, hop] = stepBack(stream);
        const QString reason =
            Tr::tr("The routes of appliance %1 lead back to it, so it goes round in a loop.").arg(name);
        return {after(before, amended(hop, Verdict::Blocked, reason), Fate::Lost)};
    }
    if (!place.subnet) {
        return {after(stream,
                      applianceHop(Verdict::Unknown,
                                   Tr::tr("Appliance %1 is outside the design, and so is what it does.")),
                      Fate::Lost)};
    }

    stream = crossTo(stream, place.subnet->vnet);
    if (stream.fate != Fate::UnderWay)
        return {stream};
    return goOn(
        filterInTransit(stream, *place.subnet, security::Direction::Inbound), [&](const Stream &admitted) {
            if (admitted.fate == Fate::Lost)
                return Streams{admitted};
            Stream next = after(
                admitted,
                applianceHop(
                    Verdict::Unknown,
                    Tr::tr("It goes on only if appliance %1 allows it, whose rules are outside the design.")),
                Fate::UnderWay);
            next.crossings << Stream::Crossing{address, place};
            return follow(next, *place.subnet);
        });
}

Stream Course::crossTo(const Stream &stream, const Vnet *vnet) const
{
    // What starts in the appliance's own vnet does not count as forwarded.
    const Vnet *here = stream.subnet->vnet;
    const Subnet *origin = (m_leg == Leg::There ? m_from : m_to).subnet;
    if (!vnet || vnet == here || (origin && origin->vnet == here))
        return stream;
    const Peering *found = here ? vnet->peeringTo(*here) : nullptr;
    if (!found)
        return stream;

    const Peering &peering = *found;
    const Reading<bool> &allows = peering.allowsForwardedTraffic;
    Verdict verdict = Verdict::Blocked;
    QString sentence = Tr::tr("Peering %1 does not allow forwarded traffic, so %2 drops it.");
    if (!allows.value || (allows.isDefault && !peering.isDesigned())) {
        verdict = Verdict::Unknown;
        sentence = Tr::tr("The design does not say whether peering %1 lets forwarded traffic into %2.");
    } else if (*allows.value) {
        verdict = Verdict::Reachable;
        sentence = Tr::tr("Peering %1 lets forwarded traffic into %2.");
    }
    return after(
        stream,
        Hop::of(Hop::Stage::Forwarding, verdict, vnet, sentence.arg(peering.name.text, vnet->name.text))
            .by(&peering),
        Fate::UnderWay);
}

Streams Course::filterInTransit(const Stream &stream, const Subnet &subnet,
                                security::Direction direction) const
{
    // Replies pass by state.
    if (m_leg == Leg::Back || !subnet.securityGroup)
        return {stream};
    Streams streams = filterIn(m_evaluators, stream, subnet, direction, m_from, m_to);
    for (Stream &part : streams) {
        const auto [before, hop] = stepBack(part);
        part = after(before, hop, Fate::UnderWay);
    }
    return streams;
}

Stream Course::after(const Stream &stream, Hop hop, Fate fate) const
{
    hop.isReply = m_leg == Leg::Back;
    return afterRouting(stream, std::move(hop), fate);
}

} // namespace netloom::trace
