#include "core/rehearsal/call.h"

#include "core/rehearsal/resource_types.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QUrlQuery>

#include <algorithm>

namespace netloom::rehearsal {

qint64 Behaviour::time() const
{
    return now ? now() : QDateTime::currentMSecsSinceEpoch();
}

QString Call::query(const QString &name) const
{
    return QUrlQuery(request.url.query(QUrl::FullyEncoded).replace("%24", "$").replace('+', "%20"))
        .queryItemValue(name, QUrl::FullyDecoded);
}

qint64 Call::dueAfter(int recordedSeconds) const
{
    constexpr int longestQuick = 2000;
    if (behaviour.pace == Pace::Instant)
        return now;
    const bool isQuick = behaviour.pace == Pace::Quick;
    return now + (isQuick ? std::min(recordedSeconds * 100, longestQuick) : recordedSeconds * 1000);
}

Reply notFound(const Address &address)
{
    if (address.isGroup()) {
        return Reply::gatewayError(404, "ResourceGroupNotFound",
                                   QString("Resource group '%1' could not be found.").arg(address.name()));
    }
    if (factsOf(address).type == Type::Pool) {
        return Reply::bareError(404, "NotFound",
                                QString("Could not find the agentpool: %1 in resourceName: %2.")
                                    .arg(address.name(), address.parent().name()));
    }
    if (address.isChild() && factsOf(address).type != Type::DnsLink)
        return Reply::error(404, "NotFound", QString("Resource %1 not found.").arg(address.id()));
    return Reply::gatewayError(404, "ResourceNotFound",
                               QString("The Resource '%1/%2' under resource group '%3' was not found.")
                                   .arg(address.type(), address.name(), address.group().name()));
}

Refusal checkJson(const Request &request)
{
    if (QJsonDocument::fromJson(request.body).isObject())
        return {};
    return Reply::gatewayError(400, "InvalidRequestContent",
                               "The request content was invalid and could not be deserialized.");
}

} // namespace netloom::rehearsal
