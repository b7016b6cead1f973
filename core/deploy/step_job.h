#pragma once

#include "core/arm/client.h"
#include "core/deploy/flight_log.h"
#include "core/deploy/journal.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

/// Carries out one step. Each attempt reads first, so none overwrites what it has not seen.
class StepJob : public QObject
{
    Q_OBJECT

public:
    StepJob(arm::Client &client, Journal &journal, FlightLog &flights, const Change &change, const Step &step,
            QObject *parent);

    void attempt();

    /// Call it before destroying a job that has not finished.
    void abandon();

    /// What Azure said, if that is why it failed.
    const std::optional<arm::Failure> &failure() const { return m_failure; }

signals:
    void retrying(const netloom::arm::Failure &cause);
    void finished(const netloom::Status &status);

private:
    void proceed(const arm::Client::Found &live);
    bool isAsPlanned(const QJsonObject &live) const;
    void write(const arm::Client::Found &live);
    void sendWithPrincipal(const QJsonObject &body);
    void send(const QJsonObject &body);
    void remove(const QJsonObject &live);
    void onWritten(const arm::Outcome<arm::Client::Done> &outcome);
    void retryOrFail(const arm::Failure &failure);
    void recordIntent();
    void disclaim();
    arm::Watch takeOff();
    void succeed();
    void fail(const arm::Failure &failure);
    QUrl url() const;

    arm::Client &m_client;
    Journal &m_journal;
    FlightLog &m_flights;
    const Change &m_change;
    const Step &m_step;
    arm::Backoff m_backoff;
    std::optional<arm::Failure> m_failure;
    bool m_mayHaveWritten = false;
    bool m_isWriting = false;
};

} // namespace netloom::deploy
