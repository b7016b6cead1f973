#pragma once

#include "core/analysis/element.h"
#include "core/model/design.h"

/// The part of resolving that needs nothing but a resource, its owners and the variables.
namespace netloom {

/// The value with its variables filled in. The element notes what stays open, under that key.
Value filledIn(Element &element, const QString &key, Value value, const Variables &variables);

/// Gives the element its resource's values, with defaults and variables, and the name and provenance that
/// follow.
void fillValues(Element &element, const Design &design, const Variables &variables);

/// Gives it what fillValues() gave its twin in an earlier network.
void carryValuesOver(Element &element, const Element &twin);

} // namespace netloom
