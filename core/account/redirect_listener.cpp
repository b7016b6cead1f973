#include "core/account/redirect_listener.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUrl>

namespace netloom::account {
namespace {

constexpr qint64 maxRequestSize = qint64{64} * 1024;

RedirectListener::Fields fieldsOf(const QByteArray &request)
{
    RedirectListener::Fields fields;
    if (!request.startsWith("GET /?"))
        return fields;
    const QString query = QString::fromLatin1(request).section(' ', 1, 1).mid(2).replace('+', ' ');
    for (const QString &field : query.split('&'))
        fields.insert(field.section('=', 0, 0), QUrl::fromPercentEncoding(field.section('=', 1).toLatin1()));
    return fields;
}

void sendPage(QTcpSocket &socket, const QByteArray &status, const QString &text)
{
    const QByteArray page = "<!doctype html><title>Netloom</title>"
                            "<p style=\"font: 1.2em system-ui; margin: 20vh 2em; text-align: center\">"
                            + text.toHtmlEscaped().toUtf8();
    socket.write(
        "HTTP/1.1 " + status + "\r\nContent-Type: text/html; charset=utf-8\r\nCache-Control: no-store"
        + "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(page.size()) + "\r\n\r\n" + page);
    socket.flush();
    socket.disconnectFromHost();
}

} // namespace

RedirectListener::RedirectListener(QString state, QObject *parent)
    : QObject(parent)
    , m_state(std::move(state))
{
    m_server.setProxy(QNetworkProxy::NoProxy);
    connect(&m_server, &QTcpServer::newConnection, this, &RedirectListener::accept);
}

Result<QString> RedirectListener::listen()
{
    if (!m_server.listen(QHostAddress::LocalHost))
        return Error::failed(tr("Cannot listen for the browser: %1").arg(m_server.errorString()));
    // Entra ignores the port when it compares this with the registered http://localhost.
    return QString("http://localhost:%1").arg(m_server.serverPort());
}

void RedirectListener::accept()
{
    while (QTcpSocket *socket = m_server.nextPendingConnection()) {
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(*socket); });
    }
}

void RedirectListener::serve(QTcpSocket &socket)
{
    if (socket.bytesAvailable() > maxRequestSize)
        return socket.abort();
    if (!socket.peek(maxRequestSize).contains("\r\n\r\n"))
        return;
    const Fields fields = fieldsOf(socket.readAll());
    const bool hasCode = !fields.value("code").isEmpty();
    if (!m_server.isListening() || fields.value("state") != m_state
        || (!hasCode && !fields.contains("error")))
        return sendPage(socket, "400 Bad Request",
                        tr("This is not the sign-in that Netloom is waiting for."));

    m_server.close();
    sendPage(socket, "200 OK",
             hasCode ? tr("You can close this page and go back to Netloom.")
                     : tr("You are not signed in. Netloom shows why."));
    emit redirected(fields);
}

} // namespace netloom::account
