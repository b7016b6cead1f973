#pragma once

#include <QString>

/// ARM ids as text, for resources of any type. Azure compares them without case.
namespace netloom::deploy::ids {

inline constexpr int groupDepth = 4;
inline constexpr int topLevelDepth = 8;

inline const QString grantInfix = QStringLiteral("/providers/Microsoft.Authorization/roleAssignments/");
inline const QString lockInfix = QStringLiteral("/providers/Microsoft.Authorization/locks/");
inline const QString serviceLinkInfix = QStringLiteral("/serviceAssociationLinks/");

inline bool isGroup(const QString &id)
{
    return id.count('/') == groupDepth;
}

/// A role assignment, whose id continues that of what it applies to. It counts as a top-level resource.
inline bool isGrant(const QString &id)
{
    return id.startsWith("/subscriptions/", Qt::CaseInsensitive) && id.count('/') % 2 == 0
           && id.left(id.lastIndexOf('/') + 1).endsWith(grantInfix, Qt::CaseInsensitive);
}

/// A subnet, a route, or anything else that is part of a top-level resource.
inline bool isChild(const QString &id)
{
    return id.count('/') > topLevelDepth && !isGrant(id);
}

inline QString topLevelOf(const QString &id)
{
    return isGrant(id) ? id : id.section('/', 0, topLevelDepth);
}

/// Empty for a group.
inline QString parentOf(const QString &id)
{
    if (isGroup(id))
        return {};
    if (isGrant(id))
        return id.section('/', 0, -5);
    return isChild(id) ? id.section('/', 0, -3) : id.section('/', 0, groupDepth);
}

inline QString nameOf(const QString &id)
{
    return id.section('/', -1);
}

inline QString subscriptionOf(const QString &id)
{
    return id.section('/', 2, 2);
}

inline QString groupOf(const QString &id)
{
    return id.section('/', 0, groupDepth);
}

/// "/subscriptions/…/providers/Microsoft.Network". Empty for what needs no registration.
inline QString providerOf(const QString &id)
{
    return isGroup(id) || isGrant(id) ? QString()
                                      : id.section('/', 0, 2) + "/providers/" + id.section('/', 6, 6);
}

inline QString poolOf(const QString &cluster, const QString &name)
{
    return cluster + "/agentPools/" + name;
}

/// Whether it is `scope` itself, or anything inside that.
inline bool isWithin(const QString &id, const QString &scope)
{
    return QString(id + '/').startsWith(scope + '/', Qt::CaseInsensitive);
}

/// False if a name in it would lead its URL to another resource.
inline bool staysInPlace(const QString &id)
{
    const QString path = id + '/';
    return !path.contains("//") && !path.contains("/./") && !path.contains("/../") && !path.contains('\\');
}

} // namespace netloom::deploy::ids
