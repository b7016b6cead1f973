#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// A half cannot be created while the other is disconnected, so that one is replaced too. Returns whether it
/// decided anything new.
bool reconnectPeerings(Worksheet &sheet);

/// A peering keeps its remote vnet's old address space until it is told to look again.
void syncPeerings(Worksheet &sheet);

/// Points out each peering whose other half is someone else's to create, and is not there yet.
void noteMissingHalves(Worksheet &sheet, const LiveState &live);

} // namespace netloom::deploy
