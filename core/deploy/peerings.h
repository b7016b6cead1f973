#pragma once

#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// A half cannot be created while the other is disconnected, so that one is replaced too. Returns whether it
/// decided anything new.
bool reconnectPeerings(Worksheet &sheet);

/// A peering keeps its remote vnet's old address space until it is told to look again.
void syncPeerings(Worksheet &sheet);

} // namespace netloom::deploy
