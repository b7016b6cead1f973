#pragma once

#include "core/rehearsal/call.h"

/// Long-running operations: their start, their polls and their end.
namespace netloom::rehearsal {

void setState(Store &store, const QString &id, const QString &state);

/// `verb` is "Put" or "Delete".
PendingWrite beginWrite(const Call &call, const QString &verb, int recordedSeconds, const QStringList &holds);

void finishDueWrites(Store &store, qint64 now);

/// Refuses a write while another holds any of `holds`.
Refusal checkIdle(const Call &call, const QStringList &holds);

/// The 202 that starts a write.
Reply accepted(const Call &call, const PendingWrite &write);

QByteArray statusUrl(const Call &call, const PendingWrite &write);
void addRetryAfter(Reply &reply, const Call &call, const PendingWrite &write);

Reply poll(const Call &call);

} // namespace netloom::rehearsal
