#pragma once

#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

/// What AKS refuses. `before` is null for what is new.
namespace netloom::rehearsal {

Refusal checkCluster(const Store &store, const Stored &cluster, const Stored *before);
Refusal checkPool(const Store &store, const Stored &pool, const Stored *before);

/// Passes anything but a cluster's last system pool.
Refusal checkPoolRemoval(const Store &store, const Stored &resource);

} // namespace netloom::rehearsal
