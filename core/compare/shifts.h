#pragma once

#include "core/trace/trace.h"

namespace netloom::compare {

/// Packets between two ends whose verdict has changed for one reason.
struct Shift
{
    trace::Verdict was = trace::Verdict::Reachable;
    trace::Verdict now = trace::Verdict::Reachable;
    trace::Hop hop; ///< What decides now, or what lets it pass where it used to stop.
    QString traffic;
};

/// The addresses of an end that was renumbered cannot be compared one by one, so the worst stands for all.
struct Renumbered
{
    bool source = false;
    bool destination = false;
};

QList<Shift> shiftsBetween(const trace::Trace &before, const trace::Trace &after, Renumbered renumbered);

} // namespace netloom::compare
