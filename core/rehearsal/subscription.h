#pragma once

#include "core/rehearsal/call.h"

namespace netloom::rehearsal {

/// Answers one request as ARM would. Every subscription id is taken to exist.
Reply answerCall(const Call &call);

} // namespace netloom::rehearsal
