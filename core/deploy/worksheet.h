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

    QJsonValue liveValue(const Field &field) const;
    /// What the field will hold once the plan is applied.
    QJsonValue finalValue(const Field &field) const;

    /// The ids that it refers to, in lower case.
    QStringList liveReferences() const;
    QStringList finalReferences() const;

    /// Raises Keep to Update.
    void touch(const QString &why = {});
    /// Returns false if it was to be removed or created already.
    bool replace(const QString &why);
};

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
    /// Also finds a private endpoint by the network interface that Azure makes and deletes with it.
    Item *findWhole(const QString &id) const { return m_byInterface.value(id.toLower(), find(id)); }
    QList<Item *> childrenOf(const QString &id) const { return m_children.value(id.toLower()); }

    /// Those that refer to `id` in Azure now.
    QList<Item *> usersOf(const QString &id) const { return m_users.value(id.toLower()); }

    QStringList notes;

private:
    std::deque<Item> m_items;
    QHash<QString, Item *> m_byId;
    QHash<QString, Item *> m_byInterface;
    QHash<QString, QList<Item *>> m_children;
    QHash<QString, QList<Item *>> m_users;
};

} // namespace netloom::deploy
