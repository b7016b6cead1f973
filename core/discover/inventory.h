#pragma once

#include "core/model/kind.h"

#include <QJsonObject>

namespace netloom::discover {

/// A resource of a kind that Netloom models, as Azure shows it.
struct Found
{
    const Kind *kind = nullptr;
    QJsonObject body;

    QString id() const { return body["id"].toString(); }
    QString name() const { return id().section('/', -1); }
};

/// What some resource groups hold. Nothing in it depends on the order in which Azure answered.
struct Inventory
{
    QList<Found> groups; ///< In the order asked for.
    /// By the id, in lower case, of what holds them in a design. For a grant that is its identity.
    QMap<QString, QList<Found>> contents;
    QMap<QString, QStringList> unmodelled; ///< The ids of all else, by ARM type.
    QStringList forbidden;                 ///< The lists that this account may not read.
};

} // namespace netloom::discover
