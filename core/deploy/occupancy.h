#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// The label or id of the first of a resource's contents that outlives the apply. Empty if none does.
QString occupantThatStays(const Worksheet &sheet, const QStringList &contents);

/// Refuses a destroy that would take away what a subnet depends on while others run in it, whoever's subnet
/// that is. Call it once the removals are settled.
void checkOccupiedSubnets(Worksheet &sheet, const LiveState &live);

} // namespace netloom::deploy
