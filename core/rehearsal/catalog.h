#pragma once

#include "core/rehearsal/call.h"

/// What ARM knows outside any group: tenants, subscriptions, regions and resource providers.
namespace netloom::rehearsal {

/// The one that a rehearsal uses where none is named.
inline const QString defaultSubscription = QStringLiteral("00000000-0000-0000-0000-000000000000");
inline const QString tenantId = QStringLiteral("5ea4ea45-0000-4000-8000-7e4a47000000");

/// Nothing if the call is about something else. Every provider is registered until a POST unregisters it.
std::optional<Reply> answerFromCatalog(const Call &call);

/// Refuses a PUT to a provider that is not registered.
Refusal checkRegistered(const Call &call);

} // namespace netloom::rehearsal
