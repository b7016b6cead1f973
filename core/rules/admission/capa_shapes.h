#pragma once

#include "core/analysis/element.h"
#include "core/rules/admission/shapes.h"

namespace netloom::rules {

/// That of the element's own node in a CAPA object of that kind: for a cluster or a machine group, the spec.
/// What is not about the network may hold anything. Null if it has no node.
const Shape *capaShapeOf(const Element &element, const QString &objectKind);

} // namespace netloom::rules
