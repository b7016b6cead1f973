#pragma once

#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

namespace netloom::rehearsal {

/// Refuses a write that refers to something missing, in another region, or still being written.
Refusal checkReferences(const Store &store, const Stored &resource);

/// Refuses to delete `id` while something outside it uses it, or uses a part of it.
Refusal checkUnused(const Store &store, const QString &id);

} // namespace netloom::rehearsal
