#include "core/trace/azure/journey.h"

#include "core/analysis/address_spaces.h"
#include "core/analysis/capacity.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/trace/azure/course.h"
#include "core/trace/azure/egress.h"
#include "core/trace/azure/filtering.h"
#include "core/trace/azure/route_wording.h"
#include "core/trace/question.h"
#include "core/trace/sentences.h"

#include <algorithm>

namespace netloom::trace {
namespace {

using security::PacketSet;
using Stage = Hop::Stage;

/// Stops the packets with one of these addresses at that end.
Streams stopping(const Stream &stream, net::PrefixSet PacketSet::*end, const net::PrefixSet &addresses,
                 const Hop &hop)
{
    PacketSet chosen = stream.packets;
    chosen.*end = addresses;
    return divided(stream, chosen, hop, std::nullopt);
}

const net::PrefixSet &groupAddresses()
{
    static const net::PrefixSet addresses{net::Prefix::literal(u"224.0.0.0/4"),
                                          net::Prefix::literal(u"255.255.255.255/32"),
                                          net::Prefix::literal(u"ff00::/8")};
    return addresses;
}

bool isInCluster(const Spot &spot, const Element &cluster)
{
    if (spot.element || !spot.subnet)
        return spot.cluster() == &cluster;
    return nodeSubnetsIn(cluster).contains(spot.subnet);
}

/// What ends a journey to pods with addresses of their own before it starts, if anything does.
std::optional<Hop> obstacleBeforePods(const Spot &from, const Spot &pods)
{
    const Element &cluster = *pods.element;
    const auto *managed = cluster.as<AksCluster>();
    const capacity::Mode mode = managed ? capacity::modeOf(*managed) : capacity::Mode::OwnCni;
    const auto hop = [&](Verdict verdict, const QString &message) {
        return pods.hop(Stage::Destination, verdict, message).by(&cluster);
    };
    if (isInCluster(from, cluster)) {
        if (mode != capacity::Mode::OwnCni)
            return std::nullopt;
        return hop(Verdict::Unknown, sentences::carriedByPlugin(cluster.name.text));
    }
    if (mode != capacity::Mode::Overlay && from.subnet
        && (from.subnet->routeTable.isGiven || !from.subnet->isDesigned()))
        return hop(
            Verdict::Unknown,
            Tr::tr(
                "It gets to the pods of cluster %1 only by routes that Kubernetes adds, which the design does not show.")
                .arg(cluster.name.text));
    return hop(Verdict::Blocked, sentences::podsOnlyWithin(cluster.name.text));
}

Streams admitToPublicApiServer(const Stream &stream, const Spot &from, const Spot &to)
{
    const auto &cluster = *to.element->as<AksCluster>();
    const auto hop = [&](Verdict verdict, const QString &sentence) {
        return to.hop(Stage::InboundFilter, verdict, sentence.arg(cluster.name.text))
            .by(&cluster, keys::authorizedRanges);
    };
    if (cluster.authorizedRanges.isEmpty() && cluster.isDesigned())
        return {stream.after(
            hop(Verdict::Reachable, Tr::tr("The public API server of cluster %1 admits every address.")))};
    const Hop admitted = hop(Verdict::Reachable, Tr::tr("The authorized ranges of cluster %1 admit it."));
    const Hop unsure = hop(
        Verdict::Unknown,
        Tr::tr(
            "The design does not show whether its public address is among the authorized ranges of cluster %1."));
    // AKS adds the addresses of its own load balancer.
    if (from.subnet)
        return {stream.after(stream.hops.constLast().decider == cluster.id ? admitted : unsure)};

    PacketSet authorized = stream.packets;
    authorized.sources = {};
    bool areAllRead = !cluster.authorizedRanges.isEmpty();
    for (const Text &entry : cluster.authorizedRanges) {
        const std::optional<net::Address> address = net::Address::parse(entry.text);
        const std::optional<net::Prefix> range =
            address ? net::Prefix::single(*address) : net::Prefix::parseMasking(entry.text);
        if (range)
            authorized.sources.add(*range);
        areAllRead = areAllRead && range;
    }
    return divided(stream, authorized, admitted,
                   areAllRead ? hop(Verdict::Blocked,
                                    Tr::tr("It comes from outside the authorized ranges of cluster %1."))
                              : unsure);
}

Hop arrivalHop(const Spot &to)
{
    const auto *endpoint = to.element ? to.element->as<PrivateEndpoint>() : nullptr;
    if (endpoint && endpoint->isGiven(keys::manualTarget)) {
        return to.hop(Stage::Destination, Verdict::Unknown,
                      Tr::tr("Private endpoint %1 works only once the owner of its target has approved it.")
                          .arg(endpoint->name.text));
    }
    QString message = sentences::arrival(to.label());
    if (to.type == Spot::Type::Internet)
        message = sentences::arrivalOnInternet();
    else if (to.isApiServer())
        message = sentences::arrivalAtApiServer(to.element->name.text);
    return to.hop(Stage::Destination, Verdict::Reachable, message);
}

/// Calls out an appliance that is on one of the two ways and not on the other.
Stream comparedWith(const Stream &back, const Stream &there)
{
    for (const auto &[one, other] : {std::pair(&there, &back), std::pair(&back, &there)}) {
        for (const Stream::Crossing &crossing : one->crossings) {
            if (std::ranges::count(other->crossings, crossing.address, &Stream::Crossing::address) > 0)
                continue;
            const QString sentence =
                one == &there
                    ? Tr::tr(
                          "The reply bypasses appliance %1. A firewall that sees only one direction drops the connection, unless it translates the source address.")
                    : Tr::tr(
                          "Only the reply crosses appliance %1. A firewall that sees only one direction drops the connection.");
            const NextHop &place = crossing.place;
            const Element *at = place.element();
            Hop hop = Hop::of(Stage::OneSidedAppliance, Verdict::Unknown, at,
                              sentence.arg(applianceName(place, crossing.address)))
                          .by(at, place.appliance ? QString() : crossing.address.toString());
            hop.isReply = true;
            return back.after(hop);
        }
    }
    return back;
}

} // namespace

Journey::Journey(Evaluators &evaluators, const Spot &from, const Spot &to)
    : m_evaluators(evaluators)
    , m_from(from)
    , m_to(to)
{}

Streams Journey::make(const Stream &stream) const
{
    if (m_from.type == Spot::Type::PrivateEndpoint)
        return {
            stream.after(m_from.hop(Stage::Source, Verdict::Blocked,
                                    Tr::tr("A private endpoint only answers, and opens no connection.")))};
    if (!m_from.subnet && !m_to.subnet && !m_to.isPublicApiServer)
        return {stream.after(m_from.hop(Stage::Source, Verdict::Unknown, sentences::neitherInSubnet()))};
    if (m_to.type == Spot::Type::PodRange) {
        if (const std::optional<Hop> obstacle = obstacleBeforePods(m_from, m_to))
            return {stream.after(*obstacle)};
    }

    Streams streams = depart(stream);
    streams = goOn(streams, [this](const Stream &next) {
        return m_from.subnet ? leaveSubnet(next) : comeFromOutside(next);
    });
    streams = goOn(streams, [this](const Stream &next) { return arrive(next); });
    return goOn(streams, [this](const Stream &next) { return reply(next); });
}

Streams Journey::routesAlone(const Stream &stream) const
{
    const Course course(m_evaluators, m_from, m_to, Course::Leg::There);
    return goOn(course.follow(stream, *m_from.subnet), [this](const Stream &next) { return reply(next); });
}

Streams Journey::depart(const Stream &stream) const
{
    const auto hop = [this](Verdict verdict, const QString &message) {
        return m_from.hop(Stage::Source, verdict, message);
    };
    if (stream.packets.protocols.testFlag(Protocol::Other))
        return {stream.after(hop(Verdict::Blocked, Tr::tr("Virtual networks drop GRE and IP-in-IP.")))};
    const Stream next =
        m_from.isMasqueraded
            ? stream.after(hop(Verdict::Reachable, sentences::masqueraded(m_from.element->name.text)))
            : stream;
    if (m_to.type != Spot::Type::Addresses)
        return {next};
    return stopping(next, &PacketSet::destinations, groupAddresses(),
                    hop(Verdict::Blocked, Tr::tr("Virtual networks drop multicast and broadcast.")));
}

Streams Journey::leaveSubnet(const Stream &stream) const
{
    const Course course(m_evaluators, m_from, m_to, Course::Leg::There);
    const Streams routed = goOn(filterAtSource(m_evaluators, stream, m_from, m_to),
                                [&](const Stream &next) { return course.follow(next, *m_from.subnet); });
    return goOn(routed, [this](const Stream &next) {
        return next.fate == Stream::Fate::Internet ? leaveForInternet(next, m_from) : Streams{next};
    });
}

Streams Journey::comeFromOutside(const Stream &stream) const
{
    if (!m_to.subnet)
        return {stream};
    if (stream.packets.sources == net::PrefixSet{spaces::platformAddress()})
        return {stream.after(
            m_from.hop(Stage::Source, Verdict::Reachable, Tr::tr("The machine's own host sends it.")))};

    PacketSet fromInternet = stream.packets;
    fromInternet.sources = m_from.element ? net::PrefixSet() : spaces::publicSpace();
    Streams streams = divided(stream, fromInternet, entryFromInternet(m_to),
                              m_from.hop(Stage::Source, Verdict::Unknown, sentences::fromOutside()));
    for (Stream &part : streams) {
        if (part.fate != Stream::Fate::Stopped)
            part.fate =
                part.hops.constLast().stage == Stage::Source ? Stream::Fate::Lost : Stream::Fate::Delivered;
    }
    return streams;
}

Streams Journey::arrive(const Stream &stream) const
{
    Streams streams{stream};
    if (m_to.subnet)
        streams = filterAtDestination(m_evaluators, stream, m_from, m_to);
    else if (m_to.isPublicApiServer)
        streams = admitToPublicApiServer(stream, m_from, m_to);
    return goOn(streams, [this](const Stream &next) {
        if (!m_to.openPorts)
            return Streams{next.after(arrivalHop(m_to))};
        PacketSet served = next.packets;
        served.protocols = Protocol::Tcp;
        served.ports = *m_to.openPorts;
        return divided(next, served, arrivalHop(m_to),
                       m_to.hop(Stage::Destination, Verdict::Blocked,
                                sentences::answersOnlyOn(m_to.label(), served.ports)));
    });
}

Streams Journey::reply(const Stream &stream) const
{
    const Course course(m_evaluators, m_from, m_to, Course::Leg::Back);
    Stream back = stream;
    back.crossings.clear();
    back.isDoubted = false;
    if (!m_to.subnet) {
        // What comes back from the internet arrives where it left.
        if (stream.fate != Stream::Fate::Internet || stream.crossings.isEmpty())
            return {stream};
        back.isDoubted = stream.isDoubted;
        back.crossings << stream.crossings.constLast();
        return course.follow(back, *stream.subnet);
    }

    // A private endpoint answers straight to the sender, whatever the routes of its subnet say.
    back.fate = Stream::Fate::Delivered;
    const Streams streams =
        m_to.type == Spot::Type::PrivateEndpoint ? Streams{back} : course.follow(back, *m_to.subnet);
    return goOn(streams, [&](const Stream &next) {
        const bool areBothKnown = stream.fate != Stream::Fate::Lost && next.fate != Stream::Fate::Lost;
        return areBothKnown ? comparedWith(next, stream) : next;
    });
}

} // namespace netloom::trace
