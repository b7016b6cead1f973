#pragma once

#include "core/rehearsal/address.h"
#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

namespace netloom::rehearsal {

/// Replaces a resource and, as Azure does, the children that its body lists. A refusal leaves `store` half
/// changed, so give it a copy.
Refusal replaceResource(Store &store, const Address &address, const QJsonObject &body);

/// Removes a resource with all that it holds. Peerings that led there become disconnected.
void removeResource(Store &store, const QString &id);

/// Gives the resource, and all that shares its etag, a new one.
void renewEtag(Store &store, const Address &address);

} // namespace netloom::rehearsal
