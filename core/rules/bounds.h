#pragma once

#include "core/rules/report.h"

namespace netloom::rules {

/// Reports a number outside its bounds, and offers the nearest that is inside.
/// `message` takes the resource's name, the number and the two bounds.
void checkBounds(Severity severity, const Place &place, const Reading<int> &number,
                 std::pair<int, int> bounds, const QString &message, Report &report);

} // namespace netloom::rules
