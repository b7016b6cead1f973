#pragma once

#include "core/discover/inventory.h"
#include "core/model/design.h"

namespace netloom::discover {

enum class Purpose {
    Context,  ///< Everything is marked as existing, to draw beside and refer to.
    Adoption, ///< All that an apply can take over is drawn as the design's own.
};

struct Sketch
{
    Design design;
    QStringList notes; ///< What is not drawn, or not for adoption, and why.
};

/// The inventory as a design: without defaults, and with links where it holds what is referred to.
/// The groups name `subscription`, unless that is empty.
Sketch sketchOf(const Inventory &inventory, Purpose purpose, const QString &subscription);

} // namespace netloom::discover
