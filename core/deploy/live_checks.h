#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// Reports existing resources that are missing, or have other addresses than the design gives them.
void checkExisting(Worksheet &sheet, const Desired &desired, const LiveState &live);

/// Reports the writes that a management lock or an unregistered provider would stop.
void checkConditions(Worksheet &sheet, const LiveState &live);

} // namespace netloom::deploy
