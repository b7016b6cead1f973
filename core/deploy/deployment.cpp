#include "core/deploy/deployment.h"

#include "core/deploy/session.h"

#include <QTemporaryDir>

namespace netloom::deploy {
namespace {

Error noPlan()
{
    return Error::refused(Deployment::tr("There is no plan to apply. Plan first."));
}

} // namespace

Deployment::Deployment(QObject *parent)
    : Deployment(Services(), parent)
{}

Deployment::Deployment(Services services, QObject *parent)
    : QObject(parent)
    , m_services(std::move(services))
{}

Deployment::~Deployment() = default;

void Deployment::plan(const Target &target, const QString &designPath, const Network &network)
{
    startSession(target, designPath, network, false);
}

void Deployment::planDestroy(const Target &target, const QString &designPath, const Network &network)
{
    startSession(target, designPath, network, true);
}

void Deployment::startSession(const Target &target, const QString &designPath, const Network &network,
                              bool isDestroy)
{
    Session::Files files;
    if (!designPath.isEmpty()) {
        files = {target.isRehearsal ? rehearsalRecordOf(designPath) : RecordFile::beside(designPath),
                 rehearsalStateFile()};
    } else if (target.isRehearsal) {
        if (!m_scratch)
            m_scratch = std::make_unique<QTemporaryDir>();
        files = {RecordFile(m_scratch->filePath("record")), m_scratch->filePath("subscription")};
    }

    m_activity = Activity::Planning;
    m_adoptable.clear();
    m_session = std::make_unique<Session>(m_services, target, files, network);

    // Queued, so that a slot may plan again, cancel or destroy this object. With the session as their
    // context, the news of one that was abandoned goes with it.
    Session *session = m_session.get();
    connect(
        session, &Session::planned, session,
        [this](const Result<Plan> &plan, const QStringList &adoptable) {
            m_activity = Activity::None;
            m_adoptable = adoptable;
            emit planned(plan);
        },
        Qt::QueuedConnection);
    connect(
        session, &Session::waiting, session, [this](const QString &message) { emit waiting(message); },
        Qt::QueuedConnection);
    connect(
        session, &Session::progressed, session,
        [this](const Progress &progress) { emit progressed(progress); }, Qt::QueuedConnection);
    connect(
        session, &Session::finished, session,
        [this](const Status &status) {
            m_activity = Activity::None;
            emit finished(status);
        },
        Qt::QueuedConnection);
    connect(
        session, &Session::outdated, session,
        [this](const Plan &plan) {
            m_activity = Activity::None;
            emit outdated(plan);
        },
        Qt::QueuedConnection);
    session->plan(isDestroy);
}

void Deployment::apply()
{
    if (m_activity == Activity::Applying)
        return;
    if (m_activity == Activity::Planning || !m_session || !m_session->hasPlan()) {
        QMetaObject::invokeMethod(this, [this] { emit finished(noPlan()); }, Qt::QueuedConnection);
        return;
    }
    m_activity = Activity::Applying;
    m_session->apply();
}

Status Deployment::updateRecord()
{
    if (isBusy() || !m_session || !m_session->hasPlan())
        return noPlan();
    return m_session->updateRecord();
}

std::chrono::milliseconds Deployment::timeLeft() const
{
    return m_session ? m_session->timeLeft() : std::chrono::milliseconds();
}

void Deployment::cancel()
{
    if (m_session)
        m_session->cancel();
}

} // namespace netloom::deploy
