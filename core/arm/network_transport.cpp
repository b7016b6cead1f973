#include "core/arm/network_transport.h"

#include "core/base/tr.h"

#include <QNetworkProxyFactory>
#include <QNetworkReply>

namespace netloom::arm {
namespace {

class SystemProxyExceptLoopback final : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        if (isLoopback(query.url()))
            return {QNetworkProxy(QNetworkProxy::NoProxy)};
        return systemProxyForQuery(query);
    }
};

Response responseOf(QNetworkReply &reply)
{
    // Qt reports a timeout as either, depending on its version. Nothing else cancels a reply that is heard.
    const QNetworkReply::NetworkError error = reply.error();
    if (error == QNetworkReply::OperationCanceledError || error == QNetworkReply::TimeoutError)
        return {.networkError = Tr::tr("No reply came in time.")};

    // Lower codes are faults of the connection, which can also strike after the status line.
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0 || (error != QNetworkReply::NoError && error < QNetworkReply::ContentAccessDenied))
        return {.networkError = reply.errorString()};

    Response response{.status = status, .body = reply.readAll()};
    for (const auto &[name, value] : reply.rawHeaderPairs())
        response.headers.insert(name.toLower(), value);
    return response;
}

} // namespace

NetworkTransport::NetworkTransport(std::chrono::milliseconds timeout)
    : m_timeout(timeout)
{
    m_manager.setProxyFactory(new SystemProxyExceptLoopback);
}

void NetworkTransport::send(const Request &request, QObject *context,
                            std::function<void(const Response &)> done)
{
    QNetworkRequest outgoing(request.url);
    // Qt's default would carry the Authorization header to whichever host a redirect names.
    outgoing.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    outgoing.setTransferTimeout(int(m_timeout.count()));
    outgoing.setHeader(QNetworkRequest::UserAgentHeader, "Netloom");
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        outgoing.setRawHeader(name, value);

    QNetworkReply *reply = request.method == "GET" ? m_manager.get(outgoing)
                           : request.method == "DELETE"
                               ? m_manager.deleteResource(outgoing)
                               : m_manager.sendCustomRequest(outgoing, request.method, request.body);
    QObject::connect(reply, &QNetworkReply::finished, reply, &QObject::deleteLater);
    const QMetaObject::Connection heard =
        QObject::connect(reply, &QNetworkReply::finished, context, [reply, context, done = std::move(done)] {
            // Queued, so that the callback may destroy this transport.
            QMetaObject::invokeMethod(
                context, [done, response = responseOf(*reply)] { done(response); }, Qt::QueuedConnection);
        });
    QObject::connect(context, &QObject::destroyed, reply, [reply, heard] {
        QObject::disconnect(heard);
        reply->abort();
    });
}

} // namespace netloom::arm
