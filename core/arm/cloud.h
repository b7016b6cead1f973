#pragma once

#include "core/base/result.h"

#include <QStringList>
#include <QUrl>

namespace netloom::arm {

/// Where Azure Resource Manager is, and who issues tokens for it.
struct Cloud
{
    QUrl endpoint; ///< Without a final slash.
    QUrl authority;
    QString audience;

    bool operator==(const Cloud &) const = default;

    static Cloud publicAzure();

    /// "public", "usgov" and "china".
    static QStringList names();
    static Result<Cloud> named(const QString &name);

    /// ARM at an address of the user's choice. Unless that is a known cloud's, tokens are those of `signIn`.
    static Result<Cloud> atEndpoint(const QString &url, const Cloud &signIn = publicAzure());

    /// One of names(), or empty for any other endpoint.
    QString name() const;

    /// Whether `url` has the endpoint's scheme, host and port, and so may be sent its token.
    bool serves(const QUrl &url) const;

    /// The URL of a resource or collection. `id` is plain text, such as "/subscriptions/1/resourceGroups/é".
    QUrl urlOf(const QString &id, const QString &apiVersion) const;
};

} // namespace netloom::arm
