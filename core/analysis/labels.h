#pragma once

#include "core/analysis/element.h"

namespace netloom {

/// The label of each element, in the same order: its kind, then its parent's name unless that is a group, and
/// its own. Where that would fit two, both get the names of all their owners.
QStringList labelsOf(const QList<const Element *> &elements);

} // namespace netloom
