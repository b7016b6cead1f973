#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/record.h"

namespace netloom::deploy {

inline const QString ownershipTag = QStringLiteral("netloom-deployment");

/// Children, such as subnets and routes, have no tags. Only the record says whose they are.
bool carriesTags(const Kind &kind);

/// The id of the deployment whose tag the resource carries. Empty if there is none.
QString ownerOf(const QJsonObject &body);

/// Whether the tag would hand the resource to a deployment or to CAPZ, and so must not come from a design.
bool isReservedTag(const QString &name, const QString &value);

/// The controller that reconciles the resource, or the one that it is part of. Empty if none is known to.
QString controllerOf(const QString &id, const LiveState &live);

/// The record's entry for a live resource, if it is still this deployment's.
std::optional<Record::Entry> ownedEntry(const QString &id, const Kind &kind, const Record &record,
                                        const LiveState &live);

} // namespace netloom::deploy
