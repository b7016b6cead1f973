#include "core/deploy/runner.h"

#include "core/base/text.h"
#include "core/deploy/step_job.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

/// Most steps take seconds, so this stays near the ten writes a second that ARM allows.
constexpr qsizetype maxParallelSteps = 32;

} // namespace

Runner::Runner(arm::Client &client, Plan plan, RecordFile recordFile)
    : m_client(client)
    , m_plan(std::move(plan))
    , m_journal(std::move(recordFile), m_plan.record)
    , m_followers(m_plan.steps.size())
{
    for (qsizetype step = 0; step < m_plan.steps.size(); ++step) {
        const QList<qsizetype> &needs = m_plan.steps[step].after;
        m_unmetNeeds << needs.size();
        for (const qsizetype need : needs)
            m_followers[need] << step;
        if (needs.isEmpty())
            m_ready << step;
    }
}

void Runner::start()
{
    const bool hasNothingToRecord = m_plan.isEmpty() && m_plan.record.entries.isEmpty();
    if (const Status saved = hasNothingToRecord ? Status() : m_journal.save(); !saved)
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
        delete job;
        report(step, Progress::State::Cancelled);
    }
    emit finished(Error::refused(tr(
        "The apply was cancelled. Azure finishes what it had accepted, and the next plan shows what is left.")));
}

void Runner::startReadySteps()
{
    const auto isHeld = [this](const QString &lock) { return m_heldLocks.contains(lock); };
    // A step takes all of its locks at once or none, so no two can wait for each other.
    for (qsizetype i = 0; i < m_ready.size() && m_running.size() < maxParallelSteps;) {
        if (std::ranges::any_of(m_plan.steps[m_ready[i]].locks, isHeld))
            ++i;
        else
            startStep(m_ready.takeAt(i));
    }
    if (m_running.isEmpty())
        emit finished(outcome());
}

void Runner::startStep(qsizetype step)
{
    const Step &work = m_plan.steps[step];
    for (const QString &lock : work.locks)
        m_heldLocks << lock;
    auto *job = new StepJob(m_client, m_journal, m_plan.changes[work.change], work, this);
    m_running.insert(step, job);
    connect(job, &StepJob::retrying, this,
            [this, step](const QString &reason) { report(step, Progress::State::Retrying, reason); });
    connect(job, &StepJob::finished, this, [this, step](const Status &status) { endStep(step, status); });
    report(step, Progress::State::Running);
    job->attempt();
}

void Runner::endStep(qsizetype step, const Status &status)
{
    m_running.take(step)->deleteLater();
    for (const QString &lock : m_plan.steps[step].locks)
        m_heldLocks.remove(lock);
    ++m_ended;

    if (status) {
        report(step, Progress::State::Succeeded);
        for (const qsizetype follower : std::as_const(m_followers[step])) {
            if (--m_unmetNeeds[follower] == 0)
                m_ready << follower;
        }
    } else {
        const QString &label = m_plan.changes[m_plan.steps[step].change].label;
        m_failures.insert(step, printable(tr("%1: %2").arg(label, status.error().toString())));
        report(step, Progress::State::Failed, status.error().toString());
        skipFollowers(step, label);
    }
    startReadySteps();
}

void Runner::skipFollowers(qsizetype step, const QString &cause)
{
    for (const qsizetype follower : std::as_const(m_followers[step])) {
        if (m_skipped.contains(follower))
            continue;
        m_skipped << follower;
        ++m_ended;
        report(follower, Progress::State::Skipped, tr("It needs %1, which failed.").arg(cause));
        skipFollowers(follower, cause);
    }
}

void Runner::report(qsizetype step, Progress::State state, const QString &message)
{
    const Step &work = m_plan.steps[step];
    const Change &change = m_plan.changes[work.change];
    // The steps of one change stand together, in their order.
    const bool isLast = step + 1 == m_plan.steps.size() || m_plan.steps[step + 1].change != work.change;
    emit progressed({state, work.verb, work.change, change.resource, change.label, message, isLast, m_ended,
                     m_plan.steps.size()});
}

Status Runner::outcome() const
{
    if (m_failures.isEmpty())
        return {};
    QStringList lines = m_failures.values();
    lines.prepend(tr("Of %1 steps, %2 failed and %3 could not start.")
                      .arg(m_plan.steps.size())
                      .arg(m_failures.size())
                      .arg(m_skipped.size()));
    return Error::failed(lines.join('\n'));
}

} // namespace netloom::deploy
