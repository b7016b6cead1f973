#include "core/deploy/step_job.h"

#include "core/deploy/discovery.h"
#include "core/deploy/durations.h"
#include "core/deploy/ids.h"
#include "core/deploy/ownership.h"
#include "core/kinds/kinds.h"

namespace netloom::deploy {
namespace {

QJsonObject withProperty(QJsonObject body, const QString &name, const QJsonValue &value)
{
    QJsonObject properties = body.value("properties").toObject();
    properties.insert(name, value);
    body.insert("properties", properties);
    return body;
}

/// A cluster cannot be created without a pool.
QJsonObject withFirstPool(const QJsonObject &body, const std::optional<Step::Pool> &pool)
{
    if (!pool || !body["properties"]["agentPoolProfiles"].isUndefined())
        return body;
    QJsonObject profile = newBody(kinds::nodePool(), pool->wanted).value("properties").toObject();
    profile.insert("name", ids::nameOf(pool->entry.id));
    return withProperty(body, "agentPoolProfiles", QJsonArray{profile});
}

} // namespace

StepJob::StepJob(arm::Client &client, Journal &journal, FlightLog &flights, const Change &change,
                 const Step &step, QObject *parent)
    : QObject(parent)
    , m_client(client)
    , m_journal(journal)
    , m_flights(flights)
    , m_change(change)
    , m_step(step)
    , m_backoff(timeLimit(*change.kind))
    , m_mayHaveWritten(step.comesWithParent)
{}

QUrl StepJob::url() const
{
    return m_client.cloud().urlOf(m_change.id, m_change.kind->arm.version);
}

void StepJob::attempt()
{
    m_client.get(url(), this, [this](const arm::Outcome<arm::Client::Found> &live) {
        if (live)
            proceed(*live);
        else
            fail(live.error());
    });
}

void StepJob::abandon()
{
    // What was never sent must not be claimed, or a namesake that someone makes later would pass for it.
    if (m_step.verb == Step::Verb::Create && !m_mayHaveWritten && !m_isWriting)
        disclaim();
}

void StepJob::disclaim()
{
    m_journal.forget(m_change.id);
    if (m_step.firstPool)
        m_journal.forget(m_step.firstPool->entry.id);
}

void StepJob::proceed(const arm::Client::Found &live)
{
    const bool isLeaving = m_step.verb == Step::Verb::Delete || m_step.verb == Step::Verb::Release;
    if (!live && isLeaving) {
        succeed();
    } else if (!live && m_step.verb != Step::Verb::Create) {
        emit finished(Error::refused(tr("Someone has deleted it since the plan was made. Plan again.")));
    } else if (live && !isAsPlanned(*live)) {
        if (m_step.verb == Step::Verb::Create)
            disclaim();
        emit finished(Error::refused(
            tr("Someone else has created it or taken it over since the plan was made. Plan again.")));
    } else if (live && m_mayHaveWritten && isInProgress(*live)) {
        // Most likely this step's own write, whose reply was lost.
        retryOrFail({.source = arm::Failure::Source::Reply,
                     .code = "AnotherOperationInProgress",
                     .message = tr("Azure is still working on it.")});
    } else if (m_step.verb == Step::Verb::Delete) {
        remove(*live);
    } else {
        write(live);
    }
}

bool StepJob::isAsPlanned(const QJsonObject &live) const
{
    const QString owner = ownerOf(live);
    if (m_step.verb == Step::Verb::Create)
        return carriesTags(*m_change.kind) ? owner == m_journal.record().id : m_mayHaveWritten;
    return owner == m_step.owner || owner == m_journal.record().id
           || (m_step.verb == Step::Verb::Release && owner.isEmpty());
}

void StepJob::write(const arm::Client::Found &live)
{
    const Kind &kind = *m_change.kind;
    const Overlay changed =
        live ? overlay(kind, *live, m_step.wanted, m_step.takenBack) : Overlay{newBody(kind, m_step.wanted)};
    const bool isDone = live && changed.differences.isEmpty() && !m_step.syncsPeering
                        && (!hasFailed(*live) || m_step.verb == Step::Verb::Release);
    if (isDone)
        succeed();
    else if (m_step.principalFrom.isEmpty())
        send(withFirstPool(changed.body, m_step.firstPool));
    else
        sendWithPrincipal(changed.body);
}

/// A grant's identity may be as new as the grant, so the plan cannot know its principal.
void StepJob::sendWithPrincipal(const QJsonObject &body)
{
    const QUrl identity = m_client.cloud().urlOf(m_step.principalFrom, kinds::identity().arm.version);
    m_client.get(identity, this, [this, body](const arm::Outcome<arm::Client::Found> &found) {
        if (!found)
            return fail(found.error());
        const QJsonValue principal = found->value_or(QJsonObject()).value("properties")["principalId"];
        if (!principal.isString())
            return fail(
                arm::Failure::local(tr("The identity %1 has gone. Plan again.").arg(m_step.principalFrom)));
        send(withProperty(body, "principalId", principal));
    });
}

void StepJob::send(const QJsonObject &body)
{
    QUrl target = url();
    if (m_step.syncsPeering)
        target.setQuery(target.query() + "&syncRemoteAddressSpace=true");
    recordIntent();
    m_journal.whenSaved(this, [this, target, body](const Status &saved) {
        if (!saved)
            return fail(arm::Failure::local(saved.error().toString()));
        // AKS spells it with a capital.
        const QString etag = body["etag"].toString(body["eTag"].toString());
        m_client.put(target, body, etag, this, std::bind_front(&StepJob::onWritten, this), takeOff());
    });
}

void StepJob::remove(const QJsonObject &live)
{
    if (holdsDnsRecords(live)) {
        emit finished(
            Error::refused(tr("It still holds DNS records, which may be someone else's. Plan again.")));
        return;
    }
    // Azure deletes a parent with all that it holds, whoever put it there since the plan.
    readContents(m_client, *m_change.kind, m_change.id, live, this,
                 [this](const arm::Outcome<QStringList> &contents) {
                     if (!contents) {
                         fail(contents.error());
                         return;
                     }
                     for (const QString &id : *contents) {
                         if (!m_step.contents.contains(id, Qt::CaseInsensitive)) {
                             emit finished(Error::refused(
                                 tr("It now holds %1, which the plan did not know of. Plan again.").arg(id)));
                             return;
                         }
                     }
                     m_client.remove(url(), this, std::bind_front(&StepJob::onWritten, this), takeOff());
                 });
}

void StepJob::onWritten(const arm::Outcome<arm::Client::Done> &outcome)
{
    m_isWriting = false;
    if (outcome || outcome.error().source == arm::Failure::Source::Operation)
        m_flights.end(m_change.id);
    if (outcome)
        succeed();
    else
        retryOrFail(outcome.error());
}

void StepJob::retryOrFail(const arm::Failure &failure)
{
    // Qt repeats a PUT whose connection dropped, so even "busy" may be the echo of a write that landed.
    const bool isRefusal =
        failure.source == arm::Failure::Source::Reply && arm::classify(failure) == arm::Retry::Never;
    m_mayHaveWritten |= !isRefusal;

    if (const std::optional<std::chrono::milliseconds> delay = m_backoff.next(failure)) {
        m_client.clock().after(*delay, this, [this] { attempt(); });
        emit retrying(failure);
        return;
    }
    fail(failure);
}

void StepJob::fail(const arm::Failure &failure)
{
    abandon();
    if (!m_mayHaveWritten)
        m_flights.end(m_change.id);
    m_failure = failure;
    emit finished(Error::failed(failure.toString()));
}

void StepJob::recordIntent()
{
    if (m_step.verb != Step::Verb::Create && m_step.verb != Step::Verb::Update)
        return;
    // Until the write has ended, Azure may hold the old values or the new.
    Record::Entry entry = m_step.entry;
    if (m_step.verb == Step::Verb::Update) {
        for (const auto &[key, values] : m_step.takenBack.asKeyValueRange()) {
            entry.claims[key] += values;
            entry.claims[key].removeDuplicates();
        }
    }
    m_journal.set(entry);
    if (m_step.firstPool)
        m_journal.set(m_step.firstPool->entry);
}

/// Notes the write that is about to be sent, and says how to wait for it.
arm::Watch StepJob::takeOff()
{
    m_isWriting = true;
    m_flights.note({m_change.id, m_change.kind, m_change.label});
    return {.limit = timeLimit(*m_change.kind),
            .isUrgent = true,
            .onAccepted = [this](const arm::Operation &operation) {
                m_flights.note({m_change.id, m_change.kind, m_change.label, operation.bookmark()});
            }};
}

void StepJob::succeed()
{
    m_flights.end(m_change.id);
    if (m_step.verb == Step::Verb::Create || m_step.verb == Step::Verb::Update)
        m_journal.set(m_step.entry);
    else if (m_step.verb != Step::Verb::Prepare)
        m_journal.forget(m_change.id);
    emit finished({});
}

} // namespace netloom::deploy
