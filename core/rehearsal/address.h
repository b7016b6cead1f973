#pragma once

#include <QStringList>

namespace netloom::rehearsal {

/// The parts of a path such as /subscriptions/s/resourceGroups/g/providers/Microsoft.Network/routeTables/t.
class Address
{
public:
    explicit Address(const QString &path);

    QString id() const { return prefix(m_parts.size()); }
    QString name() const { return m_parts.value(m_parts.size() - 1); }
    QString subscription() const { return m_parts.value(1); }

    bool isSubscription() const { return m_parts.size() == 2 && has(0, u"subscriptions"); }
    bool isGroup() const { return m_parts.size() == groupSize && isUnderGroups(); }
    bool isResource() const { return isInProvider() && m_parts.size() % 2 == 0; }
    bool isChild() const { return isInProvider() && m_parts.size() > rootSize; }

    /// The groups of a subscription, or the resources of one type in a group or parent.
    bool isCollection() const;

    /// The status or the result of a long-running operation.
    bool isOperation() const;

    /// The same for private DNS, which keeps its operations in the group.
    bool isDnsOperation() const;

    /// Everything in a group or subscription.
    bool isContents() const;

    /// The resources of one type in all groups.
    bool isTypeInSubscription() const { return matches("subscriptions/*/providers/*/*"); }

    /// A management lock or role assignment, or a list of them. Its parent is its scope.
    bool isAuthorization() const { return scopeSize() > 0; }

    /// In `pattern`, * stands for any one part.
    bool matches(const QString &pattern) const;

    /// "Microsoft.Network".
    QString provider() const { return type().section('/', 0, 0); }

    /// "Microsoft.Network/virtualNetworks/subnets".
    QString type() const;

    Address group() const { return Address(prefix(groupSize)); }

    /// The top-level resource that this one is, or is part of.
    Address root() const { return Address(prefix(rootSize)); }

    /// What holds this resource or collection: a resource, a group or the subscription.
    Address parent() const;

private:
    static constexpr qsizetype groupSize = 4;
    static constexpr qsizetype rootSize = 8;

    bool has(qsizetype index, QStringView word) const;
    bool isUnderGroups() const { return has(0, u"subscriptions") && has(2, u"resourceGroups"); }
    bool isInProvider() const
    {
        return isUnderGroups() && has(4, u"providers") && m_parts.size() >= rootSize - 1
               && !isAuthorization();
    }
    qsizetype scopeSize() const;
    QString prefix(qsizetype size) const { return '/' + m_parts.mid(0, size).join('/'); }

    QStringList m_parts;
};

/// Whether `id` is `scope` or lies below it.
bool isWithin(const QString &id, const QString &scope);

} // namespace netloom::rehearsal
