#include "core/arm/failure.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace netloom::arm {
namespace {

void collectDetails(const QJsonObject &error, QStringList &codes, QStringList &messages)
{
    codes.append(error["code"].toString());
    messages.append(error["message"].toString().simplified());
    const QJsonArray details = error["details"].toArray();
    for (const auto &detail : details)
        collectDetails(detail.toObject(), codes, messages);
}

} // namespace

Failure Failure::local(const QString &message)
{
    return {.message = message};
}

Failure Failure::of(const Response &response)
{
    if (response.status == 0) {
        return {.source = Source::Network,
                .message = Tr::tr("Azure could not be reached: %1").arg(response.networkError)};
    }

    const QJsonObject body = response.json();
    QStringList codes;
    QStringList messages;
    collectDetails(body["error"].isObject() ? body["error"].toObject() : body, codes, messages);
    messages.removeAll(QString());
    messages.removeDuplicates();
    if (messages.isEmpty())
        messages.append(
            Tr::tr("Azure answered with HTTP status %1 and gave no reason.").arg(response.status));

    const QByteArray requestId =
        response.headers.value("x-ms-request-id", response.headers.value("x-ms-correlation-request-id"));
    return {.source = Source::Reply,
            .status = response.status,
            .code = codes.first(),
            .message = messages.join(' '),
            .detailCodes = codes.mid(1),
            .requestId = QString::fromLatin1(requestId),
            .retryAfter = response.retryAfter()};
}

bool Failure::hasCode(QStringView wanted) const
{
    return equalsIgnoringCase(code, wanted) || detailCodes.contains(wanted, Qt::CaseInsensitive);
}

QString Failure::toString() const
{
    if (code.isEmpty() && requestId.isEmpty())
        return message;
    if (requestId.isEmpty())
        return Tr::tr("%1 (%2)").arg(message, code);
    if (code.isEmpty())
        return Tr::tr("%1 (request id %2)").arg(message, requestId);
    return Tr::tr("%1 (%2, request id %3)").arg(message, code, requestId);
}

} // namespace netloom::arm
