#include "core/rehearsal/authorization.h"

#include "core/base/text.h"
#include "core/rehearsal/intake.h"
#include "core/rehearsal/listing.h"
#include "core/rehearsal/resource_types.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

constexpr int replicationSeconds = 30;
constexpr QLatin1String replication("ReplicatePrincipal");
constexpr QLatin1String readerRole("acdd72a7-3385-48ef-bd42-f606fba81ae7");

bool isLock(const Address &address)
{
    return equalsIgnoringCase(address.type(), u"Microsoft.Authorization/locks");
}

QString scopeOf(const Stored &item)
{
    return Address(item.id).parent().id();
}

QString roleOf(const Stored &assignment)
{
    return assignment.property(u"roleDefinitionId").toString().section('/', -1).toLower();
}

QString principalOf(const Stored &assignment)
{
    return assignment.property(u"principalId").toString().toLower();
}

/// Whether a resource of a type that is not simulated exists cannot be known.
Refusal checkScope(const Call &call)
{
    const Address scope = call.address.parent();
    if (scope.isSubscription() || call.store.find(scope.id()) || factsOf(scope).type == Type::Other)
        return {};
    return notFound(call.store.find(scope.group().id()) ? scope : scope.group());
}

/// Those at the scope and above it and, without atScope(), those below.
Reply listAtScope(const Call &call)
{
    static const QRegularExpression byPrincipal(R"((?:principalId eq |assignedTo\()'([^']*)')");
    const QString filter = call.query("$filter");
    const QString principal = byPrincipal.match(filter).captured(1).toLower();
    const QString scope = call.address.parent().id();
    QList<Stored> items = call.store.authorizations();
    items.removeIf([&](const Stored &item) {
        const bool isInReach = isWithin(scope, scopeOf(item))
                               || (!filter.contains("atScope()") && isWithin(scopeOf(item), scope));
        return !isInReach || isLock(Address(item.id)) != isLock(call.address)
               || (!principal.isEmpty() && principalOf(item) != principal);
    });
    return pageOf(call, items, [](const Stored &item) { return item.body; });
}

Refusal checkAssignment(const Call &call, const Stored &assignment, bool namesPrincipalType)
{
    const QString principal = principalOf(assignment);
    if (QUuid::fromString(call.address.name()).isNull())
        return Reply::plainError(400, "InvalidRoleAssignmentId", "The role assignment ID must be a GUID.");
    if (QUuid::fromString(roleOf(assignment)).isNull())
        return Reply::plainError(400, "InvalidRoleDefinitionId", "The role definition ID is not valid.");
    if (QUuid::fromString(principal).isNull())
        return Reply::plainError(400, "InvalidPrincipalId", "The principal ID must be a GUID.");

    // Naming the principal's type spares it the look-up in the directory, as the message says.
    const auto isReplicating = [&](const PendingWrite &write) {
        return write.name == replication && write.resource == principal;
    };
    if (!namesPrincipalType && std::ranges::any_of(call.store.pending, isReplicating)) {
        return Reply::plainError(
            400, "PrincipalNotFound",
            QString("Principal %1 does not exist in the directory. This error might be related to a "
                    "replication delay. In this case, set the role assignment principalType property.")
                .arg(principal));
    }
    for (const Stored &other : call.store.authorizations()) {
        const bool isAlike = principalOf(other) == principal && roleOf(other) == roleOf(assignment)
                             && equalsIgnoringCase(scopeOf(other), scopeOf(assignment));
        const bool isNamesake = equalsIgnoringCase(Address(other.id).name(), call.address.name());
        if (isAlike && !isNamesake)
            return Reply::plainError(409, "RoleAssignmentExists", "The role assignment already exists.");
        if (isNamesake && !isAlike) {
            return Reply::plainError(
                400, "RoleAssignmentUpdateNotPermitted",
                "Tenant ID, application ID, principal ID, and scope are not allowed to be updated.");
        }
    }
    return {};
}

