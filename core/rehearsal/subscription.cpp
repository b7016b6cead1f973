#include "core/rehearsal/subscription.h"

#include "core/base/text.h"
#include "core/rehearsal/changes.h"
#include "core/rehearsal/intake.h"
#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/usage.h"
#include "core/rehearsal/view.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

qint64 pacedMilliseconds(Pace pace, int recordedSeconds)
{
    constexpr int longestQuick = 2000;
    if (pace == Pace::Instant)
        return 0;
    return pace == Pace::Quick ? std::min(recordedSeconds * 100, longestQuick) : recordedSeconds * 1000;
}

void setState(Store &store, const QString &id, const QString &state)
{
    if (const Stored *found = store.find(id)) {
        Stored resource = *found;
        resource.setProperty("provisioningState", state);
        store.put(resource);
    }
}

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

} // namespace

Subscription::Subscription(Store &store, const Behaviour &behaviour, const Request &request)
    : m_store(store)
    , m_behaviour(behaviour)
    , m_request(request)
    , m_address(request.url.path())
    , m_now(behaviour.now ? behaviour.now() : QDateTime::currentMSecsSinceEpoch())
{}

Reply Subscription::answer()
{
    finishDueWrites();
    if (!QUrlQuery(m_request.url).hasQueryItem("api-version")) {
        return Reply::gatewayError(
            400, "MissingApiVersionParameter",
            "The api-version query parameter (?api-version=) is required for all requests.");
    }
    if (m_request.method == "GET" && m_address.isSubscription()) {
        return Reply::json(200, {{"id", m_address.id()},
                                 {"subscriptionId", m_address.subscription()},
                                 {"displayName", "Netloom rehearsal (simulation)"},
                                 {"state", "Enabled"}});
    }
    if (m_request.method == "GET" && (m_address.isOperation() || m_address.isDnsOperation()))
        return poll();
    if (Refusal refusal = checkContainers())
        return *refusal;
    return route();
}

void Subscription::finishDueWrites()
{
    // In order of time, so that every process that shares the store comes to the same state.
    std::ranges::sort(m_store.pending, {},
                      [](const PendingWrite &write) { return std::pair(write.due, write.id); });
    while (!m_store.pending.isEmpty() && m_store.pending.first().due <= m_now) {
        const PendingWrite write = m_store.pending.takeFirst();
        if (!write.error.isEmpty()) {
            m_store.failures.insert(write.id, write.error);
            setState(m_store, write.resource, "Failed");
        } else if (write.isDelete()) {
            removeResource(m_store, write.resource);
        } else {
            setState(m_store, write.resource, "Succeeded");
        }
        renewEtag(m_store, Address(write.resource));
    }
}

Reply Subscription::route()
{
    const QByteArray &method = m_request.method;
    if (method == "GET" && (m_address.isCollection() || m_address.isGroupContents()))
        return list();
    if (m_address.isGroup() || m_address.isResource()) {
        if (method == "GET")
            return read();
        if (method == "HEAD")
            return m_store.find(m_address.id()) ? Reply{204} : notFound(m_address);
        if (method == "PUT")
            return put();
        if (method == "DELETE")
            return remove();
    }
    return Reply::gatewayError(400, "NotSimulated",
                               QString("The rehearsal subscription does not simulate %1 %2.")
                                   .arg(QString::fromLatin1(method), m_address.id()));
}

Reply Subscription::poll() const
{
    const QString id = m_address.name();
    if (!m_store.hasIssued(id))
        return Reply::error(404, "NotFound", QString("Operation %1 not found.").arg(id));

    const QString collection = m_address.id().section('/', -2, -2);
    const bool hasStatus = collection == "operations" || collection == "privateDnsOperationStatuses";
    const auto write = std::ranges::find(m_store.pending, id, &PendingWrite::id);
    if (write != m_store.pending.end()) {
        Reply reply = hasStatus
                          ? Reply::json(m_address.isDnsOperation() ? 202 : 200, {{"status", "InProgress"}})
                          : Reply{202, {{"location", m_request.url.toEncoded()}}};
        addRetryAfter(reply, *write);
        return reply;
    }
    const QJsonValue error = m_store.failures.value(id);
    if (error.isObject())
        return Reply::json(hasStatus ? 200 : 400, {{"status", "Failed"}, {"error", error}});
    return hasStatus ? Reply::json(200, {{"status", "Succeeded"}}) : Reply{200};
}

Reply Subscription::read() const
{
    const Stored *resource = m_store.find(m_address.id());
    if (!resource)
        return notFound(m_address);
    Reply reply = Reply::json(200, viewOf(m_store, *resource));
    if (m_address.isResource())
        reply.headers.insert("etag", etagOf(m_store, resource->id).toLatin1());
    return reply;
}

