#include "core/rehearsal/http_server.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace netloom::rehearsal {
namespace {

constexpr qsizetype maxHeadSize = qsizetype{64} * 1024;
constexpr qsizetype maxBodySize = qsizetype{4} * 1024 * 1024; // ARM's own limit.

std::optional<Request> parseHead(const QByteArray &head, const QUrl &base)
{
    const QByteArrayList lines = head.split('\n');
    const QByteArrayList start = lines.first().trimmed().split(' ');
    if (start.size() != 3 || !start[1].startsWith('/') || !start[2].startsWith("HTTP/1."))
        return std::nullopt;

    Request request{start[0], QUrl::fromEncoded(base.toEncoded() + start[1])};
    for (const QByteArray &line : lines.mid(1)) {
        const qsizetype colon = line.indexOf(':');
        if (colon <= 0)
            return std::nullopt;
        request.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    return request;
}

/// Nothing if the body is too large, or its size is not given plainly.
std::optional<qsizetype> bodySize(const Request &request)
{
    bool isNumber = false;
    const qsizetype size = request.headers.value("content-length", "0").toInt(&isNumber);
    if (!isNumber || size < 0 || size > maxBodySize || request.headers.contains("transfer-encoding"))
        return std::nullopt;
    return size;
}

QByteArray encoded(const Reply &reply, bool withBody)
{
    QByteArray bytes =
        "HTTP/1.1 " + QByteArray::number(reply.status) + (reply.status < 400 ? " OK" : " Error");
    for (const auto &[name, value] : reply.headers.asKeyValueRange())
        bytes += "\r\n" + name + ": " + value;
    bytes += "\r\ncontent-length: " + QByteArray::number(reply.body.size()) + "\r\n\r\n";
    return withBody ? bytes + reply.body : bytes;
}

} // namespace

HttpServer::HttpServer(Handler handler)
    : m_handler(std::move(handler))
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    connect(&m_listener, &QTcpServer::newConnection, this, &HttpServer::accept);
}

Status HttpServer::listen(quint16 port)
{
    if (!m_listener.listen(QHostAddress::LocalHost, port))
        return Error::failed(
            tr("Cannot listen on port %1: %2").arg(QString::number(port), m_listener.errorString()));
    return {};
}

QUrl HttpServer::url() const
{
    return QUrl("http://127.0.0.1:" + QString::number(m_listener.serverPort()));
}

void HttpServer::accept()
{
    while (QTcpSocket *socket = m_listener.nextPendingConnection()) {
        connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        connect(socket, &QTcpSocket::readyRead, this,
                [this, socket, received = QByteArray()]() mutable { serve(*socket, received); });
    }
}

void HttpServer::serve(QTcpSocket &socket, QByteArray &received)
{
    received += socket.readAll();
    while (socket.state() == QAbstractSocket::ConnectedState) {
        const qsizetype headSize = received.indexOf("\r\n\r\n");
        if (headSize < 0 && received.size() <= maxHeadSize)
            return;
        std::optional<Request> request =
            headSize < 0 ? std::nullopt : parseHead(received.left(headSize), url());
        const std::optional<qsizetype> size = request ? bodySize(*request) : std::nullopt;
        if (!size) {
            socket.write(encoded(Reply::gatewayError(400, "BadRequest", "The request is malformed."), true));
            socket.disconnectFromHost();
            return;
        }

        const qsizetype bodyStart = headSize + 4;
        if (received.size() < bodyStart + *size)
            return;
        request->body = received.mid(bodyStart, *size);
        received.remove(0, bodyStart + *size);

        const Reply reply = m_handler(*request);
        if (reply.status != 0)
            socket.write(encoded(reply, request->method != "HEAD"));
        if (reply.status == 0 || request->headers.value("connection").toLower() == "close")
            socket.disconnectFromHost();
    }
}

} // namespace netloom::rehearsal
