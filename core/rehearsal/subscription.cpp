#include "core/rehearsal/subscription.h"

#include "core/rehearsal/authorization.h"
#include "core/rehearsal/catalog.h"
#include "core/rehearsal/listing.h"
#include "core/rehearsal/operations.h"
#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/view.h"
#include "core/rehearsal/writes.h"

namespace netloom::rehearsal {
namespace {

Refusal checkContainers(const Call &call)
{
    const Address &address = call.address;
    if (!address.group().isGroup() || address.isGroup())
        return {};
    const Stored *group = call.store.find(address.group().id());
    if (!group)
        return notFound(address.group());
    if (call.request.method == "PUT" && group->property(u"provisioningState") == "Deleting") {
        return Reply::gatewayError(
            409, "ResourceGroupBeingDeleted",
            QString("The resource group '%1' is in deprovisioning state and cannot perform this operation.")
                .arg(address.group().name()));
    }
    if (!address.isChild() || call.store.find(address.parent().id()))
        return {};
    if (typeOf(address.parent().id()) != Type::DnsZone)
        return notFound(address.parent());
    return Reply::gatewayError(
        404, "ParentResourceNotFound",
        QString("Can not perform requested operation on nested resource. Parent resource '%1' not found.")
            .arg(address.parent().name()));
}

Reply readResource(const Call &call)
{
    const Stored *resource = call.store.find(call.address.id());
    if (!resource)
        return notFound(call.address);
    if (call.request.method == "HEAD")
        return {204};
    Reply reply = Reply::json(200, viewOf(call.store, *resource));
    if (call.address.isResource() && factsOf(call.address).hasEtag())
        reply.headers.insert("etag", etagOf(call.store, resource->id).toLatin1());
    return reply;
}

std::optional<Reply> route(const Call &call)
{
    const Address &address = call.address;
    const QByteArray &method = call.request.method;
    if (method == "GET" && (address.isCollection() || address.isContents() || address.isTypeInSubscription()))
        return list(call);
    if (!address.isGroup() && !address.isResource())
        return std::nullopt;
    if (method == "GET" || method == "HEAD")
        return readResource(call);
    if (method == "PUT")
        return putResource(call);
    if (method == "PATCH")
        return patchResource(call);
    if (method == "DELETE")
        return deleteResource(call);
    return std::nullopt;
}

Reply notSimulated(const Call &call)
{
    return Reply::gatewayError(400, "NotSimulated",
                               QString("The rehearsal subscription does not simulate %1 %2.")
                                   .arg(QString::fromLatin1(call.request.method), call.address.id()));
}

} // namespace

Reply answerCall(const Call &call)
{
    finishDueWrites(call.store, call.now);
    if (call.query("api-version").isEmpty()) {
        return Reply::gatewayError(
            400, "MissingApiVersionParameter",
            "The api-version query parameter (?api-version=) is required for all requests.");
    }
    if (call.request.method == "GET" && (call.address.isOperation() || call.address.isDnsOperation()))
        return poll(call);
    if (const std::optional<Reply> reply = answerFromCatalog(call))
        return *reply;
    if (Refusal refusal = checkLocks(call))
        return *refusal;
    if (call.address.isAuthorization())
        return answerAuthorization(call).value_or(notSimulated(call));
    if (Refusal refusal = checkContainers(call))
        return *refusal;
    if (Refusal refusal = checkRegistered(call))
        return *refusal;
    const std::optional<Reply> reply = route(call);
    return reply ? *reply : notSimulated(call);
}

} // namespace netloom::rehearsal
