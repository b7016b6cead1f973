#include "core/rehearsal/operations.h"

#include "core/base/text.h"
#include "core/rehearsal/changes.h"
#include "core/rehearsal/resource_types.h"

#include <QDateTime>

#include <algorithm>

namespace netloom::rehearsal {
namespace {

QByteArray operationUrl(const Call &call, const QString &collection, const QString &operation)
{
    const Address &address = call.address;
    const TypeFacts &facts = factsOf(address);
    const Stored *root = call.store.find(address.root().id());
    const QString location = root ? root->body["location"].toString("global") : QString("global");
    const QString scope =
        address.isGroup() ? QString() : "/providers/" + address.provider() + "/locations/" + location;
    QUrl url = call.request.url;
    url.setPath("/subscriptions/" + address.subscription() + scope + '/'
                + (facts.isAks() ? collection.toLower() : collection) + '/' + operation);
    if (facts.isPrivateDns()) {
        const QString noun = collection == "operations" ? QString("Statuses") : QString("Results");
        url.setPath(address.group().id() + "/providers/Microsoft.Network/privateDnsOperation" + noun + '/'
                    + operation);
    }
    url.setQuery("api-version=" + call.query("api-version"));
    return url.toEncoded();
}

/// AKS tells how far it has come in words of its own.
QString stageOf(const PendingWrite &write, qint64 now)
{
    const Type type = typeOf(write.resource);
    QStringList stages = {"InProgress"};
    if (type == Type::Cluster && !write.isDelete()) {
        stages << "ProvisioningNetworkResources" << "ProvisioningControlPlane"
               << "CreatingAgentPools: 0/1 nodes completed" << "ReconcilingDNS";
    } else if (type == Type::Pool && !write.isDelete()) {
        stages << "CreatingAgentPool" << "CreatingAgentPool: 0/1 nodes completed";
    }
    return stages.value(stages.size() * (now - write.begun) / std::max<qint64>(1, write.due - write.begun),
                        stages.last());
}

QJsonObject statusBody(const Call &call, const QString &status, const PendingWrite *unfinished = nullptr)
{
    QJsonObject body{{"status", status}};
    if (call.address.id().contains("/Microsoft.ContainerService/", Qt::CaseInsensitive)) {
        const auto stamp = [](qint64 time) {
            return QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODate);
        };
        body.insert("name", call.address.name());
        body.insert("startTime", stamp(unfinished ? unfinished->begun : call.now));
        if (!unfinished)
            body.insert("endTime", stamp(call.now));
    }
    return body;
}

/// A cluster and its pools exclude each other. Two pools do not.
bool overlapInAks(const QString &a, const QString &b)
{
    return factsOf(Address(a)).isAks() && (isWithin(a, b) || isWithin(b, a));
}

Reply busy(const Call &call, const PendingWrite &write, const QString &held)
{
    if (factsOf(Address(held)).isAks()) {
        return Reply::bareError(
            409, "OperationNotAllowed",
            QString("Operation is not allowed: Another operation (%1 - %2) is in progress, "
                    "please wait for it to finish before starting a new operation.")
                .arg(Address(write.resource).name(),
                     write.isDelete() ? QString("Deleting") : QString("Updating")));
    }
    // Azure gives either answer for a busy vnet. Giving one to each type shows clients both.
    if (typeOf(held) == Type::Vnet) {
        return Reply::error(409, "AnotherOperationInProgress",
                            QString("Another operation on this or dependent resource is in progress. To "
                                    "retrieve status of the operation use uri: %1.")
                                .arg(QString::fromLatin1(statusUrl(call, write))));
    }
    Reply reply = Reply::error(
        429, "RetryableError", "A retryable error occurred.", "RetryableErrorDueToAnotherOperation",
        QString("Operation %1 (%2) is updating resource %3.").arg(write.name, write.id, held));
    addRetryAfter(reply, call, write);
    return reply;
}

} // namespace

void setState(Store &store, const QString &id, const QString &state)
{
    if (const Stored *found = store.find(id)) {
        Stored resource = *found;
        resource.setProperty("provisioningState", state);
        store.put(resource);
    }
}