Reply Subscription::list() const
{
    const QString container = m_address.parent().id();
    QList<Stored> members = m_store.below(m_address.isGroupContents() ? container : m_address.id());
    members.removeIf([&](const Stored &member) {
        return !equalsIgnoringCase(Address(member.id).parent().id(), container);
    });

    QUrlQuery query(m_request.url);
    const int first = std::max(0, query.queryItemValue("skipToken").toInt());
    QJsonArray items;
    for (const Stored &member : members.mid(first, m_behaviour.pageSize))
        items.append(viewOf(m_store, member));

    QJsonObject page{{"value", items}};
    if (first + items.size() < members.size()) {
        query.removeAllQueryItems("skipToken");
        query.addQueryItem("skipToken", QString::number(first + items.size()));
        QUrl next = m_request.url;
        next.setQuery(query);
        page.insert("nextLink", next.toString(QUrl::FullyEncoded));
    }
    return Reply::json(200, page);
}

Reply Subscription::put()
{
    const QJsonDocument document = QJsonDocument::fromJson(m_request.body);
    if (!document.isObject())
        return Reply::gatewayError(400, "InvalidRequestContent",
                                   "The request content was invalid and could not be deserialized.");

    const QString id = m_address.id();
    const int status = m_store.find(id) ? 200 : 201;
    const TypeFacts &facts = factsOf(m_address);
    if (facts.isPrivateDns())
        return putPrivateDns(document.object());
    const bool isImmediate = facts.putSeconds == 0;
    const QList<QJsonValue> before = isImmediate ? QList<QJsonValue>() : substanceOf(m_store, id);
    if (Refusal refusal = accept(document.object()))
        return *refusal;
    if (isImmediate)
        return Reply::json(status, viewOf(m_store, *m_store.find(id)));

    const bool takesTime = before != substanceOf(m_store, id);
    const PendingWrite write = begin("Put", takesTime ? facts.putSeconds : 0, heldBy(document.object()));
    if (takesTime)
        setState(m_store, id, "Updating");

    Stored shown = *m_store.find(id);
    if (status == 201) {
        // These are assigned while the operation runs.
        shown.setProperty("ipAddress", QJsonValue::Undefined);
        shown.setProperty("ipPrefix", QJsonValue::Undefined);
        shown.setProperty("dnsName", QJsonValue::Undefined);
    }
    Reply reply = Reply::json(status, viewOf(m_store, shown));
    reply.headers.insert("azure-asyncoperation", operationUrl("operations", write.id));
    if (takesTime)
        addRetryAfter(reply, write);
    return reply;
}

Reply Subscription::putPrivateDns(const QJsonObject &body)
{
    if (checkEtag()) {
        // A stale etag is accepted. It fails the operation, which leaves the resource alone.
        m_store.pending.append(
            {.id = m_store.newGuid(),
             .due = m_now,
             .error = {{"code", "PreconditionFailed"}, {"message", "The etag does not match."}}});
    } else if (Refusal refusal = accept(body)) {
        return *refusal;
    } else {
        begin("Put", factsOf(m_address).putSeconds, heldBy(body));
        setState(m_store, m_address.id(), "Updating");
    }
    Reply reply = accepted(m_store.pending.last());
    reply.headers.insert("content-type", "application/json; charset=utf-8");
    reply.body = "{}";
    return reply;
}

Reply Subscription::accepted(const PendingWrite &write) const
{
    Reply reply{202, {{"location", operationUrl("operationResults", write.id)}}};
    if (!m_address.isGroup())
        reply.headers.insert("azure-asyncoperation", operationUrl("operations", write.id));
    addRetryAfter(reply, write);
    return reply;
}

Refusal Subscription::accept(const QJsonObject &body)
{
    if (Refusal refusal = checkEtag())
        return refusal;
    if (Refusal refusal = checkIdle({m_address.root().id()}))
        return refusal;
    if (m_address.isChild()
        && m_store.find(m_address.parent().id())->property(u"provisioningState") == "Failed") {
        return Reply::error(
            400, "ParentResourceIsInFailedState",
            QString("PUT operation on child resource %1 is blocked because last operation on parent "
                    "resource failed leaving it in failed state. Run PUT operation on the parent, "
                    "then retry operation on the child.")
                .arg(m_address.id()));
    }

    Store changed = m_store;
    if (Refusal refusal = replaceResource(changed, m_address, body))
        return refusal;
    if (QUrlQuery(m_request.url).queryItemValue("syncRemoteAddressSpace") == "true") {
        Stored peering = *changed.find(m_address.id());
        syncPeering(changed, peering);
        changed.put(peering);
    }
    renewEtag(changed, m_address);
    m_store = changed;
    return {};
}

Reply Subscription::remove()
{
    const Stored *resource = m_store.find(m_address.id());
    if (!resource)
        return m_address.isGroup() ? notFound(m_address) : Reply{204};
    const QStringList holds = heldBy(resource->body);
    if (Refusal refusal = checkEtag())
        return *refusal;
    if (Refusal refusal = checkIdle(holds))
        return *refusal;
    if (Refusal refusal = checkUnused(m_store, m_address.id()))
        return *refusal;

    const PendingWrite write = begin("Delete", factsOf(m_address).deleteSeconds, holds);
    setState(m_store, m_address.id(), "Deleting");
    return accepted(write);
}

