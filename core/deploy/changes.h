#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// The planner's decisions in the design file's terms: one change for each item that is not kept as it is.
QList<Change> describeChanges(const Worksheet &sheet, const Desired &desired, const LiveState &live);

/// What others changed in clusters and pools, and the plan leaves alone: see Plan::outsideChanges.
QList<Change> describeOutsideChanges(const Worksheet &sheet, const Desired &desired, const LiveState &live);

} // namespace netloom::deploy
