#pragma once

#include "core/rehearsal/address.h"
#include "core/rehearsal/store.h"

namespace netloom::rehearsal {

/// `sent` over `defaults`, where null counts as left out.
QJsonObject merged(QJsonObject defaults, const QJsonObject &sent);

/// What Azure makes of the body of a PUT: read-only fields ignored, defaults and assigned values added.
/// Anything else that the body leaves out is gone. Children are left to the caller.
Stored intake(Store &store, const Address &address, const QJsonObject &body);

/// Lets a peering take note of the address space that its remote vnet has now.
void syncPeering(const Store &store, Stored &peering);

} // namespace netloom::rehearsal
