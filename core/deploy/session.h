#pragma once

#include "core/deploy/connection.h"
#include "core/deploy/planner.h"
#include "core/deploy/runner.h"

#include <QLockFile>

namespace netloom::deploy {

/// One plan and its apply: connects, reads, plans, locks the record and runs. Use it through Deployment.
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
    Status updateRecord();
    void cancel();
    std::chrono::milliseconds timeLeft() const;

signals:
    void planned(const netloom::Result<netloom::deploy::Plan> &plan, const QStringList &adoptable);
    void waiting(const QString &message);
    void progressed(const netloom::deploy::Progress &progress);
    void outdated(const netloom::deploy::Plan &plan);
    void finished(const netloom::Status &status);

private:
    void readSubscription(const QString &subscription);
    Status prepare(const QString &subscription);
    using Conclusion = void (Session::*)(const Result<Plan, Refusal> &);
    void survey(Conclusion conclude);
    Result<Plan, Refusal> planAgainst(const LiveState &live) const;
    void announce(const Result<Plan, Refusal> &plan);
    void runIfUnchanged(const Result<Plan, Refusal> &plan);
    void run(const Plan &plan);
    void finish(const Status &status);
    void refuse(const Error &error, const QStringList &adoptable = {});
    Status lockRecord();
    bool changesRecord(const Plan &plan) const;

    Target m_target;
    Files m_files;
    Network m_drawn;
    Network m_network; ///< With what an apply adds to it.
    Connection m_connection;

    PlanOptions m_options;
    Desired m_desired;
    Record m_record; ///< As it was read for the plan.
    QStringList m_resumptionNotes;
    std::optional<Plan> m_plan;
    std::optional<Plan> m_agreed; ///< While it is being checked against Azure once more.

    // Last, so that calls in flight are abandoned before what they use is destroyed.
    std::optional<QLockFile> m_lock;
    std::unique_ptr<QObject> m_planning;
    std::optional<Runner> m_runner;
};

} // namespace netloom::deploy
