#include "core/rehearsal/writes.h"

#include "core/rehearsal/authorization.h"
#include "core/rehearsal/changes.h"
#include "core/rehearsal/cluster_refusals.h"
#include "core/rehearsal/intake.h"
#include "core/rehearsal/operations.h"
#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/usage.h"
#include "core/rehearsal/view.h"

#include <QJsonDocument>

namespace netloom::rehearsal {
namespace {

/// Everything but the etags and tags, to tell a write that takes time from one that does not.
QList<QJsonValue> substanceOf(const Store &store, const QString &id)
{
    QList<QJsonValue> properties;
    if (const Stored *resource = store.find(id))
        properties.append(resource->body["properties"]);
    for (const Stored &child : store.below(id))
        properties.append(child.body["properties"]);
    return properties;
}

/// What takes no other write while this one is written.
QString lockOf(const Address &address)
{
    return factsOf(address).type == Type::Pool ? address.id() : address.root().id();
}

QStringList heldBy(const Address &address, const QJsonObject &body)
{
    QStringList holds = {lockOf(address)};
    if (factsOf(address).type == Type::Peering)
        holds.append(body["properties"]["remoteVirtualNetwork"]["id"].toString());
    return holds;
}

Refusal checkEtag(const Call &call)
{
    const bool isInZone = typeOf(call.address.root().id()) == Type::DnsZone;
    if (isInZone && call.request.headers.value("if-none-match") == "*"
        && call.store.find(call.address.id())) {
        return Reply::bareError(
            412, "PreconditionFailed",
            QString("%1 exists already and hence cannot be created again.").arg(call.address.name()));
    }
    const QString sent = QString::fromUtf8(call.request.headers.value("if-match"));
    const QString etag = etagOf(call.store, call.address.id());
    if (sent.isEmpty() || sent == "*" || sent == etag || !factsOf(call.address).hasEtag())
        return {};
    return Reply::error(
        412, "PreconditionFailed", "Precondition failed.", "PreconditionFailedEtagMismatch",
        QString(
            "Etag provided in if-match header %1 does not match etag %2 of resource %3 in NRP data store.")
            .arg(sent, etag, call.address.id()));
}

Refusal checkParentState(const Call &call)
{
    if (!call.address.isChild() || factsOf(call.address).isAks()
        || call.store.find(call.address.parent().id())->property(u"provisioningState") != "Failed")
        return {};
    return Reply::error(400, "ParentResourceIsInFailedState",
                        QString("PUT operation on child resource %1 is blocked because last operation on "
                                "parent resource failed leaving it in failed state. Run PUT operation on the "
                                "parent, then retry operation on the child.")
                            .arg(call.address.id()));
}

Refusal acceptBody(const Call &call, const QJsonObject &body)
{
    if (Refusal refusal = checkEtag(call))
        return refusal;
    if (Refusal refusal = checkIdle(call, {lockOf(call.address)}))
        return refusal;
    if (Refusal refusal = checkParentState(call))
        return refusal;

    Store changed = call.store;
    if (Refusal refusal = replaceResource(changed, call.address, body))
        return refusal;
    if (call.query("syncRemoteAddressSpace") == "true") {
        Stored peering = *changed.find(call.address.id());
        syncPeering(changed, peering);
        changed.put(peering);
    }
    renewEtag(changed, call.address);
    call.store = changed;
    return {};
}

Reply putPrivateDns(const Call &call, const QJsonObject &body)
{
    if (checkEtag(call)) {
        // A stale etag is accepted. It fails the operation, which leaves the resource alone.
        call.store.pending.append(
            {.id = call.store.newGuid(),
             .due = call.now,
             .error = {{"code", "PreconditionFailed"}, {"message", "The etag does not match."}}});
    } else if (Refusal refusal = acceptBody(call, body)) {
        return *refusal;
    } else {
        beginWrite(call, "Put", factsOf(call.address).putSeconds, heldBy(call.address, body));
        setState(call.store, call.address.id(), "Updating");
    }
    Reply reply = accepted(call, call.store.pending.last());
    reply.headers.insert("content-type", "application/json; charset=utf-8");
    reply.body = "{}";
    return reply;
}

Reply putAtOnce(const Call &call, const QJsonObject &body)
{
    const bool isNew = !call.store.find(call.address.id());
    if (Refusal refusal = acceptBody(call, body))
        return *refusal;
    const Stored resource = *call.store.find(call.address.id());
    Reply reply = Reply::json(isNew ? 201 : 200, viewOf(call.store, resource));
    if (isNew && factsOf(call.address).type == Type::Identity) {
        reply.headers.insert("location", QUrl::toPercentEncoding(resource.id, "/"));
        beginReplication(call, resource);
    }
    return reply;
}

Reply putBody(const Call &call, const QJsonObject &body)
{
    const TypeFacts &facts = factsOf(call.address);
    if (facts.isPrivateDns())
        return putPrivateDns(call, body);
    if (facts.putSeconds == 0)
        return putAtOnce(call, body);

    const QString id = call.address.id();
    const bool isNew = !call.store.find(id);
    const QList<QJsonValue> before = substanceOf(call.store, id);
    if (Refusal refusal = acceptBody(call, body))
        return *refusal;
    const bool takesTime = facts.isAks() || before != substanceOf(call.store, id);
    const PendingWrite write =
        beginWrite(call, "Put", takesTime ? facts.putSeconds : 0, heldBy(call.address, body));
    if (takesTime)
        setState(call.store, id, isNew && facts.isAks() ? QString("Creating") : QString("Updating"));

    Stored shown = *call.store.find(id);
    if (isNew) {
        // These are assigned while the operation runs.
        for (const QString &name : QStringList{"ipAddress", "ipPrefix", "dnsName", "identityProfile"})
            shown.setProperty(name, QJsonValue::Undefined);
    }
    Reply reply = Reply::json(isNew ? 201 : 200, viewOf(call.store, shown));
    reply.headers.insert("azure-asyncoperation", statusUrl(call, write));
    if (takesTime)
        addRetryAfter(reply, call, write);
    return reply;
}

} // namespace

Reply putResource(const Call &call)
{
    if (Refusal refusal = checkJson(call.request))
        return *refusal;
    return putBody(call, QJsonDocument::fromJson(call.request.body).object());
}

Reply patchResource(const Call &call)
{
    const TypeFacts &facts = factsOf(call.address);
    if (facts.type == Type::PrivateEndpoint || (call.address.isChild() && !facts.isPrivateDns()))
        return Reply::error(405, "MethodNotAllowed", "The requested resource does not support 'PATCH'.");
    const Stored *resource = call.store.find(call.address.id());
    if (!resource)
        return notFound(call.address);
    if (Refusal refusal = checkJson(call.request))
        return *refusal;

    const QJsonObject patch = QJsonDocument::fromJson(call.request.body).object();
    QJsonObject body = viewOf(call.store, *resource);
    if (facts.isPrivateDns())
        body = merged(body, patch);
    if (patch["tags"].isObject())
        body.insert("tags", patch["tags"]);
    return putBody(call, body);
}

Reply deleteResource(const Call &call)
{
    const Address &address = call.address;
    const Stored *resource = call.store.find(address.id());
    if (!resource)
        return address.isGroup() ? notFound(address) : Reply{204};
    const QStringList holds = heldBy(address, resource->body);
    if (Refusal refusal = checkEtag(call))
        return *refusal;
    if (Refusal refusal = checkIdle(call, holds))
        return *refusal;
    if (Refusal refusal = checkUnused(call.store, address.id()))
        return *refusal;
    if (Refusal refusal = checkPoolRemoval(call.store, *resource))
        return *refusal;

    const TypeFacts &facts = factsOf(address);
    if (facts.type == Type::Identity) {
        removeResource(call.store, address.id());
        return {200};
    }
    const PendingWrite write = beginWrite(call, "Delete", facts.deleteSeconds, holds);
    setState(call.store, address.id(), "Deleting");
    return accepted(call, write);
}

} // namespace netloom::rehearsal
