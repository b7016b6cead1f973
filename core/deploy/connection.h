#pragma once

#include "core/arm/client.h"
#include "core/arm/network_transport.h"
#include "core/deploy/services.h"
#include "core/deploy/target.h"
#include "core/rehearsal/server.h"

namespace netloom::deploy {

/// The client for a target: signed in to its cloud, or with the rehearsal subscription served for it.
class Connection
{
public:
    Connection(Services services, Target target, QString rehearsalState);

    /// Gives the id of the subscription to work in, perhaps before it returns. `namedByDesign` may be empty.
    /// `context` must not outlive this.
    void open(const QString &namedByDesign, QObject *context,
              const std::function<void(const Result<QString> &)> &done);

    /// Only once it is open.
    arm::Client &client() { return *m_client; }
    /// The same, and only for a rehearsal.
    rehearsal::Server &standIn() { return *m_standIn; }

    arm::Clock &clock() const { return m_clock; }
    rehearsal::Pace rehearsalPace() const { return m_services.rehearsalPace; }

private:
    QString chooseSubscription(const QString &namedByDesign) const;
    Status makeClient();

    arm::SystemClock m_systemClock;
    arm::NetworkTransport m_networkTransport;
    Services m_services;
    arm::Clock &m_clock;
    Target m_target;
    QString m_rehearsalState;
    QString m_subscription;
    std::optional<rehearsal::Server> m_standIn;
    std::shared_ptr<arm::Credential> m_credential;
    std::optional<arm::Client> m_client;
};

} // namespace netloom::deploy
