#pragma once

#include "core/model/kind.h"

#include <QHash>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <optional>

namespace netloom::deploy {

/// What Azure holds of the resources that a design or its record names. Keys are ids in lower case.
struct LiveState
{
    QString subscriptionName;
    QHash<QString, QJsonObject> bodies;
    QHash<QString, QStringList> contents; ///< Of the resources in the record: see readContents().
    QSet<QString> forbidden;              ///< Existing resources that this account may not read.

    QMap<QString, QString> locks; ///< The level of each management lock, by its id as Azure spells it.
    bool areLocksKnown = true;
    QHash<QString, QString> registrations; ///< The states of providers, by ids::providerOf().
    QList<QJsonObject> assignments;        ///< The role assignments that are where the design wants new ones.

    std::optional<QJsonObject> find(const QString &id) const;
};

/// The ids of its children and of what has an address in it, as far as its own body tells.
QStringList contentsListedIn(const Kind &kind, const QString &id, const QJsonObject &body);

/// Whether it is a DNS zone with more than the SOA record that each has.
bool holdsDnsRecords(const QJsonObject &body);

QString provisioningStateOf(const QJsonObject &body);
bool hasFailed(const QJsonObject &body);
bool isInProgress(const QJsonObject &body);

} // namespace netloom::deploy
