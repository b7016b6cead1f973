#pragma once

#include "core/deploy/plan.h"
#include "core/rehearsal/subscription.h"

#include <chrono>

namespace netloom::deploy {

/// The median of recorded Azure traffic, which a rehearsal at another pace shortens.
std::chrono::milliseconds usualDuration(const Kind &kind, Step::Verb verb, rehearsal::Pace pace);

/// How long to wait for one operation: several times the slowest that was recorded.
std::chrono::minutes timeLimit(const Kind &kind);

} // namespace netloom::deploy
