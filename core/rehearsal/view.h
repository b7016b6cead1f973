#pragma once

#include "core/rehearsal/address.h"
#include "core/rehearsal/store.h"

#include <optional>

namespace netloom::rehearsal {

/// The resource as Azure shows it: with its etag, its children and what refers to it.
QJsonObject viewOf(const Store &store, const Stored &resource);

/// The resource whose etag this one shows. Null if there is none.
const Stored *etagHolderOf(const Store &store, const Address &address);

/// Empty for what has none.
QString etagOf(const Store &store, const QString &id);

/// The six rules that Azure puts in every security group.
QList<Stored> defaultRulesOf(const QString &securityGroup);

/// The peering that leads back, if there is one.
std::optional<Stored> reverseOf(const Store &store, const Stored &peering);

} // namespace netloom::rehearsal
