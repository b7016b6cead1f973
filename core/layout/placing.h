#pragma once

#include "core/layout/packing.h"
#include "core/model/resource.h"

namespace netloom::layout {

/// A card that the user may move.
struct FreeCard
{
    ResourceId id;
    Piece piece;
    bool isLarge = false; ///< Groups and vnets come first, and the smaller cards below them.
    ResourceId hub;       ///< The card that it is a spoke of, which may lie elsewhere.

    bool operator==(const FreeCard &) const = default;
};

/// The corners of the cards of one group, or of the bare canvas. Spokes stand in a grid beside their hub.
QList<QPoint> place(QList<FreeCard> cards, bool isInGroup);

} // namespace netloom::layout
