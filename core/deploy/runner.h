#pragma once

#include "core/arm/client.h"
#include "core/deploy/journal.h"
#include "core/deploy/progress.h"

namespace netloom::deploy {

class StepJob;

/// Runs a plan's steps, as many at once as their order and locks allow. When one fails, those that need it
/// are skipped and the rest go on. Slots must not cancel or destroy it directly: connect those queued.
class Runner : public QObject
{
    Q_OBJECT

public:
    Runner(arm::Client &client, Plan plan, RecordFile recordFile);

    void start();

    /// Stops sending and waiting. Azure finishes what it has accepted, and the record covers that.
    void cancel();

signals:
    void progressed(const netloom::deploy::Progress &progress);
    void finished(const netloom::Status &status);

private:
    void startReadySteps();
    void startStep(qsizetype step);
    void endStep(qsizetype step, const Status &status);
    void skipFollowers(qsizetype step, const QString &cause);
    void report(qsizetype step, Progress::State state, const QString &message = {});
    Status outcome() const;

    arm::Client &m_client;
    const Plan m_plan;
    Journal m_journal;

    QList<QList<qsizetype>> m_followers;
    QList<qsizetype> m_unmetNeeds;
    QList<qsizetype> m_ready;
    QMap<qsizetype, StepJob *> m_running;
    QSet<QString> m_heldLocks;
    QSet<qsizetype> m_skipped;
    QMap<qsizetype, QString> m_failures;
    qsizetype m_ended = 0;
};

} // namespace netloom::deploy
