#pragma once

#include "core/deploy/field_json.h"

namespace netloom::deploy {

/// The fields that Netloom has set, by key, so that it takes back its own and nothing else. Where others may
/// add to a field or set it too, the list says which tags, items or references are Netloom's.
using Claims = QMap<QString, QStringList>;

Claims claimsFor(const Kind &kind, const Fields &wanted);

struct Difference
{
    const Field *field = nullptr;
    QJsonValue from; ///< Undefined for none.
    QJsonValue to;
};

struct Overlay
{
    QJsonObject body;
    QList<Difference> differences; ///< Empty if `body` is `live`, untouched.
};

/// `live` with the wanted fields set, and those that are claimed but no longer wanted taken back. Azure's own
/// spellings, orders and defaults are no difference.
Overlay overlay(const Kind &kind, const QJsonObject &live, const Fields &wanted, const Claims &claims);

/// The body that creates a resource.
QJsonObject newBody(const Kind &kind, const Fields &wanted);

} // namespace netloom::deploy
