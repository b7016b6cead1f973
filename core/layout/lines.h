#pragma once

#include "core/analysis/network.h"
#include "core/layout/diagram.h"

namespace netloom::layout {

/// One line for each pair of peered vnets.
QList<Line> peeringLines(const Diagram &diagram, const Network &network, const Measure &measure);

/// The lines from those elements to what they use and what uses them, where nesting does not show it.
QList<Line> linkLines(const Diagram &diagram, const Network &network, const QList<ResourceId> &ids);

} // namespace netloom::layout
