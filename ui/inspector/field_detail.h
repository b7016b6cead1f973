#pragma once

#include "core/analysis/element.h"

namespace netloom::ui {

/// What a field's text comes to, a line for each item: the value of its variables, the extent of a range.
/// Empty where the text says it all.
QString detailOf(const Element &element, const Field &field);

} // namespace netloom::ui
