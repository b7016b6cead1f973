#include "tests/core/arm/support/scripted_server.h"

#include <QJsonDocument>

namespace netloom::testing {

QJsonObject json(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray(text).replace('\'', '"'), &error);
    if (!document.isObject())
        qFatal("%s: %s", qPrintable(error.errorString()), text.constData());
    return document.object();
}

ScriptedServer::ScriptedServer()
    : m_http([this](const rehearsal::Request &request) { return answer(request); })
{
    if (!m_http.listen())
        qFatal("Cannot listen on loopback.");
}

void ScriptedServer::on(const QByteArray &method, const QString &path, const rehearsal::Reply &reply)
{
    m_replies[{method, path.toLower()}].append(reply);
}

rehearsal::Reply ScriptedServer::answer(const rehearsal::Request &request)
{
    m_requests.append(request);
    QList<rehearsal::Reply> &queue = m_replies[{request.method, request.url.path().toLower()}];
    if (queue.isEmpty())
        return rehearsal::Reply::error(400, "Unscripted", request.url.path());
    return queue.size() > 1 ? queue.takeFirst() : queue.first();
}

} // namespace netloom::testing
