#pragma once

#include "core/model/design.h"

namespace netloom {

/// How one snapshot of a document differs from another. Each list is in the order of the design.
struct DesignDiff
{
    QList<ResourceId> added;
    QList<ResourceId> removed;
    QList<ResourceId> changed;

    bool isEmpty() const { return added.isEmpty() && removed.isEmpty() && changed.isEmpty(); }
};

/// An id that names resources of two kinds, as after an undo and another edit, is both removed and added.
DesignDiff diff(const Design &before, const Design &after);

} // namespace netloom
