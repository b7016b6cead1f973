#pragma once

#include "core/trace/azure/evaluators.h"
#include "core/trace/passage.h"

namespace netloom::trace {

/// Answers questions about one Network. It costs nothing to make and remembers what it has worked out, so
/// keep one for many questions. For one thread at a time.
class Tracer
{
public:
    explicit Tracer(Network network)
        : m_network(std::move(network))
    {}

    const Network &network() const { return m_network; }
    Evaluators &evaluators() { return m_evaluators; }

    Trace trace(const Question &question);

    /// The same by protocol and port, without the hops: one cell of a matrix.
    Passage passage(const Question &question);
    /// For all of TCP, UDP and ICMP.
    Passage passage(const Segment &from, const Segment &to)
    {
        return passage({End::of(from), End::of(to), everyProtocol});
    }

private:
    Network m_network;
    Evaluators m_evaluators;
};

} // namespace netloom::trace
