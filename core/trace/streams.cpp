#include "core/trace/streams.h"

#include "core/base/tr.h"

#include <algorithm>

namespace netloom::trace {

using security::PacketSet;

namespace {

Streams startingStreams(const Question &question, const net::PrefixSet &sources,
                        const net::PrefixSet &destinations)
{
    constexpr int lowestClientPort = 1024;
    constexpr Protocols withPorts = Protocol::Tcp | Protocol::Udp;
    const net::PortSet sourcePorts(question.isExhaustive ? 1 : lowestClientPort, net::highestPort);
    Streams streams;
    if (question.protocols & withPorts)
        streams << Stream{
            {question.protocols & withPorts, sources, sourcePorts, destinations, question.ports}};
    if (question.protocols & ~withPorts)
        streams << Stream{{question.protocols & ~withPorts, sources, {0, 0}, destinations, {0, 0}}};
    return streams;
}

} // namespace

Streams endedBy(const Hop &hop, const Question &question)
{
    const net::PrefixSet any = net::PrefixSet::everything();
    return goOn(startingStreams(question, any, any), [&](const Stream &stream) { return stream.after(hop); });
}

Streams startingStreamsByFamily(const Question &question, const net::PrefixSet &sources,
                                const net::PrefixSet &destinations, bool prefersIPv4)
{
    Streams streams;
    for (const net::Family family : {net::Family::IPv4, net::Family::IPv6}) {
        const net::Prefix space(net::Address{family}, 0);
        if (!sources.overlaps(space) || !destinations.overlaps(space) || (prefersIPv4 && !streams.isEmpty()))
            continue;
        const net::PrefixSet all{space};
        streams << startingStreams(question, sources & all, destinations & all);
    }
    return streams;
}

Streams settled(const Streams &streams, const Hop &doubt, net::PrefixSet PacketSet::*addresses)
{
    Streams result;
    for (const Stream &stream : streams) {
        Streams sure{stream};
        for (const Stream &other : stream.verdict() == Verdict::Unknown ? Streams() : streams) {
            if (other.verdict() == stream.verdict())
                continue;
            PacketSet differing = other.packets;
            differing.*addresses = net::PrefixSet::everything();
            for (const Stream &piece : std::exchange(sure, {})) {
                for (const Stream &part : divided(piece, differing, doubt, std::nullopt))
                    (part.hops.size() > piece.hops.size() ? result : sure) << part;
            }
        }
        result << sure;
    }
    for (Stream &stream : result) {
        if (stream.hops.constLast() != doubt)
            continue;
        for (Hop &hop : stream.hops)
            hop.verdict = std::min(hop.verdict, Verdict::Unknown);
    }
    return result;
}

Stream afterRouting(const Stream &stream, Hop hop, Stream::Fate fate)
{
    if (hop.verdict != Verdict::Blocked || !stream.isDoubted)
        return stream.after(hop, fate);
    hop.verdict = Verdict::Unknown;
    return stream.after(hop, Stream::Fate::Lost);
}

Hop amended(Hop hop, Verdict verdict, const QString &reason)
{
    hop.verdict = std::max(hop.verdict, verdict);
    //: Joins two sentences.
    hop.message = Tr::tr("%1 %2").arg(hop.message, reason);
    return hop;
}

void addStream(QList<Branch> &branches, const Stream &stream, const QString &destinationName,
               const QString &sourceName)
{
    const auto same = std::ranges::find_if(branches, [&](const Branch &branch) {
        return branch.hops == stream.hops && branch.destinationName == destinationName
               && branch.sourceName == sourceName;
    });
    if (same == branches.end())
        branches << Branch{stream.verdict(), {stream.packets}, stream.hops, destinationName, sourceName};
    else
        same->packets << stream.packets;
}

QList<Branch> worstFirst(QList<Branch> branches)
{
    std::ranges::stable_sort(branches, std::greater(), &Branch::verdict);
    return branches;
}

} // namespace netloom::trace
