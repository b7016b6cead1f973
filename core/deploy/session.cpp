#include "core/deploy/session.h"

#include "core/arm/sign_in.h"
#include "core/deploy/ownership.h"

#include <QDir>

namespace netloom::deploy {

Session::Session(const Services &services, Target target, Files files, Network network)
    : m_clock(services.clock ? *services.clock : m_systemClock)
    , m_transport(services.transport ? *services.transport : m_networkTransport)
    , m_environment(services.environment)
    , m_pace(services.rehearsalPace)
    , m_target(std::move(target))
    , m_files(std::move(files))
    , m_network(std::move(network))
{}

void Session::plan(bool isDestroy)
{
    m_isDestroy = isDestroy;
    m_planning = std::make_unique<QObject>();
    if (m_files.record.path().isEmpty())
        return refuse(Error::refused(
            tr("Save the design first. The record of what it creates is kept beside its file.")));
    if (m_target.deployment.trimmed().isEmpty())
        return refuse(Error::badInput(tr("The deployment needs a name.")));
    if (const Status read = readAdoptions(); !read)
        return refuse(read.error());

    const QString subscription = chosenSubscription();
    if (const Status connected = connectTo(subscription); !connected)
        return refuse(connected.error());
    if (subscription.isEmpty())
        askForDefaultSubscription();
    else
        readSubscription(subscription);
}

Status Session::readAdoptions()
{
    for (const QString &selector : std::as_const(m_target.adoptions)) {
        const Result<const Element *> element = m_network.select(selector);
        if (!element)
            return element.error();
        if (!Network::isAppliedDirectly(**element))
            return Error::badInput(
                tr("%1 cannot be adopted, because an apply does not write it.").arg((*element)->label));
        m_adoptions << (*element)->id;
    }
    return {};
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
        return {};
    }
    const auto credential =
        arm::chooseCredential(m_target.cloud, subscription, m_environment, m_transport, m_clock);
    if (!credential)
        return credential.error();
    m_credential = *credential;
    m_client.emplace(m_target.cloud, m_credential, m_transport, m_clock);
    return {};
}

void Session::askForDefaultSubscription()
{
    const Error none =
        Error::badInput(tr("Choose a subscription, with --subscription or AZURE_SUBSCRIPTION_ID."));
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
    auto *discovery = new Discovery(*m_client, m_desired, m_record, m_planning.get());
    connect(
        discovery, &Discovery::finished, m_planning.get(),
        [this](const Result<LiveState> &live) {
            if (live)
                conclude(*live);
            else
                refuse(live.error());
        },
        Qt::QueuedConnection);
    discovery->start();
}

Status Session::prepare(const QString &subscription)
{
    if (!arm::isAccountId(subscription))
        return Error::badInput(tr("“%1” is not the id of a subscription.").arg(subscription));
    const Result<Desired> desired = m_isDestroy ? Desired() : desiredState(m_network, subscription);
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
    if (Status same = checkVariables(m_record, m_desired); !same)
        return same;
    return m_standIn ? m_standIn->seed(seedsFor(m_desired)) : Status();
}

void Session::conclude(const LiveState &live)
{
    Result<Plan, Refusal> plan = makePlan(m_desired, m_record, live, m_adoptions);
    if (!plan) {
        Refusal refusal = plan.error();
        if (m_standIn && !refusal.adoptable.isEmpty()) {
            const QString folder = QDir::toNativeSeparators(QFileInfo(m_files.rehearsalState).path());
            refusal.error.message +=
                '\n' + tr("These are left from earlier rehearsals. Delete %1 to start afresh.").arg(folder);
        }
        return refuse(refusal.error, refusal.adoptable);
    }
    plan->isRehearsal = m_target.isRehearsal;
    plan->isDestroy = m_isDestroy;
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
    const Plan plan = *std::exchange(m_plan, std::nullopt);
    if (const Status locked = lockRecord(); !locked) {
        m_lock.reset();
        emit finished(locked);
        return;
    }
    m_runner.emplace(*m_client, plan, m_files.record);
    connect(&*m_runner, &Runner::progressed, this, &Session::progressed);
    connect(&*m_runner, &Runner::finished, this, [this](const Status &status) {
        m_lock.reset();
        emit finished(status);
    });
    m_runner->start();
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

void Session::cancel()
{
    if (m_planning)
        refuse(Error::refused(tr("Planning was cancelled.")));
    else if (m_runner)
        m_runner->cancel();
}

} // namespace netloom::deploy
