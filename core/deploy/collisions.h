#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// Reports the writes that collide with what the design does not show: other people's subnets, peers, rules
/// and routes, and the real address space of an existing vnet.
void checkCollisions(Worksheet &sheet, const LiveState &live);

} // namespace netloom::deploy
