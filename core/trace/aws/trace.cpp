#include "core/analysis/address_spaces.h"
#include "core/base/tr.h"
#include "core/trace/aws/journey.h"
#include "core/trace/clouds.h"
#include "core/trace/sentences.h"
#include "core/trace/streams.h"

#include <algorithm>
#include <functional>

namespace netloom::trace {
namespace {

using security::PacketSet;

Hop publicAddressDoubt(const AwsSpot &owner)
{
    return owner.hop(
        Hop::Stage::Destination, Verdict::Unknown,
        Tr::tr("It depends on the public address that AWS picks for %1, which the design does not show.")
            .arg(owner.label()));
}

/// Out to the internet and in again at an internet-facing load balancer.
Streams journeyRound(const Network &network, Stream start, const AwsSpot &from, const AwsSpot &to)
{
    const net::PrefixSet destinations = start.packets.destinations;
    const AwsSpot outside = somePublicAddress(from);
    start.packets.destinations = outside.addresses;
    Streams out =
        settled(journeyInAws(start, from, outside), publicAddressDoubt(to), &PacketSet::destinations);
    for (Stream &stream : out)
        stream.packets.destinations = destinations;

    return goOn(out, [&](Stream first) {
        first.hops.removeIf(std::mem_fn(&Hop::isArrival));
        AwsSpot returning = somePublicAddress(to);
        const auto egress = std::ranges::find(first.hops, Hop::Stage::Egress, &Hop::stage);
        returning.outlet =
            egress == first.hops.end() || first.isDoubted ? from.subnet : network.find(egress->decider);
        Stream in{first.packets};
        in.packets.sources = returning.addresses;
        Streams streams = settled(journeyInAws(in, returning, to),
                                  publicAddressDoubt(from).by(to.groups.value(0)), &PacketSet::sources);
        for (Stream &stream : streams) {
            stream.packets.sources = first.packets.sources;
            stream.hops = first.hops + stream.hops;
        }
        return streams;
    });
}

Streams walkInAws(const Network &network, const AwsSpot &from, const AwsSpot &to, const Question &question)
{
    if (from.type == AwsSpot::Type::Unplaced)
        return endedBy(from.hop(Hop::Stage::Source, Verdict::Unknown, from.obscurity), question);
    if (to.type == AwsSpot::Type::Unplaced)
        return endedBy(to.hop(Hop::Stage::Destination, Verdict::Unknown, to.obscurity), question);

    const bool isBalanced = to.type == AwsSpot::Type::LoadBalancer;
    const bool goesRound = isBalanced && to.hasPublicIp == true && from.subnet;
    const bool hasInternet = from.type == AwsSpot::Type::Internet || to.type == AwsSpot::Type::Internet;
    const bool prefersIPv4 = isBalanced || (hasInternet && !question.isExhaustive);
    return goOn(startingStreamsByFamily(question, from.addresses, to.addresses, prefersIPv4),
                [&](const Stream &start) {
                    return goesRound && start.packets.sources.overlaps(spaces::allIPv4())
                               ? journeyRound(network, start, from, to)
                               : journeyInAws(start, from, to);
                });
}

/// The worst way from the load balancer to the control plane, which is a connection of its own.
QList<Hop> hopsBehind(const Network &network, const AwsSpot &balancer)
{
    constexpr int apiPort = 6443;
    const AwsCluster &cluster = *balancer.cluster();
    const Question question{.ports = {apiPort, apiPort}};
    Streams streams;
    for (const AwsSpot &machines : awsSpotsOf(*cluster.controlPlane()))
        streams << walkInAws(network, balancer, machines, question);
    if (streams.isEmpty())
        return {balancer.hop(Hop::Stage::Source, Verdict::Blocked,
                             sentences::noCommonFamily(balancer.label(), cluster.controlPlane()->label))};
    QList<Hop> hops = std::ranges::max(streams, {}, &Stream::verdict).hops;
    hops.removeIf([](const Hop &hop) { return hop.isReply && hop.verdict == Verdict::Reachable; });
    for (Hop &hop : hops) {
        if (hop.isArrival())
            hop.message = sentences::arrivalAtApiServer(cluster.name.text);
    }
    return hops;
}

/// Puts the hops between the way there and the way back.
Stream continuedBy(Stream stream, const QList<Hop> &hops)
{
    if (stream.verdict() == Verdict::Blocked || hops.isEmpty())
        return stream;
    const qsizetype there = std::ranges::find_if(stream.hops, &Hop::isReply) - stream.hops.begin();
    const bool isStopped = hops.constLast().verdict == Verdict::Blocked;
    stream.hops = stream.hops.first(there) + hops + (isStopped ? QList<Hop>() : stream.hops.sliced(there));
    return stream;
}

/// Machine groups share addresses, so only a name tells them apart.
QString nameAmong(const QList<AwsSpot> &spots, const AwsSpot &spot)
{
    const bool isAlone =
        std::ranges::all_of(spots, [&](const AwsSpot &other) { return other.element == spot.element; });
    return isAlone || !spot.element ? QString() : spot.element->label;
}

} // namespace

Trace traceInAws(Tracer &tracer, const Question &question)
{
    const Network &network = tracer.network();
    const AwsSpots spots = awsSpotsOf(network, question);
    QList<Branch> branches;
    for (const AwsSpot &to : spots.to) {
        const bool goesOn = to.type == AwsSpot::Type::LoadBalancer && to.cluster()->controlPlane();
        const QList<Hop> behind = goesOn ? hopsBehind(network, to) : QList<Hop>();
        for (const AwsSpot &from : spots.from) {
            for (const Stream &stream : walkInAws(network, from, to, question))
                addStream(branches, continuedBy(stream, behind), nameAmong(spots.to, to),
                          nameAmong(spots.from, from));
        }
    }
    if (branches.isEmpty()) {
        const AwsSpot &from = spots.from.constFirst();
        const AwsSpot &to = spots.to.constFirst();
        // The design lacks the IPv6 ranges that Amazon assigns.
        const bool shareIPv6 = from.subnet && to.subnet && from.subnet->hasIPv6 && to.subnet->hasIPv6;
        const Hop hop = shareIPv6 ? from.hop(Hop::Stage::Source, Verdict::Unknown,
                                             sentences::unplaced(from.label(), true))
                                  : from.hop(Hop::Stage::Source, Verdict::Blocked,
                                             sentences::noCommonFamily(from.label(), to.label()));
        for (const Stream &stream : endedBy(hop, question))
            addStream(branches, stream);
    }
    return {worstFirst(branches)};
}

} // namespace netloom::trace
