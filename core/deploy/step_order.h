#pragma once

#include "core/deploy/plan.h"

namespace netloom::deploy {

inline constexpr qsizetype noStep = -1;

/// Makes `then` wait for `first`. Adds nothing that would close a circle, so the more important orders must
/// be given first.
void orderSteps(QList<Step> &steps, qsizetype first, qsizetype then);

} // namespace netloom::deploy
