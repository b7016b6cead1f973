#pragma once

#include "core/arm/transport.h"

#include <QNetworkAccessManager>

namespace netloom::arm {

/// Real HTTP. Follows no redirect, and uses the system's proxy for everything but loopback.
class NetworkTransport final : public Transport
{
public:
    /// The default outlasts the 60 seconds after which ARM itself answers 504.
    explicit NetworkTransport(std::chrono::milliseconds timeout = std::chrono::seconds(75));

    void send(const Request &request, QObject *context, std::function<void(const Response &)> done) override;

private:
    QNetworkAccessManager m_manager;
    std::chrono::milliseconds m_timeout;
};

} // namespace netloom::arm