Refusal Subscription::checkContainers() const
{
    if (!m_address.group().isGroup() || m_address.isGroup())
        return {};
    const Stored *group = m_store.find(m_address.group().id());
    if (!group)
        return notFound(m_address.group());
    if (m_request.method == "PUT" && group->property(u"provisioningState") == "Deleting") {
        return Reply::gatewayError(
            409, "ResourceGroupBeingDeleted",
            QString("The resource group '%1' is in deprovisioning state and cannot perform this operation.")
                .arg(m_address.group().name()));
    }
    if (m_address.isChild() && !m_store.find(m_address.parent().id()))
        return notFound(m_address.parent());
    return {};
}

Refusal Subscription::checkEtag() const
{
    const QString sent = QString::fromUtf8(m_request.headers.value("if-match"));
    const QString etag = etagOf(m_store, m_address.id());
    if (sent.isEmpty() || sent == "*" || sent == etag || m_address.isGroup())
        return {};
    return Reply::error(
        412, "PreconditionFailed", "Precondition failed.", "PreconditionFailedEtagMismatch",
        QString(
            "Etag provided in if-match header %1 does not match etag %2 of resource %3 in NRP data store.")
            .arg(sent, etag, m_address.id()));
}

Refusal Subscription::checkIdle(const QStringList &holds) const
{
    for (const PendingWrite &write : std::as_const(m_store.pending)) {
        const auto held = std::ranges::find_if(
            holds, [&](const QString &id) { return write.holds.contains(id, Qt::CaseInsensitive); });
        if (held == holds.end())
            continue;
        // Azure gives either answer for a busy vnet. Giving one to each type shows clients both.
        if (typeOf(*held) == Type::Vnet) {
            return Reply::error(
                409, "AnotherOperationInProgress",
                QString("Another operation on this or dependent resource is in progress. To retrieve "
                        "status of the operation use uri: %1.")
                    .arg(QString::fromLatin1(operationUrl("operations", write.id))));
        }
        Reply reply = Reply::error(
            429, "RetryableError", "A retryable error occurred.", "RetryableErrorDueToAnotherOperation",
            QString("Operation %1 (%2) is updating resource %3.").arg(write.name, write.id, *held));
        addRetryAfter(reply, write);
        return reply;
    }
    return {};
}

Reply Subscription::notFound(const Address &address) const
{
    if (address.isGroup())
        return Reply::gatewayError(404, "ResourceGroupNotFound",
                                   QString("Resource group '%1' could not be found.").arg(address.name()));
    if (address.isChild())
        return Reply::error(404, "NotFound", QString("Resource %1 not found.").arg(address.id()));
    return Reply::gatewayError(404, "ResourceNotFound",
                               QString("The Resource '%1/%2' under resource group '%3' was not found.")
                                   .arg(address.type(), address.name(), address.group().name()));
}

PendingWrite Subscription::begin(const QString &verb, int recordedSeconds, const QStringList &holds)
{
    m_store.pending.append(
        {.id = m_store.newGuid(),
         .name = verb + factsOf(m_address).noun + "Operation",
         .resource = m_address.id(),
         .holds = holds,
         .due = m_now + pacedMilliseconds(m_behaviour.pace, recordedSeconds),
         .error = m_behaviour.operationFault ? m_behaviour.operationFault(m_request) : QJsonObject()});
    return m_store.pending.last();
}

QStringList Subscription::heldBy(const QJsonObject &body) const
{
    QStringList holds = {m_address.root().id()};
    if (factsOf(m_address).type == Type::Peering)
        holds.append(body["properties"]["remoteVirtualNetwork"]["id"].toString());
    return holds;
}

void Subscription::addRetryAfter(Reply &reply, const PendingWrite &write) const
{
    if (m_behaviour.pace == Pace::Recorded) {
        const int seconds = factsOf(Address(write.resource)).retryAfterSeconds;
        reply.headers.insert("retry-after", QByteArray::number(seconds));
        return;
    }
    // Whole seconds are too coarse for a quick pace. Azure's SDKs read the finer header too.
    const qint64 left = write.due - m_now;
    reply.headers.insert("retry-after", QByteArray::number((left + 999) / 1000));
    reply.headers.insert("retry-after-ms", QByteArray::number(left));
}

QByteArray Subscription::operationUrl(const QString &collection, const QString &operation) const
{
    const Stored *root = m_store.find(m_address.root().id());
    const QString location = root ? root->body["location"].toString("global") : QString("global");
    const QString scope =
        m_address.isGroup() ? QString() : "/providers/Microsoft.Network/locations/" + location;
    QUrl url = m_request.url;
    url.setPath("/subscriptions/" + m_address.subscription() + scope + '/' + collection + '/' + operation);
    if (factsOf(m_address).isPrivateDns()) {
        const QString noun = collection == "operations" ? QString("Statuses") : QString("Results");
        url.setPath(m_address.group().id() + "/providers/Microsoft.Network/privateDnsOperation" + noun + '/'
                    + operation);
    }
    url.setQuery("api-version=" + QUrlQuery(m_request.url).queryItemValue("api-version"));
    return url.toEncoded();
}

} // namespace netloom::rehearsal
