#include "core/analysis/address_spaces.h"
#include "core/trace/azure/journey.h"
#include "core/trace/azure/names.h"
#include "core/trace/clouds.h"
#include "core/trace/sentences.h"
#include "core/trace/streams.h"

#include <functional>

namespace netloom::trace {
namespace {

using security::PacketSet;

Streams settledAt(const Streams &streams, const Spot &spot, net::PrefixSet PacketSet::*addresses)
{
    if (!spot.isVague)
        return streams;
    return settled(streams,
                   spot.hop(Hop::Stage::Destination, Verdict::Unknown, sentences::vague(spot.label())),
                   addresses);
}

Streams travelled(Evaluators &evaluators, const Streams &start, const Spot &from, const Spot &to)
{
    const Journey journey(evaluators, from, to);
    const Streams streams = goOn(start, [&](const Stream &stream) { return journey.make(stream); });
    return settledAt(settledAt(streams, to, &PacketSet::destinations), from, &PacketSet::sources);
}

/// Out to the internet and in again at a public load balancer, under an address that Azure picks.
Streams travelledRound(Evaluators &evaluators, const Stream &start, const Spot &from, const Spot &to)
{
    const auto inIPv4 = [](const Spot &spot) { return spot.addresses & net::PrefixSet{spaces::allIPv4()}; };
    const Spot outside = somewhereInAzure(*to.element);
    Stream out = start;
    out.packets.destinations = inIPv4(outside);
    const Spot returning = somewhereInAzure(*from.subnet);
    Stream in = start;
    in.packets.sources = inIPv4(returning);
    const Streams secondHalves = travelled(evaluators, {in}, returning, to);

    Streams streams = goOn(travelled(evaluators, {out}, from, outside), [&](Stream first) {
        first.hops.removeIf(std::mem_fn(&Hop::isArrival));
        first.packets.destinations = start.packets.destinations;
        Streams joined;
        for (Stream second : secondHalves) {
            second.packets.sources = first.packets.sources;
            second.packets = second.packets & first.packets;
            second.hops = first.hops + second.hops;
            if (!second.packets.isEmpty())
                joined << second;
        }
        return joined;
    });
    for (Stream &stream : streams) {
        if (!start.packets.destinations.contains(stream.packets.destinations))
            stream.packets.destinations = start.packets.destinations;
    }
    return streams;
}

Hop unplacedHop(const Spot &spot, Hop::Stage stage)
{
    return spot.hop(stage, Verdict::Unknown, sentences::unplaced(spot.label(), spot.subnet));
}

/// Sends the question's traffic from one spot to another and back, in each IP family that both have.
Streams walk(Evaluators &evaluators, const Spot &from, const Spot &to, const Question &question)
{
    if (from.type == Spot::Type::Unplaced)
        return endedBy(unplacedHop(from, Hop::Stage::Source), question);
    if (to.type == Spot::Type::Unplaced)
        return endedBy(unplacedHop(to, Hop::Stage::Destination), question);

    const bool goesRound = to.isPublicApiServer && to.subnet && from.subnet;
    const bool prefersIPv4 = goesRound || (!question.isExhaustive && !(from.tag + to.tag).isEmpty());
    return goOn(startingStreamsByFamily(question, from.addresses, to.addresses, prefersIPv4),
                [&](const Stream &start) {
                    return goesRound && start.packets.sources.overlaps(spaces::allIPv4())
                               ? travelledRound(evaluators, start, from, to)
                               : travelled(evaluators, {start}, from, to);
                });
}

} // namespace

Trace traceInAzure(Tracer &tracer, const Question &question)
{
    const Spots spots = spotsOf(tracer.network(), question.from, question.to);
    QList<Branch> branches;
    for (const Spot &from : spots.from) {
        for (const Spot &to : spots.to) {
            const bool needsName = to.isVague && to.element && spots.to.size() > 1;
            for (const Stream &stream : walk(tracer.evaluators(), from, to, question))
                addStream(branches, stream, needsName ? to.element->label : stream.destinationName);
        }
    }
    if (branches.isEmpty()) {
        const Spot &from = spots.from.constFirst();
        const QString reason = sentences::noCommonFamily(from.label(), spots.to.constFirst().label());
        for (const Stream &stream : endedBy(from.hop(Hop::Stage::Source, Verdict::Blocked, reason), question))
            addStream(branches, stream);
    }
    return {worstFirst(branches), resolveName(tracer.network(), spots.from, question.to)};
}

} // namespace netloom::trace
