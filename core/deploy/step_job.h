#pragma once

#include "core/arm/client.h"
#include "core/deploy/journal.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

/// Carries out one step. Each attempt reads first, so none overwrites what it has not seen.
class StepJob : public QObject
{
    Q_OBJECT

public:
    StepJob(arm::Client &client, Journal &journal, const Change &change, const Step &step, QObject *parent);

    void attempt();

signals:
    void retrying(const QString &reason);
    void finished(const netloom::Status &status);

private:
    void proceed(const arm::Client::Found &live);
    bool isAsPlanned(const QJsonObject &live) const;
    void write(const arm::Client::Found &live);
    void remove(const QJsonObject &live);
    void onWritten(const arm::Outcome<arm::Client::Done> &outcome);
    void retryOrFail(const arm::Failure &failure);
    Status recordIntent();
    Status recordSuccess();
    QUrl url() const;

    arm::Client &m_client;
    Journal &m_journal;
    const Change &m_change;
    const Step &m_step;
    arm::Backoff m_backoff;
    bool m_mayHaveWritten = false;
};

} // namespace netloom::deploy
