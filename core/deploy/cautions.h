#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// What is one-way, disruptive or billed about the item's change, and whose resource it reaches into.
QList<Caution> cautionsFor(const Item &item, const Worksheet &sheet, const LiveState &live);

/// The parts of that which need no live state, and so also serve to compare two designs.
QList<Caution> cautionsOfRemoving(const Kind &kind);
QList<Caution> cautionsOfUpdating(const Kind &kind, const QString &key);
/// For a route or a security rule whose table or group is in use.
Caution cautionOfSteering(const Kind &kind);

} // namespace netloom::deploy
