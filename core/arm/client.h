#pragma once

#include "core/arm/cloud.h"
#include "core/arm/credential.h"
#include "core/arm/poller.h"
#include "core/arm/rate_limits.h"
#include "core/arm/retry.h"
#include "core/arm/transport.h"

#include <QJsonArray>
#include <QSet>

#include <memory>

namespace netloom::arm {

/// Speaks ARM's protocol, for any type of resource. It must outlive the contexts of its calls.
///
/// Reads are retried here. Writes are not, because the caller must read again before it repeats one.
class Client
{
public:
    template<typename T>
    using Callback = std::function<void(const Outcome<T> &)>;
    using Found = std::optional<QJsonObject>;
    using Done = std::monostate;

    /// Without a credential, requests carry no token.
    Client(Cloud cloud, std::shared_ptr<Credential> credential, Transport &transport, Clock &clock);

    const Cloud &cloud() const { return m_cloud; }
    Clock &clock() const { return m_clock; }
    RateLimits &rateLimits() { return m_limits; }

    /// Gives nothing if the resource, its parent or its group does not exist.
    void get(const QUrl &url, QObject *context, const Callback<Found> &done);

    /// Gives the items of every page.
    void list(const QUrl &url, QObject *context, const Callback<QJsonArray> &done);

    /// Writes, and waits for the operation to end. A non-empty `etag` is sent as If-Match.
    void put(const QUrl &url, const QJsonObject &body, const QString &etag, QObject *context,
             const Callback<Done> &done, const Watch &watch = {});

    /// Deletes, and waits for the operation to end. Finding it gone already is success.
    void remove(const QUrl &url, QObject *context, const Callback<Done> &done, const Watch &watch = {});

    /// Waits for an operation that an earlier run began. A failure whose source is not the operation leaves
    /// its outcome unknown.
    void resume(const Operation &operation, QObject *context, const Callback<Done> &done,
                const Watch &watch = {});

private:
    struct Pages
    {
        QJsonArray items;
        QSet<QUrl> seen;
    };

    void send(const Request &request, QObject *context, const Callback<Response> &done, bool mayRenew = true);
    void transmit(const Request &request, QObject *context, const Callback<Response> &done);
    void read(const QUrl &url, Backoff backoff, QObject *context, const Callback<Found> &done);
    void readPages(const QUrl &url, Pages pages, QObject *context, const Callback<QJsonArray> &done);
    void write(const Request &request, const Watch &watch, QObject *context, const Callback<Done> &done);
    void follow(const Operation &operation, const QUrl &resource, const Watch &watch, QObject *context,
                const Callback<Done> &done);

    Cloud m_cloud;
    std::shared_ptr<Credential> m_credential;
    Transport &m_transport;
    Clock &m_clock;
    RateLimits m_limits;
    bool m_hasSignedIn = false;
};

} // namespace netloom::arm
