#pragma once

#include "core/layout/diagram.h"
#include "core/model/edits.h"

namespace netloom::layout {

/// The cards that move when those are dragged. One that has no position of its own takes its holder along,
/// and one that lies in another of them needs no moving.
QList<ResourceId> movableAmong(const Diagram &diagram, const QList<ResourceId> &ids);

/// Moves those cards and keeps their neighbours where they are. A group's frame follows what it holds.
Edit moveBy(const Diagram &diagram, const QList<ResourceId> &ids, QPoint offset);

/// Gives the cards that lie directly in `holder` the positions they have now, so that a card which is put
/// down among them does not rearrange them.
Edit pinContents(const Diagram &diagram, ResourceId holder);

/// Leaves every position to the layout again.
Edit clearPositions();

} // namespace netloom::layout
