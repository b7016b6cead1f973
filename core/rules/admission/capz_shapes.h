#pragma once

#include "core/analysis/element.h"
#include "core/rules/admission/shapes.h"

namespace netloom::rules {

/// The `spec` of an object of that kind. What is not about the network may hold anything.
const Shape &specShapeOf(const QString &objectKind);

/// That of the element's own node in such an object. Null for a cluster's workers, which have none.
const Shape *shapeOf(const Element &element, const QString &objectKind);

} // namespace netloom::rules
