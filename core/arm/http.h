#pragma once

#include <QJsonObject>
#include <QMap>
#include <QUrl>

#include <chrono>
#include <optional>

namespace netloom::arm {

/// Names are in lower case.
using Headers = QMap<QByteArray, QByteArray>;

struct Request
{
    QByteArray method;
    QUrl url;
    Headers headers;
    QByteArray body;
};

struct Response
{
    int status = 0; ///< 0 if no whole reply came; `networkError` then says why.
    Headers headers;
    QByteArray body;
    QString networkError;

    bool isSuccess() const { return status >= 200 && status < 300; }

    /// Empty if the body is not a JSON object.
    QJsonObject json() const;

    /// How long the server asks to be left alone.
    std::optional<std::chrono::milliseconds> retryAfter() const;
};

bool isLoopback(const QUrl &url);

/// HTTPS, or plain HTTP that never leaves this machine.
bool isPrivateChannel(const QUrl &url);

} // namespace netloom::arm
