#include "core/rehearsal/server.h"

#include "core/rehearsal/authorization.h"
#include "core/rehearsal/changes.h"
#include "core/rehearsal/intake.h"
#include "core/rehearsal/subscription.h"
#include "core/rehearsal/view.h"

#include <QUuid>

namespace netloom::rehearsal {
namespace {

void plant(Store &store, const Address &address, const QJsonObject &body)
{
    if (!address.parent().isSubscription() && !store.find(address.parent().id()))
        plant(store, address.parent(), {});
    const Stored *existing = store.find(address.id());
    if (existing && !existing->isSeeded)
        return;
    Stored resource =
        address.isAuthorization() ? intakeAuthorization(address, body, 0) : intake(store, address, body);
    resource.isSeeded = true;
    store.put(resource);
    if (etagOf(store, resource.id).isEmpty())
        renewEtag(store, address);
}

} // namespace

Server::Server(const QString &stateFile, Behaviour behaviour)
    : m_behaviour(std::move(behaviour))
    , m_http([this](const Request &request) { return serve(request); })
{
    if (!stateFile.isEmpty())
        m_file.emplace(stateFile);
}

Status Server::seed(const QMap<QString, QJsonObject> &resources)
{
    return transact([&] {
        for (const auto &[id, body] : resources.asKeyValueRange())
            plant(m_store, Address(id), body);
        return !resources.isEmpty();
    });
}

Reply Server::answer(const Request &request)
{
    Reply reply;
    const Status kept = transact([&] {
        reply = answerCall({m_store, m_behaviour, request});
        // What a read changes follows from the time alone, so any process can work it out again.
        return request.method != "GET" && reply.status < 300;
    });
    if (!kept)
        reply = Reply::error(507, "RehearsalStateUnavailable", kept.error().toString());
    reply.headers.insert("x-ms-request-id", QUuid::createUuid().toByteArray(QUuid::WithoutBraces));
    return reply;
}

void Server::setInterceptor(std::function<std::optional<Reply>(const Request &)> interceptor)
{
    m_interceptor = std::move(interceptor);
}

Reply Server::serve(const Request &request)
{
    const std::optional<Reply> intercepted = m_interceptor ? m_interceptor(request) : std::nullopt;
    const Reply reply =
        intercepted ? *intercepted : m_throttle.admit(request, m_behaviour, [&] { return answer(request); });
    if (reply.isCollision)
        ++m_collisions;
    emit served(request, reply);
    return reply;
}

Status Server::transact(const std::function<bool()> &change)
{
    if (m_file)
        return m_file->transact(m_store, change);
    change();
    return {};
}

} // namespace netloom::rehearsal
