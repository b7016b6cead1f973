#pragma once

#include "core/rehearsal/call.h"

/// Management locks and role assignments, which hang on a subscription, a group or a resource.
namespace netloom::rehearsal {

/// Nothing for a method that is not simulated.
std::optional<Reply> answerAuthorization(const Call &call);

/// What Azure makes of the body of a lock or role assignment.
Stored intakeAuthorization(const Address &address, const QJsonObject &body, qint64 now);

/// Refuses a write or a deletion that a lock forbids.
Refusal checkLocks(const Call &call);

/// Keeps a new identity unknown to role assignments for a while.
void beginReplication(const Call &call, const Stored &identity);

/// Whether the principal has a role at `id`, or above it, that lets it write.
bool mayWrite(const Store &store, const QString &principal, const QString &id);

} // namespace netloom::rehearsal
