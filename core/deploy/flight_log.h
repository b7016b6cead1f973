#pragma once

#include "core/model/kind.h"

#include <QFile>
#include <QJsonObject>
#include <QSet>

namespace netloom::deploy {

/// A write that was sent, and not seen to end.
struct Flight
{
    QString id;
    const Kind *kind = nullptr;
    QString label;
    QJsonObject bookmark; ///< Of its arm::Operation. Empty if no reply was seen.
};

/// The writes in flight, kept so that the next run can wait for them. Poll URLs are signed and soon stale, so
/// this is in the user's data folder and never in the record.
///
/// It only saves the next run from meeting busy resources, so a file that cannot be written stops nothing.
class FlightLog
{
public:
    /// Skips a line that a crash cut short.
    static QList<Flight> parse(const QByteArray &content);

    explicit FlightLog(const QString &path);

    /// Adds a flight, or replaces that of the same resource.
    void note(const Flight &flight);
    void end(const QString &id);

    /// Removes the file if nothing is in flight.
    void close();

private:
    void append(const QJsonObject &line);

    QFile m_file;
    QSet<QString> m_open;
};

} // namespace netloom::deploy
