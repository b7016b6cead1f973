#pragma once

#include "core/deploy/discovery.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// What is one-way, disruptive or billed about the item's change, and whose resource it reaches into.
QList<Caution> cautionsFor(const Item &item, const Worksheet &sheet, const LiveState &live);

} // namespace netloom::deploy
