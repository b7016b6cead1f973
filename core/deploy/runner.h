#pragma once

#include "core/arm/client.h"
#include "core/deploy/agenda.h"
#include "core/deploy/flight_log.h"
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
    /// `pace` is that of the rehearsal subscription, if the plan is for that.
    Runner(arm::Client &client, Plan plan, const RecordFile &recordFile, rehearsal::Pace pace);

    void start();

    /// Stops sending and waiting. Azure finishes what it has accepted, and the next run waits for that.
    void cancel();

    std::chrono::milliseconds timeLeft() const;

signals:
    void progressed(const netloom::deploy::Progress &progress);
    void finished(const netloom::Status &status);

private:
    void startReadySteps();
    void startStep(qsizetype step);
    void endStep(qsizetype step, const Status &status);
    void report(qsizetype step, Progress::State state, const arm::Failure &cause = {});
    void finish(const Status &status);

    arm::Client &m_client;
    const Plan m_plan;
    Agenda m_agenda;
    Journal m_journal;
    FlightLog m_flights;

    QMap<qsizetype, StepJob *> m_running;
    QMap<qsizetype, QString> m_failures;
    qsizetype m_ended = 0;
    qsizetype m_skipped = 0;
};

} // namespace netloom::deploy
