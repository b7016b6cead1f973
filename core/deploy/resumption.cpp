#include "core/deploy/resumption.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/deploy/durations.h"
#include "core/deploy/live_state.h"

#include <QLockFile>

#include <algorithm>

namespace netloom::deploy {
namespace {

bool isHeldByAnother(const QString &lockFile)
{
    QLockFile lock(lockFile);
    lock.setStaleLockTime(0);
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

QByteArray contentOrNothing(const QString &path)
{
    const Result<QByteArray> content = readFile(path);
    return content ? *content : QByteArray();
}

} // namespace

Resumption::Resumption(arm::Client &client, QString flightLog, QString lockFile, QObject *parent)
    : QObject(parent)
    , m_client(client)
    , m_path(std::move(flightLog))
    , m_lockFile(std::move(lockFile))
{}

void Resumption::start()
{
    m_content = contentOrNothing(m_path);
    const QList<Flight> flights = FlightLog::parse(m_content);
    if (flights.isEmpty() || isHeldByAnother(m_lockFile)) {
        emit finished({});
        return;
    }
    for (const Flight &flight : flights)
        m_labels.insert(flight.id, flight.label);
    announce();
    for (const Flight &flight : flights)
        flight.bookmark.isEmpty() ? watchResource(flight) : follow(flight);
}

void Resumption::follow(const Flight &flight)
{
    const auto ended = [this, flight](const arm::Outcome<arm::Client::Done> &outcome) {
        if (!outcome && outcome.error().source != arm::Failure::Source::Operation)
            return watchResource(flight);
        if (!outcome) {
            m_notes << printable(tr("What an earlier apply began on %1 has failed: %2")
                                     .arg(flight.label, outcome.error().toString()));
        }
        land(flight);
    };
    m_client.resume(arm::Operation::fromBookmark(flight.bookmark), this, ended,
                    {.limit = timeLimit(*flight.kind)});
}

/// With no poll URL that works, the resource itself shows whether Azure is still at it.
void Resumption::watchResource(const Flight &flight, std::chrono::milliseconds waited)
{
    const QUrl url = m_client.cloud().urlOf(flight.id, flight.kind->arm.version);
    m_client.get(url, this, [this, flight, waited](const arm::Outcome<arm::Client::Found> &live) {
        // If Azure cannot be read, the plan will say so, and the next one has to wait instead.
        m_isAllKnown = m_isAllKnown && live;
        if (!live || !*live || !isInProgress(**live))
            return land(flight);
        if (waited >= timeLimit(*flight.kind)) {
            m_notes << printable(
                tr("What an earlier apply began on %1 has still not ended.").arg(flight.label));
            return land(flight);
        }
        const auto delay = std::clamp<std::chrono::milliseconds>(waited / 2, std::chrono::seconds(1),
                                                                 std::chrono::seconds(15));
        m_client.clock().after(delay, this, [=, this] { watchResource(flight, waited + delay); });
    });
}

void Resumption::land(const Flight &flight)
{
    m_labels.remove(flight.id);
    if (!m_labels.isEmpty())
        return announce();
    // An apply that has begun meanwhile has added to the file.
    if (m_isAllKnown && contentOrNothing(m_path) == m_content)
        QFile::remove(m_path);
    m_notes.sort();
    emit finished(m_notes);
}

void Resumption::announce()
{
    const QString first = printable(m_labels.first());
    emit waiting(m_labels.size() == 1
                     ? tr("Waiting for Azure to finish what an earlier apply began on %1.").arg(first)
                     : tr("Waiting for Azure to finish what an earlier apply began on %1 and %n more.",
                          nullptr, int(m_labels.size() - 1))
                           .arg(first));
}

} // namespace netloom::deploy
