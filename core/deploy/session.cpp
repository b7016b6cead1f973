#include "core/deploy/session.h"

#include "core/account/account.h"
#include "core/arm/sign_in.h"
#include "core/deploy/bastion_ips.h"
#include "core/deploy/ownership.h"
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
    : m_clock(services.clock ? *services.clock : m_systemClock)
    , m_transport(services.transport ? *services.transport : m_networkTransport)
    , m_environment(services.environment)
    , m_account(accountOf(services))
    , m_pace(services.rehearsalPace)
    , m_target(std::move(target))
    , m_files(std::move(files))
    , m_drawn(std::move(network))
    , m_network(withBastionIps(m_drawn))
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

    const QString subscription = chosenSubscription();
    if (const Status connected = connectTo(subscription); !connected)
        return refuse(connected.error());
    if (subscription.isEmpty())
        askForDefaultSubscription();
    else
        readSubscription(subscription);
}

QString Session::chosenSubscription() const
{
    QStringList choices{m_target.subscription};
    if (m_target.isRehearsal)
        choices << subscriptionNamedBy(m_network) << "00000000-0000-0000-0000-000000000000";
    else
        choices << m_environment.value("AZURE_SUBSCRIPTION_ID") << subscriptionNamedBy(m_network);
    choices.removeAll(QString());
    return choices.value(0);
}

Status Session::connectTo(const QString &subscription)
{
    if (m_target.isRehearsal) {
        m_standIn.emplace(m_files.rehearsalState, rehearsal::Behaviour{m_pace});
        if (Status listening = m_standIn->listen(); !listening)
            return listening;
        m_client.emplace(arm::Cloud{m_standIn->url()}, nullptr, m_transport, m_clock);
        m_client->rateLimits().lift();
        return {};
    }
    const auto credential = m_account->credentialFor(m_target.cloud, subscription);
    if (!credential)
        return credential.error();
    m_credential = *credential;
    m_client.emplace(m_target.cloud, m_credential, m_transport, m_clock);
    return {};
}

void Session::askForDefaultSubscription()
{
    const Error none = Error::badInput(
        tr("Choose a subscription, with --subscription, AZURE_SUBSCRIPTION_ID or “netloom account”."));
    if (!m_credential)
        return refuse(none);
    m_credential->token(m_planning.get(), [this, none](const Result<arm::Token> &token) {
        if (!token || token->subscription.isEmpty())
            return refuse(token ? none : token.error());
        readSubscription(token->subscription);
    });
}

void Session::readSubscription(const QString &subscription)
{
    if (const Status prepared = prepare(subscription); !prepared)
        return refuse(prepared.error());
    auto *resumption =
        new Resumption(*m_client, FlightLog::pathFor(m_files.record, m_record.key, m_target.isRehearsal),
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
    auto *discovery = new Discovery(*m_client, m_desired, m_record, m_planning.get());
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
    if (!arm::isAccountId(subscription))
        return Error::badInput(tr("“%1” is not the id of a subscription.").arg(subscription));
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
    return m_standIn && !m_options.isDestroy ? m_standIn->seed(seedsFor(m_desired)) : Status();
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
        if (m_standIn)
            refusal.error.message += '\n' + hint;
        return refusal;
    }
    if (const Status meant = checkNewVariables(m_record, m_desired, m_target.acceptedVariables, *plan);
        !meant)
        return Refusal{meant.error()};
    plan->isRehearsal = m_target.isRehearsal;
    plan->notes += m_resumptionNotes;
    explainBastionIps(*plan, m_drawn);
    if (m_standIn && !plan->adoptable().isEmpty())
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
    m_runner.emplace(*m_client, plan, m_files.record, m_pace);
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
    return plan ? Agenda(*plan, m_pace).timeLeft(m_clock.now()) : std::chrono::milliseconds();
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
