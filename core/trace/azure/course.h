#pragma once

#include "core/trace/azure/evaluators.h"
#include "core/trace/azure/way.h"
#include "core/trace/stream.h"

namespace netloom::trace {

/// Follows the routes between two spots in one direction, from subnet to subnet.
class Course
{
public:
    enum class Leg { There, Back };

    Course(Evaluators &evaluators, const Spot &from, const Spot &to, Leg leg);

    /// Starts in that subnet, which is an appliance's if the stream has crossed one. No stream stays under
    /// way.
    Streams follow(const Stream &stream, const Subnet &subnet) const;

private:
    const Spot &target() const { return m_leg == Leg::There ? m_to : m_from; }
    net::PrefixSet security::PacketSet::*targetAddresses() const;

    Streams take(const Stream &stream, const Way &way) const;
    Stream deliver(const Stream &stream, const Vnet *vnet) const;
    Streams sendToInternet(const Stream &stream) const;
    Streams passOn(Stream stream, const routing::Entry &route) const;
    Stream crossTo(const Stream &stream, const Vnet *vnet) const;
    Streams filterInTransit(const Stream &stream, const Subnet &subnet, security::Direction direction) const;
    Stream after(const Stream &stream, Hop hop, Stream::Fate fate) const;

    Evaluators &m_evaluators;
    const Spot &m_from;
    const Spot &m_to;
    Leg m_leg;
};

} // namespace netloom::trace
