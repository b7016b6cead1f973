#include "core/analysis/traffic.h"

#include "core/base/text.h"

#include <algorithm>

namespace netloom::security {
namespace {

bool sharePort(const net::PortSet &a, const net::PortSet &b)
{
    return std::ranges::any_of(a.intervals(),
                               [&](const auto &run) { return b.overlaps(run.first, run.last); });
}

/// Moves the part of `rest` that lies outside `common` in one dimension to `pieces`.
template<typename Set>
void cutOff(Set PacketSet::*dimension, const PacketSet &common, PacketSet &rest, QList<PacketSet> &pieces)
{
    if (rest.*dimension == common.*dimension)
        return;
    pieces << rest;
    if constexpr (std::is_same_v<Set, Protocols>)
        pieces.last().*dimension &= ~(common.*dimension);
    else
        pieces.last().*dimension = rest.*dimension - common.*dimension;
    rest.*dimension = common.*dimension;
}

} // namespace

std::optional<Protocols> parseProtocols(QStringView text)
{
    static const QList<std::pair<QString, Protocol>> names{{"*", Protocol::Any},   {"Tcp", Protocol::Tcp},
                                                           {"Udp", Protocol::Udp}, {"Icmp", Protocol::Icmp},
                                                           {"Esp", Protocol::Esp}, {"Ah", Protocol::Ah}};
    for (const auto &[name, protocol] : names) {
        if (equalsIgnoringCase(text, name))
            return protocol;
    }
    return std::nullopt;
}

PacketSet PacketSet::certainOf(const Traffic &traffic)
{
    return {traffic.protocols, traffic.source.certain, traffic.sourcePorts, traffic.destination.certain,
            traffic.ports};
}

PacketSet PacketSet::possibleOf(const Traffic &traffic)
{
    return {traffic.protocols, traffic.source.possible, traffic.sourcePorts, traffic.destination.possible,
            traffic.ports};
}

bool PacketSet::isEmpty() const
{
    return !protocols || sources.isEmpty() || sourcePorts.isEmpty() || destinations.isEmpty()
           || ports.isEmpty();
}

bool PacketSet::overlaps(const PacketSet &other) const
{
    return protocols.testAnyFlags(other.protocols) && sharePort(ports, other.ports)
           && sharePort(sourcePorts, other.sourcePorts) && sources.overlaps(other.sources)
           && destinations.overlaps(other.destinations);
}

bool PacketSet::contains(const PacketSet &other) const
{
    return protocols.testFlags(other.protocols) && sources.contains(other.sources)
           && destinations.contains(other.destinations) && (other.ports - ports).isEmpty()
           && (other.sourcePorts - sourcePorts).isEmpty();
}

PacketSet PacketSet::operator&(const PacketSet &other) const
{
    return {protocols & other.protocols, sources & other.sources, sourcePorts & other.sourcePorts,
            destinations & other.destinations, ports & other.ports};
}

QList<PacketSet> PacketSet::without(const PacketSet &other) const
{
    if (!overlaps(other))
        return {*this};
    const PacketSet common = *this & other;
    PacketSet rest = *this;
    QList<PacketSet> pieces;
    cutOff(&PacketSet::protocols, common, rest, pieces);
    cutOff(&PacketSet::ports, common, rest, pieces);
    cutOff(&PacketSet::sourcePorts, common, rest, pieces);
    cutOff(&PacketSet::sources, common, rest, pieces);
    cutOff(&PacketSet::destinations, common, rest, pieces);
    return pieces;
}

} // namespace netloom::security
