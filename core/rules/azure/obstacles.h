#pragma once

#include "core/rules/remedy.h"
#include "core/trace/tracer.h"

/// The fixes for what a trace runs into.
namespace netloom::rules {

/// For a hop that a route or a peering decided.
Remedy clearRouting(const Network &network, const trace::Hop &hop);

/// For whatever blocks the worst part of the trace. An allow rule gets that name.
Remedy clearObstacle(trace::Tracer &tracer, const trace::Question &question, const trace::Trace &trace,
                     const QString &ruleName);

/// Whether a rule about routes or peerings reports the hop's cause, whatever traffic it stops.
bool isReportedElsewhere(const Network &network, const trace::Hop &hop);

} // namespace netloom::rules
