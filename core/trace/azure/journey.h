#pragma once

#include "core/trace/azure/evaluators.h"
#include "core/trace/azure/spots.h"
#include "core/trace/stream.h"

namespace netloom::trace {

/// The stages that a connection between two spots goes through, in order. Both spots have addresses.
class Journey
{
public:
    Journey(Evaluators &evaluators, const Spot &from, const Spot &to);

    /// For packets of one IP family.
    Streams make(const Stream &stream) const;
    /// The same, there and back, but for what happens at the two ends. The source must be in a subnet.
    Streams routesAlone(const Stream &stream) const;

private:
    Streams depart(const Stream &stream) const;
    Streams leaveSubnet(const Stream &stream) const;
    Streams comeFromOutside(const Stream &stream) const;
    Streams arrive(const Stream &stream) const;
    Streams reply(const Stream &stream) const;

    Evaluators &m_evaluators;
    const Spot &m_from;
    const Spot &m_to;
};

} // namespace netloom::trace
