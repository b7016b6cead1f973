#pragma once

#include "core/analysis/network.h"
#include "core/deploy/field_json.h"

/// An element's id and values in ARM's terms. `subscription` serves where its group names none.
namespace netloom::deploy {

/// Whether the element's body has the field.
bool isSent(const Element &element, const Field &field);

Result<QString> armIdOf(const Element &element, const QString &subscription);

Result<QJsonValue> encodeField(const Network &network, const Element &element, const Field &field,
                               const QString &subscription);

} // namespace netloom::deploy
