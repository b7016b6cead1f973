#include "core/deploy/session.h"

#include "core/deploy/bastion_ips.h"
#include "core/deploy/discovery.h"
#include "core/deploy/plan_format.h"
#include "core/deploy/resumption.h"
#include "core/deploy/variable_checks.h"

#include <QDir>

namespace netloom::deploy {
namespace {

QStringList otherDeploymentsIn(const RecordFile &file)
{
    const Result<QList<Record>> records = file.readAll();
    QStringList notes;
    for (const Record &record : records ? *records : QList<Record>()) {
        if (!record.entries.isEmpty()) {
            notes << Session::tr(
                         "The record lists deployment “%1” in subscription %2 at %3, which was not chosen.")
                         .arg(record.key.name, record.key.subscription, record.key.endpoint);
        }
    }
    return notes;
}

} // namespace

Session::Session(const Services &services, Target target, Files files, Network network)
    : m_target(std::move(target))
    , m_files(std::move(files))
    , m_drawn(std::move(network))
    , m_network(withBastionIps(m_drawn))
    , m_connection(services, m_target, m_files.rehearsalState)
{}

void Session::plan(bool isDestroy)
{
    m_planning = std::make_unique<QObject>();
    if (m_files.record.path().isEmpty())
        return refuse(Error::refused(
            tr("Save the design first. The record of what it creates is kept beside its file.")));
    if (m_target.deployment.trimmed().isEmpty())
        return refuse(Error::badInput(tr("The deployment needs a name.")));
    const Result<QSet<ResourceId>> adoptions =
        adoptionsIn(m_network, isDestroy ? QStringList() : m_target.adoptions);
    if (!adoptions)
        return refuse(adoptions.error());
    m_options = {*adoptions, isDestroy, m_target.comparesForeign};

    m_connection.open(subscriptionNamedBy(m_network), m_planning.get(),
                      [this](const Result<QString> &subscription) {
                          if (subscription)
                              readSubscription(*subscription);
                          else
                              refuse(subscription.error());
                      });
}

void Session::readSubscription(const QString &subscription)
{
    if (const Status prepared = prepare(subscription); !prepared)
        return refuse(prepared.error());
    auto *resumption = new Resumption(m_connection.client(),
                                      flightLogFile(m_files.record, m_record.key, m_target.isRehearsal),
                                      applyLockFile(m_files.record), m_planning.get());
    connect(resumption, &Resumption::waiting, this, &Session::waiting);
    connect(resumption, &Resumption::finished, this, [this](const QStringList &notes) {
        m_resumptionNotes = notes;
        survey(&Session::announce);
    });
    resumption->start();
}

void Session::survey(Conclusion conclude)
{
    auto *discovery = new Discovery(m_connection.client(), m_desired, m_record, m_planning.get());
    connect(
        discovery, &Discovery::finished, m_planning.get(),
        [this, conclude](const Result<LiveState> &live) {
            (this->*conclude)(live ? planAgainst(*live) : Refusal{live.error()});
        },
        Qt::QueuedConnection);
    discovery->start();
}

Status Session::prepare(const QString &subscription)
{
    const Result<Desired> desired =
        m_options.isDestroy ? desiredAbsence(m_network, subscription) : desiredState(m_network, subscription);
    if (!desired)
        return desired.error();
    m_desired = *desired;

    // The stand-in's port differs from run to run.
    const QString endpoint = m_target.isRehearsal ? QString("rehearsal") : m_target.cloud.endpoint.toString();
    const Result<Record> record =
        m_files.record.read({endpoint, subscription.toLower(), m_target.deployment});
    if (!record)
        return record.error();
    m_record = *record;
    if (Status same = checkVariables(m_record, m_desired, m_target.acceptedVariables, m_options.isDestroy);
        !same)
        return same;
    return m_target.isRehearsal && !m_options.isDestroy ? m_connection.standIn().seed(seedsFor(m_desired))
                                                        : Status();
}

Result<Plan, Refusal> Session::planAgainst(const LiveState &live) const
{
    Desired desired = m_desired;
    dropUnneededIps(desired, m_drawn, m_record, live);
    Result<Plan, Refusal> plan = makePlan(desired, m_record, live, m_options);
    const QString hint = tr("What exists already is left from earlier rehearsals. Delete %1 to start afresh.")
                             .arg(QDir::toNativeSeparators(QFileInfo(m_files.rehearsalState).path()));
    if (!plan) {
        Refusal refusal = plan.error();
        if (m_target.isRehearsal)
            refusal.error.message += '\n' + hint;
        return refusal;
    }
    if (const Status meant = checkNewVariables(m_record, m_desired, m_target.acceptedVariables, *plan);
        !meant)
        return Refusal{meant.error()};
    plan->isRehearsal = m_target.isRehearsal;
    plan->notes += m_resumptionNotes;
    explainBastionIps(*plan, m_drawn);
    if (m_target.isRehearsal && !plan->adoptable().isEmpty())
        plan->notes << hint;
    if (m_options.isDestroy && m_record.entries.isEmpty())
        plan->notes += otherDeploymentsIn(m_files.record);
    return plan;
}

void Session::announce(const Result<Plan, Refusal> &plan)
{
    if (!plan)
        return refuse(plan.error().error, plan.error().adoptable);
    m_plan = *plan;
    m_planning.reset();
    emit planned(*plan, {});
}

void Session::refuse(const Error &error, const QStringList &adoptable)
{
    emit planned(error, adoptable);
    m_planning.reset();
}

void Session::apply()
{
    m_agreed = std::exchange(m_plan, std::nullopt);
    if (m_agreed->hasErrors())
        return finish(refusalOf(*m_agreed));
    if (const Status locked = lockRecord(); !locked)
        return finish(locked);
    m_planning = std::make_unique<QObject>();
    survey(&Session::runIfUnchanged);
}

Status Session::updateRecord()
{
    if (m_plan->hasErrors())
        return refusalOf(*m_plan);
    if (!m_plan->isEmpty() || !changesRecord(*m_plan))
        return {};
    Status status = lockRecord();
    if (status)
        status = m_files.record.write(m_plan->record);
    if (status)
        m_record = m_plan->record;
    m_lock.reset();
    return status;
}

bool Session::changesRecord(const Plan &plan) const
{
    const bool hasNothingToRecord = m_record.entries.isEmpty() && plan.record.entries.isEmpty();
    return !hasNothingToRecord && plan.record != m_record;
}

void Session::runIfUnchanged(const Result<Plan, Refusal> &plan)
{
    if (!plan) {
        Error error = plan.error().error;
        if (!plan.error().adoptable.isEmpty())
            error.message.prepend(tr("Azure has changed since the plan was made, so nothing was written.")
                                  + '\n');
        return finish(error);
    }
    const bool isUnchanged = plan->doesTheSameAs(*m_agreed);
    m_agreed.reset();
    m_planning.reset();
    if (isUnchanged)
        return run(*plan);
    m_lock.reset();
    m_plan = *plan;
    emit outdated(*plan);
}

void Session::run(const Plan &plan)
{
    if (plan.isEmpty() && !changesRecord(plan))
        return finish({});
    m_runner.emplace(m_connection.client(), plan, m_files.record, m_connection.rehearsalPace());
    connect(&*m_runner, &Runner::progressed, this, &Session::progressed);
    connect(&*m_runner, &Runner::finished, this, &Session::finish);
    m_runner->start();
}

void Session::finish(const Status &status)
{
    m_agreed.reset();
    m_lock.reset();
    emit finished(status);
    m_planning.reset();
}

Status Session::lockRecord()
{
    const QString path = applyLockFile(m_files.record);
    QDir().mkpath(QFileInfo(path).path());
    m_lock.emplace(path);
    // An apply may take hours. The lock of a process that has died is still recognised as stale.
    m_lock->setStaleLockTime(0);
    if (!m_lock->tryLock()) {
        if (m_lock->error() == QLockFile::LockFailedError)
            return Error::refused(
                tr("This design is being applied already. Wait for that to end, then plan again."));
        return Error::failed(tr("Cannot create the lock file."), path);
    }

    const Result<Record> record = m_files.record.read(m_record.key);
    if (!record)
        return record.error();
    if (*record != m_record)
        return Error::refused(tr("This design has been applied since the plan was made. Plan again."));
    return {};
}

std::chrono::milliseconds Session::timeLeft() const
{
    if (m_runner)
        return m_runner->timeLeft();
    const std::optional<Plan> &plan = m_agreed ? m_agreed : m_plan;
    return plan ? Agenda(*plan, m_connection.rehearsalPace()).timeLeft(m_connection.clock().now())
                : std::chrono::milliseconds();
}

void Session::cancel()
{
    if (m_agreed)
        finish(Error::refused(tr("The apply was cancelled before anything was written.")));
    else if (m_planning)
        refuse(Error::refused(tr("Planning was cancelled.")));
    else if (m_runner)
        m_runner->cancel();
}

} // namespace netloom::deploy
