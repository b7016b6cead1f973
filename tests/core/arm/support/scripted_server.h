#pragma once

#include "core/arm/cloud.h"
#include "core/rehearsal/http_server.h"

namespace netloom::testing {

/// Takes single quotes for double ones, which keeps raw string literals out of the way of moc.
QJsonObject json(const QByteArray &text);

/// A loopback server that gives prepared replies, and notes what it was asked.
class ScriptedServer
{
public:
    ScriptedServer();

    /// Queues a reply for a method and path. The last one in a queue is repeated.
    void on(const QByteArray &method, const QString &path, const rehearsal::Reply &reply);

    QUrl url(const QString &path = {}) const { return QUrl(m_http.url().toString() + path); }
    arm::Cloud cloud() const { return *arm::Cloud::atEndpoint(url().toString()); }
    const QList<rehearsal::Request> &requests() const { return m_requests; }

private:
    rehearsal::Reply answer(const rehearsal::Request &request);

    QMap<std::pair<QByteArray, QString>, QList<rehearsal::Reply>> m_replies;
    QList<rehearsal::Request> m_requests;
    rehearsal::HttpServer m_http;
};

} // namespace netloom::testing
