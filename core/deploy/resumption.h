#pragma once

#include "core/arm/client.h"
#include "core/deploy/flight_log.h"

namespace netloom::deploy {

/// Waits for the writes that an earlier apply left in flight, so that a plan sees where they ended.
class Resumption : public QObject
{
    Q_OBJECT

public:
    /// `lockFile` is the apply lock. While another holds it, the flights are that apply's to wait for.
    Resumption(arm::Client &client, QString flightLog, QString lockFile, QObject *parent);

    void start();

signals:
    /// What it is still waiting for, in a sentence.
    void waiting(const QString &message);
    /// Has a note for each operation that failed or did not end.
    void finished(const QStringList &notes);

private:
    void follow(const Flight &flight);
    void watchResource(const Flight &flight, std::chrono::milliseconds waited = {});
    void land(const Flight &flight);
    void announce();

    arm::Client &m_client;
    QString m_path;
    QString m_lockFile;
    QByteArray m_content;
    QMap<QString, QString> m_labels; ///< Of those still in flight, by id.
    QStringList m_notes;
    bool m_isAllKnown = true;
};

} // namespace netloom::deploy
