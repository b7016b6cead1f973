#pragma once

#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// Whether `item` is to take an address range, a priority or a destination that its sibling `other` has now.
bool takesPlaceOf(const Item &item, const Item &other);

/// Works out what follows from each deletion and replacement: what else must be replaced, what must be
/// detached meanwhile, and what must stay because it holds something foreign. Refuses a replacement that
/// would destroy what Netloom did not create.
Status settleRemovals(Worksheet &sheet);

} // namespace netloom::deploy
