#pragma once

#include "core/arm/client.h"
#include "core/deploy/live_state.h"

namespace netloom::deploy {

/// Adds to `live` what could stop a write to `written`: management locks, unregistered providers and role
/// assignments that exist. An account may lack the right to read those, so a failure here stops nothing.
void readConditions(arm::Client &client, const QStringList &written, const LiveState &live, QObject *context,
                    const std::function<void(const LiveState &)> &done);

} // namespace netloom::deploy
