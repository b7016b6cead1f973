#pragma once

#include "core/arm/client.h"
#include "core/arm/network_transport.h"
#include "core/deploy/deployment.h"
#include "core/discover/sketch.h"
#include "core/rehearsal/server.h"

namespace netloom::discover {

/// Looks into one subscription, for the window and the command line alike. It only reads.
///
/// Nothing here blocks, and every signal comes from the event loop. Destroying it abandons the work in hand.
class Explorer : public QObject
{
    Q_OBJECT

public:
    Explorer(deploy::Services services, deploy::Target target);

    /// Ends with groupsListed().
    void listGroups();

    /// Ends with discovered().
    void discover(QStringList groupNames, Purpose purpose);

signals:
    /// Sorted by name.
    void groupsListed(const netloom::Result<QStringList> &names);
    void discovered(const netloom::Result<netloom::discover::Sketch> &sketch);

private:
    using Continuation = std::function<void(const Status &)>;

    void whenConnected(const Continuation &then);
    Status openClient();
    void chooseSubscription(const Continuation &then);

    arm::SystemClock m_systemClock;
    arm::NetworkTransport m_networkTransport;
    deploy::Services m_services;
    deploy::Target m_target;
    std::shared_ptr<account::Account> m_account;
    std::optional<rehearsal::Server> m_standIn;
    std::shared_ptr<arm::Credential> m_credential;
    std::optional<arm::Client> m_client;
    QObject m_calls; ///< Last, so that calls in flight are abandoned before what they use is destroyed.
};

} // namespace netloom::discover
