#include "core/deploy/runner.h"

#include "core/base/text.h"
#include "core/deploy/step_job.h"
#include "core/deploy/target.h"

namespace netloom::deploy {

Runner::Runner(arm::Client &client, Plan plan, const RecordFile &recordFile, rehearsal::Pace pace)
    : m_client(client)
    , m_plan(std::move(plan))
    , m_agenda(m_plan, pace)
    , m_journal(recordFile, m_plan.record, client.clock())
    , m_flights(flightLogFile(recordFile, m_plan.record.key, m_plan.isRehearsal))
{}

void Runner::start()
{
    if (const Status saved = m_journal.save(); !saved)
        emit finished(saved);
    else
        startReadySteps();
}

void Runner::cancel()
{
    if (m_running.isEmpty())
        return;
    const QMap<qsizetype, StepJob *> abandoned = std::exchange(m_running, {});
    for (const auto &[step, job] : abandoned.asKeyValueRange()) {
        job->abandon();
        delete job;
        report(step, Progress::State::Cancelled);
    }
    finish(Error::refused(tr(
        "The apply was cancelled. Azure finishes what it had accepted, and the next plan shows what is left.")));
}

std::chrono::milliseconds Runner::timeLeft() const
{
    return m_running.isEmpty() ? std::chrono::milliseconds() : m_agenda.timeLeft(m_client.clock().now());
}

void Runner::startReadySteps()
{
    for (const qsizetype step : m_agenda.startNext(m_client.clock().now()))
        startStep(step);
    if (!m_running.isEmpty())
        return;
    if (m_failures.isEmpty())
        return finish({});
    finish(Error::failed(
        tr("Of %n step(s), %1 failed and %2 could not start.", nullptr, int(m_plan.steps.size()))
            .arg(m_failures.size())
            .arg(m_skipped)));
}

void Runner::startStep(qsizetype step)
{
    const Step &work = m_plan.steps[step];
    auto *job = new StepJob(m_client, m_journal, m_flights, m_plan.changes[work.change], work, this);
    m_running.insert(step, job);
    connect(job, &StepJob::retrying, this,
            [this, step](const arm::Failure &cause) { report(step, Progress::State::Retrying, cause); });
    connect(job, &StepJob::finished, this, [this, step](const Status &status) { endStep(step, status); });
    report(step, Progress::State::Running);
    job->attempt();
}

void Runner::endStep(qsizetype step, const Status &status)
{
    StepJob *job = m_running.take(step);
    job->deleteLater();
    ++m_ended;

    if (status) {
        m_agenda.succeed(step);
        report(step, Progress::State::Succeeded);
    } else {
        const QString &label = m_plan.changes[m_plan.steps[step].change].label;
        m_failures.insert(step, printable(tr("%1: %2").arg(label, status.error().toString())));
        report(step, Progress::State::Failed,
               job->failure().value_or(arm::Failure::local(status.error().toString())));
        for (const qsizetype skipped : m_agenda.fail(step)) {
            ++m_ended;
            ++m_skipped;
            report(skipped, Progress::State::Skipped,
                   arm::Failure::local(tr("It needs %1, which failed.").arg(label)));
        }
    }
    startReadySteps();
}

void Runner::report(qsizetype step, Progress::State state, const arm::Failure &cause)
{
    const Step &work = m_plan.steps[step];
    const Change &change = m_plan.changes[work.change];
    // The steps of one change stand together, in their order.
    const bool isLast = step + 1 == m_plan.steps.size() || m_plan.steps[step + 1].change != work.change;
    emit progressed({.state = state,
                     .verb = work.verb,
                     .change = work.change,
                     .resource = change.resource,
                     .label = change.label,
                     .message = cause.toString(),
                     .cause = cause,
                     .completesChange = isLast,
                     .endedSteps = m_ended,
                     .stepCount = m_plan.steps.size()});
}

void Runner::finish(const Status &status)
{
    m_flights.close();
    const Status saved = m_journal.flush();
    if (status) {
        emit finished(saved);
        return;
    }
    QStringList lines = QStringList{status.error().message} + m_failures.values();
    if (!saved)
        lines << saved.error().toString();
    Error error = status.error();
    error.message = lines.join('\n');
    emit finished(error);
}

} // namespace netloom::deploy
