#include "core/rehearsal/message.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace netloom::rehearsal {

Reply Reply::json(int status, const QJsonObject &body)
{
    return {status,
            {{"content-type", "application/json; charset=utf-8"}},
            QJsonDocument(body).toJson(QJsonDocument::Compact)};
}

Reply Reply::error(int status, const QString &code, const QString &message, const QString &detailCode,
                   const QString &detailMessage)
{
    QJsonArray details;
    if (!detailCode.isEmpty())
        details.append(QJsonObject{{"code", detailCode}, {"message", detailMessage}});
    return json(status, {{"error", QJsonObject{{"code", code}, {"message", message}, {"details", details}}}});
}

Reply Reply::plainError(int status, const QString &code, const QString &message)
{
    return json(status, {{"error", QJsonObject{{"code", code}, {"message", message}}}});
}

Reply Reply::bareError(int status, const QString &code, const QString &message)
{
    return json(status,
                {{"code", code}, {"message", message}, {"details", QJsonValue::Null}, {"subcode", ""}});
}

Reply Reply::gatewayError(int status, const QString &code, const QString &message)
{
    Reply reply = plainError(status, code, message);
    reply.headers.insert("x-ms-failure-cause", "gateway");
    return reply;
}

} // namespace netloom::rehearsal
