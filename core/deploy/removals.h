#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// Works out what follows from each deletion and replacement: what else must be replaced, what must be
/// detached meanwhile, and what must stay because it holds something foreign. A replacement that would
/// destroy what Netloom did not create is a problem, and so is destroying a network that others still run in.
void settleRemovals(Worksheet &sheet, const LiveState &live, bool isDestroy);

} // namespace netloom::deploy
