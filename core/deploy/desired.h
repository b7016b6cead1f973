#pragma once

#include "core/analysis/network.h"
#include "core/deploy/field_json.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

/// A resource of the design, in ARM's terms.
struct Wanted
{
    QString id;
    ResourceId resource;
    const Kind *kind = nullptr;
    QString label;
    Fields fields;
    QString identity; ///< The id of a grant's.
};

/// What a design asks of one subscription.
struct Desired
{
    QList<Wanted> applied;
    QList<Wanted> existing; ///< With those of their fields that are known.
    QList<Wanted> exported; ///< Designed, but a template's to create.
    QList<Wanted> doomed; ///< For a destroy, all of the above. They serve only to name what the record lists.

    /// The values of the variables that decide which resources are meant, and so what a change would delete.
    Variables identity;
    /// The same for all of the network, whether an apply writes it or not.
    Variables identityOfAll;

    QStringList notes;
    QList<Problem> problems;
};

/// Whether an apply writes it.
bool isApplied(const Element &element);

/// Refuses if something that would be written needs an unset variable or belongs to another subscription.
Result<Desired> desiredState(const Network &network, const QString &subscription);

/// What a destroy asks: nothing. It takes what it can from a design in any state.
Desired desiredAbsence(const Network &network, const QString &subscription);

/// What `--adopt` names: each `KIND/NAME` with all that the design draws inside it, or everything for "all".
Result<QSet<ResourceId>> adoptionsIn(const Network &network, const QStringList &selectors);

/// The subscription that the groups to be written name. Empty if none does.
QString subscriptionNamedBy(const Network &network);

/// The bodies of the existing resources, by id, for a rehearsal to start from.
QMap<QString, QJsonObject> seedsFor(const Desired &desired);

/// The unset variables that an apply needs, each with the label of the first resource that needs it.
QMap<QString, QString> missingVariables(const Network &network);

} // namespace netloom::deploy
