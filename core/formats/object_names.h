#pragma once

#include "core/model/design.h"

namespace netloom::formats {

/// The Kubernetes name of each resource: the one it was given, or else one made from its name and its
/// parents'.
///
/// A made name depends on nothing else unless two would collide, because CAPZ deletes an object whose name
/// changes from one export to the next.
QHash<ResourceId, QString> objectNamesOf(const Design &design);

} // namespace netloom::formats
