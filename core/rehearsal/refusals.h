#pragma once

#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

namespace netloom::rehearsal {

/// Refuses what Azure would not accept in a resource that has just been put in `store`, and whose references
/// all lead somewhere. `before` is null for a new one.
Refusal checkContent(const Store &store, const Stored &resource, const Stored *before);

} // namespace netloom::rehearsal
