#pragma once

#include "core/rules/admission/shapes.h"
#include "core/rules/report.h"

namespace netloom::rules {

/// Each is a rule of its own.
enum class ShapeTopic { Keys, Types, Values };

/// Holds what the element kept of an object of that kind, from `root` down, against its shape.
void auditShape(const Element &element, const QString &object, const Shape &shape, const yaml::Path &root,
                ShapeTopic topic, Report &report);

} // namespace netloom::rules