PendingWrite beginWrite(const Call &call, const QString &verb, int recordedSeconds, const QStringList &holds)
{
    const auto &fault = call.behaviour.operationFault;
    call.store.pending.append({.id = call.store.newGuid(),
                               .name = verb + factsOf(call.address).noun + "Operation",
                               .resource = call.address.id(),
                               .holds = holds,
                               .due = call.dueAfter(recordedSeconds),
                               .error = fault ? fault(call.request) : QJsonObject(),
                               .begun = call.now});
    return call.store.pending.last();
}

void finishDueWrites(Store &store, qint64 now)
{
    // In order of time, so that every process that shares the store comes to the same state.
    std::ranges::sort(store.pending, {},
                      [](const PendingWrite &write) { return std::pair(write.due, write.id); });
    while (!store.pending.isEmpty() && store.pending.first().due <= now) {
        const PendingWrite write = store.pending.takeFirst();
        if (!write.error.isEmpty()) {
            store.failures.insert(write.id, write.error);
            setState(store, write.resource, "Failed");
        } else if (write.isDelete()) {
            removeResource(store, write.resource);
        } else {
            setState(store, write.resource, "Succeeded");
        }
        renewEtag(store, Address(write.resource));
    }
}

Refusal checkIdle(const Call &call, const QStringList &holds)
{
    for (const PendingWrite &write : std::as_const(call.store.pending)) {
        const auto held = std::ranges::find_if(holds, [&](const QString &id) {
            return write.holds.contains(id, Qt::CaseInsensitive) || overlapInAks(write.resource, id);
        });
        if (held != holds.end())
            return busy(call, write, *held).asCollision();
    }
    return {};
}

Reply accepted(const Call &call, const PendingWrite &write)
{
    Reply reply{202, {{"location", operationUrl(call, "operationResults", write.id)}}};
    if (!call.address.isGroup())
        reply.headers.insert("azure-asyncoperation", statusUrl(call, write));
    addRetryAfter(reply, call, write);
    return reply;
}

QByteArray statusUrl(const Call &call, const PendingWrite &write)
{
    return operationUrl(call, "operations", write.id);
}

void addRetryAfter(Reply &reply, const Call &call, const PendingWrite &write)
{
    if (call.behaviour.pace == Pace::Recorded) {
        if (const TypeFacts &facts = factsOf(Address(write.resource)); !facts.isAks())
            reply.headers.insert("retry-after", QByteArray::number(facts.retryAfterSeconds));
        return;
    }
    // Whole seconds are too coarse for a quick pace. Azure's SDKs read the finer header too.
    const qint64 left = write.due - call.now;
    reply.headers.insert("retry-after", QByteArray::number((left + 999) / 1000));
    reply.headers.insert("retry-after-ms", QByteArray::number(left));
}

Reply poll(const Call &call)
{
    const QString id = call.address.name();
    if (!call.store.hasIssued(id))
        return Reply::error(404, "NotFound", QString("Operation %1 not found.").arg(id));

    const QString collection = call.address.id().section('/', -2, -2);
    const bool hasStatus = collection == "operations" || collection == "privateDnsOperationStatuses";
    const auto write = std::ranges::find(std::as_const(call.store.pending), id, &PendingWrite::id);
    if (write != call.store.pending.cend()) {
        Reply reply = hasStatus ? Reply::json(call.address.isDnsOperation() ? 202 : 200,
                                              statusBody(call, stageOf(*write, call.now), &*write))
                                : Reply{202, {{"location", call.request.url.toEncoded()}}};
        addRetryAfter(reply, call, *write);
        return reply;
    }
    if (const QJsonValue error = call.store.failures.value(id); error.isObject()) {
        QJsonObject body = statusBody(call, "Failed");
        body.insert("error", error);
        return Reply::json(hasStatus ? 200 : 400, body);
    }
    return hasStatus ? Reply::json(200, statusBody(call, "Succeeded")) : Reply{200};
}

} // namespace netloom::rehearsal
