#pragma once

#include "core/deploy/record.h"

namespace netloom::deploy {

enum class Action { Create, Update, Replace, Delete };

/// In the design file's terms: its keys, and references by name. Null stands for no value.
struct FieldChange
{
    QString key;
    QJsonValue from;
    QJsonValue to;
    bool forcesReplacement = false;

    bool operator==(const FieldChange &) const = default;
};

/// What to know about a change before agreeing to it.
struct Caution
{
    enum class Type {
        OneWay,     ///< Azure cannot undo it, or something is lost for good.
        Disruptive, ///< It interrupts traffic or workloads.
        Billed,     ///< It starts something that is billed by the hour.
        Foreign,    ///< It writes into someone else's resource.
    };

    Type type = Type::Disruptive;
    QString message; ///< A sentence.

    bool operator==(const Caution &) const = default;
};

/// What is wrong with the design, given what is really there.
struct Problem
{
    enum class Severity { Error, Warning };

    Severity severity = Severity::Error;
    QString code;        ///< Stable, for scripts: "missing", "overlap", "locked", "controlled".
    ResourceId resource; ///< Null if it is about nothing in the design.
    QString label;       ///< "subnet/spoke/nodes". Empty if it is about the subscription.
    QString message;     ///< Whole sentences, which name the resource.
};

/// What an apply would do to one resource, for the user to read.
struct Change
{
    Action action = Action::Create;
    QString id;          ///< The ARM id.
    ResourceId resource; ///< Null for what is no longer in the design.
    const Kind *kind = nullptr;
    QString label; ///< "subnet/spoke/nodes".
    QList<FieldChange> fields;
    QString reason; ///< A sentence, where the fields do not explain the action.
    QList<Caution> cautions;

    bool has(Caution::Type type) const;
};

/// One write. A change takes several if it replaces the resource, or must first make way for another.
struct Step
{
    enum class Verb {
        Create,
        Prepare, ///< A passing state: detached from what is about to go, or wide enough for old and new
                 ///< subnets.
        Update,
        Release, ///< Takes the ownership tag off, and forgets the resource.
        Delete,
    };

    Verb verb = Verb::Create;
    qsizetype change = 0;   ///< Its place in Plan::changes.
    QList<qsizetype> after; ///< The steps that must succeed first.
    QStringList locks;      ///< No two steps that share one run at the same time.

    Fields wanted;
    Claims takenBack;     ///< What to take out of the live resource, unless it is wanted.
    Record::Entry entry;  ///< What the record says of the resource after a Create or an Update.
    QString owner;        ///< The ownership tag that the plan saw.
    QStringList contents; ///< What it held at the time of the plan, all of which earlier steps delete.
    bool syncsPeering = false;

    struct Pool
    {
        Record::Entry entry;
        Fields wanted;
    };

    std::optional<Pool> firstPool; ///< A cluster is created with a system pool.
    bool comesWithParent = false;  ///< A pool's step, whose work its cluster's has done.
    QString principalFrom;         ///< The id of a new grant's identity.
};

struct Plan
{
    bool isRehearsal = false;
    bool isDestroy = false;
    QString subscriptionName; ///< Empty if Azure did not say.

    QList<Change> changes;   ///< In the order of the design, with deletions last.
    QStringList notes;       ///< What is left out or left alone, and why.
    QList<Problem> problems; ///< Errors first.

    /// What someone changed in Azure that is neither reverted nor counted as a difference, and that the
    /// design could take up. Each field has Azure's value in `from`, and the design's in `to`.
    QList<Change> outsideChanges;

    QList<Step> steps;
    Record record; ///< As the apply will first write it. Its key says where the plan applies.

    bool isEmpty() const { return changes.isEmpty(); }
    qsizetype count(Action action) const;

    /// Such a plan can be read, and not applied.
    bool hasErrors() const;

    /// The labels of the resources that stand in the way only because they have not been adopted.
    QStringList adoptable() const;

    /// Whether agreeing to `other` was agreeing to this.
    bool doesTheSameAs(const Plan &other) const;

    /// Whether it deletes or replaces anything.
    bool isDestructive() const { return count(Action::Delete) + count(Action::Replace) > 0; }
};

} // namespace netloom::deploy