Reply putAuthorization(const Call &call)
{
    if (Refusal refusal = checkJson(call.request))
        return *refusal;
    const QJsonObject body = QJsonDocument::fromJson(call.request.body).object();
    const Stored item = intakeAuthorization(call.address, body, call.now);
    if (isLock(call.address)) {
        if (const QJsonValue level = item.property(u"level"); level != "CanNotDelete" && level != "ReadOnly")
            return Reply::plainError(400, "InvalidLockLevel", "The level must be CanNotDelete or ReadOnly.");
    } else if (Refusal refusal =
                   checkAssignment(call, item, body["properties"]["principalType"].isString())) {
        return *refusal;
    }
    const int status = call.store.find(item.id) ? 200 : 201;
    call.store.put(item);
    return Reply::json(status, item.body);
}

bool forbids(const Stored &lock, const Call &call)
{
    const QString id = call.address.id();
    const QString scope = scopeOf(lock);
    if (call.request.method != "DELETE")
        return lock.property(u"level") == "ReadOnly" && isWithin(id, scope);
    // Deleting a private endpoint deletes its connection, which is part of its target.
    const Stored *resource = call.store.find(id);
    const QJsonValue connection =
        resource ? resource->property(u"privateLinkServiceConnections")[0] : QJsonValue();
    return isWithin(id, scope) || isWithin(scope, id)
           || isWithin(connection["properties"]["privateLinkServiceId"].toString(), scope);
}

} // namespace

std::optional<Reply> answerAuthorization(const Call &call)
{
    if (Refusal refusal = checkScope(call))
        return refusal;
    const QByteArray &method = call.request.method;
    if (call.address.id().count('/') % 2 == 1)
        return method == "GET" ? std::optional(listAtScope(call)) : std::nullopt;
    if (method == "PUT")
        return putAuthorization(call);

    const Stored *item = call.store.find(call.address.id());
    if (method == "GET" && !item) {
        return Reply::plainError(
            404, isLock(call.address) ? QString("LockNotFound") : QString("RoleAssignmentNotFound"),
            QString("'%1' is not found.").arg(call.address.name()));
    }
    if (method == "GET")
        return Reply::json(200, item->body);
    if (method != "DELETE")
        return std::nullopt;
    if (!item)
        return Reply{204};
    Reply reply = isLock(call.address) ? Reply{200} : Reply::json(200, item->body);
    call.store.remove(call.address.id());
    return reply;
}

Stored intakeAuthorization(const Address &address, const QJsonObject &body, qint64 now)
{
    QJsonObject properties = body["properties"].toObject();
    if (!isLock(address)) {
        const QString time = QDateTime::fromMSecsSinceEpoch(now).toUTC().toString(Qt::ISODate);
        const QString caller = "5ea4ea45-0000-4000-8000-ca11e4000000";
        properties = merged({{"principalType", "ServicePrincipal"},
                             {"createdOn", time},
                             {"updatedOn", time},
                             {"createdBy", caller},
                             {"updatedBy", caller},
                             {"condition", QJsonValue::Null},
                             {"conditionVersion", QJsonValue::Null},
                             {"delegatedManagedIdentityResourceId", QJsonValue::Null},
                             {"description", QJsonValue::Null}},
                            properties);
        properties.insert("scope", address.parent().id());
    }
    return {address.id(),
            {{"id", address.id()},
             {"name", address.name()},
             {"type", address.type()},
             {"properties", properties}}};
}

Refusal checkLocks(const Call &call)
{
    const QByteArray &method = call.request.method;
    if (method == "GET" || method == "HEAD" || isLock(call.address))
        return {};
    for (const Stored &lock : call.store.authorizations()) {
        if (isLock(Address(lock.id)) && forbids(lock, call)) {
            return Reply::gatewayError(
                409, "ScopeLocked",
                QString("The scope '%1' cannot perform %2 operation because following scope(s) are locked: "
                        "'%3'. Please remove the lock and try again.")
                    .arg(call.address.id(), method == "DELETE" ? QString("delete") : QString("write"),
                         scopeOf(lock)));
        }
    }
    return {};
}

void beginReplication(const Call &call, const Stored &identity)
{
    call.store.pending.append({.id = call.store.newGuid(),
                               .name = replication,
                               .resource = principalOf(identity),
                               .due = call.dueAfter(replicationSeconds)});
}

bool mayWrite(const Store &store, const QString &principal, const QString &id)
{
    return std::ranges::any_of(store.authorizations(), [&](const Stored &assignment) {
        return principalOf(assignment) == principal && roleOf(assignment) != readerRole
               && isWithin(id, scopeOf(assignment));
    });
}

} // namespace netloom::rehearsal
