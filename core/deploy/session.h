#pragma once

#include "core/arm/network_transport.h"
#include "core/deploy/deployment.h"
#include "core/deploy/planner.h"
#include "core/deploy/runner.h"
#include "core/rehearsal/server.h"

#include <QLockFile>

namespace netloom::deploy {

/// One plan and its apply: signs in, reads, plans, locks the record and runs. Use it through Deployment.
class Session : public QObject
{
    Q_OBJECT

public:
    struct Files
    {
        RecordFile record; ///< Has no path if there is nowhere to keep one.
        QString rehearsalState;
    };

    Session(const Services &services, Target target, Files files, Network network);

    void plan(bool isDestroy);
    bool hasPlan() const { return m_plan.has_value(); }
    void apply();
    void cancel();

signals:
    void planned(const netloom::Result<netloom::deploy::Plan> &plan, const QStringList &adoptable);
    void progressed(const netloom::deploy::Progress &progress);
    void finished(const netloom::Status &status);

private:
    Status readAdoptions();
    QString chosenSubscription() const;
    Status connectTo(const QString &subscription);
    void askForDefaultSubscription();
    void readSubscription(const QString &subscription);
    Status prepare(const QString &subscription);
    void conclude(const LiveState &live);
    void refuse(const Error &error, const QStringList &adoptable = {});
    Status lockRecord();

    arm::SystemClock m_systemClock;
    arm::NetworkTransport m_networkTransport;
    arm::Clock &m_clock;
    arm::Transport &m_transport;
    QProcessEnvironment m_environment;
    rehearsal::Pace m_pace;
    Target m_target;
    Files m_files;
    Network m_network;
    bool m_isDestroy = false;

    std::optional<rehearsal::Server> m_standIn;
    std::shared_ptr<arm::Credential> m_credential;
    std::optional<arm::Client> m_client;

    QSet<ResourceId> m_adoptions;
    Desired m_desired;
    Record m_record; ///< As it was read for the plan.
    std::optional<Plan> m_plan;

    // Last, so that calls in flight are abandoned before what they use is destroyed.
    std::optional<QLockFile> m_lock;
    std::unique_ptr<QObject> m_planning;
    std::optional<Runner> m_runner;
};

} // namespace netloom::deploy
