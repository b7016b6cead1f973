#include "core/deploy/flight_log.h"

#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

#include <QDir>
#include <QJsonDocument>

namespace netloom::deploy {

QList<Flight> FlightLog::parse(const QByteArray &content)
{
    QMap<QString, Flight> flights;
    for (const QByteArray &text : content.split('\n')) {
        const QJsonObject line = QJsonDocument::fromJson(text).object();
        const Flight flight{line["id"].toString(), kinds::byKey(line["kind"].toString()),
                            line["label"].toString(), line["operation"].toObject()};
        if (flight.kind && flight.id.startsWith('/') && ids::staysInPlace(flight.id))
            flights.insert(flight.id, flight);
        else
            flights.remove(line["ended"].toString());
    }
    return flights.values();
}

FlightLog::FlightLog(const QString &path)
    : m_file(path)
{}

void FlightLog::note(const Flight &flight)
{
    m_open << flight.id;
    append({{"id", flight.id},
            {"kind", flight.kind->key},
            {"label", flight.label},
            {"operation", flight.bookmark}});
}

void FlightLog::end(const QString &id)
{
    if (m_open.remove(id))
        append({{"ended", id}});
}

void FlightLog::close()
{
    if (m_file.isOpen() && m_open.isEmpty())
        m_file.remove();
    m_file.close();
}

void FlightLog::append(const QJsonObject &line)
{
    if (!m_file.isOpen()) {
        QDir().mkpath(QFileInfo(m_file).path());
        if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
            return;
    }
    // The break comes first, to end whatever a crash left unfinished.
    m_file.write('\n' + QJsonDocument(line).toJson(QJsonDocument::Compact));
}

} // namespace netloom::deploy
