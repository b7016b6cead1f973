#pragma once

#include <QJsonObject>
#include <QMap>
#include <QUrl>

#include <optional>

namespace netloom::rehearsal {

/// Names are in lower case.
using Headers = QMap<QByteArray, QByteArray>;

struct Request
{
    QByteArray method;
    QUrl url;
    Headers headers;
    QByteArray body;
};

/// The words in a reply stand for Azure's own, so they are not translated.
struct Reply
{
    int status = 0; ///< 0 closes the connection without a word.
    Headers headers;
    QByteArray body;
    bool isCollision = false; ///< Turns a write down because another is under way.

    Reply asCollision() const { return {status, headers, body, true}; }

    static Reply json(int status, const QJsonObject &body);

    /// An error as a resource provider gives it, with at most one detail.
    static Reply error(int status, const QString &code, const QString &message,
                       const QString &detailCode = {}, const QString &detailMessage = {});

    /// An error with no list of details.
    static Reply plainError(int status, const QString &code, const QString &message);

    /// An error as AKS gives it, with no "error" around it.
    static Reply bareError(int status, const QString &code, const QString &message);

    /// An error from ARM's front door, before any provider saw the request.
    static Reply gatewayError(int status, const QString &code, const QString &message);
};

/// The reply to a request that Azure would turn down.
using Refusal = std::optional<Reply>;

} // namespace netloom::rehearsal
