#pragma once

#include "core/deploy/desired.h"
#include "core/deploy/plan.h"

#include <deque>

namespace netloom::deploy {

/// All that the planner knows and has decided about one resource.
struct Item
{
    enum class Fate { Keep, Create, Update, Replace, Release, Delete };

    Wanted wanted; ///< Has no fields unless `isApplied`.
    bool isApplied = false;
    std::optional<QJsonObject> live;
    QStringList contents;
    Record::Entry entry;
    bool isAdopting = false;
    bool isForeign = false; ///< It is compared for the reader's sake, and may not be written.

    Fate fate = Fate::Keep;
    QList<Difference> differences;
    QString reason;
    Claims detachments; ///< References to drop for a while, because their targets must go first.
    bool syncsPeering = false;

    const QString &id() const { return wanted.id; }
    const Kind &kind() const { return *wanted.kind; }
    bool isRemoved() const { return fate == Fate::Delete || fate == Fate::Replace; }
    bool isMadeAnew() const { return fate == Fate::Create || fate == Fate::Replace; }
    bool isWritten() const { return isMadeAnew() || fate == Fate::Update; }
    /// Releasing what has no tag only changes the record.
    bool sendsRequest() const;
    bool changes(const QString &key) const;
    /// The entry's claims and, in a network resource that Netloom created, the switches left at their
    /// defaults.
    Claims claims() const;

    QJsonValue liveValue(const Field &field) const;
    QJsonValue liveValue(const QString &key) const { return liveValue(*kind().field(key)); }
    /// What the field will hold once the plan is applied.
    QJsonValue finalValue(const Field &field) const;
    QJsonValue finalValue(const QString &key) const { return finalValue(*kind().field(key)); }

    /// The ids that it refers to, in lower case.
    QStringList liveReferences() const;
    QStringList finalReferences() const;

    /// Raises Keep to Update.
    void touch(const QString &why = {});
    /// Returns false if it was to be removed or created already.
    bool replace(const QString &why);
};

/// A resource that the design does not name, labelled as if it did.
Wanted undrawn(const Kind &kind, const QString &id);

/// The resources that a plan may write: those that the design applies, then those only in the record.
class Worksheet
{
public:
    Worksheet() = default;
    Q_DISABLE_COPY_MOVE(Worksheet)

    void add(const Item &item);

    std::deque<Item> &items() { return m_items; }
    const std::deque<Item> &items() const { return m_items; }
    Item *find(const QString &id) const { return m_byId.value(id.toLower()); }
    /// Also finds a private endpoint, a pool or a cluster by what Azure makes and deletes with it.
    Item *findWhole(const QString &id) const;
    QList<Item *> childrenOf(const QString &id) const { return m_children.value(id.toLower()); }

    /// Those that refer to `id` in Azure now.
    QList<Item *> usersOf(const QString &id) const { return m_users.value(id.toLower()); }

    /// Adds a problem that stops the apply, or one that does not.
    void refuse(const QString &code, const Wanted &about, const QString &message);
    void warn(const QString &code, const Wanted &about, const QString &message);

    QStringList notes;
    QList<Problem> problems;

private:
    std::deque<Item> m_items;
    QHash<QString, Item *> m_byId;
    QHash<QString, Item *> m_byInterface;
    QHash<QString, Item *> m_byNodeGroup;
    QHash<QString, QList<Item *>> m_children;
    QHash<QString, QList<Item *>> m_users;
};

} // namespace netloom::deploy
