#pragma once

#include "core/arm/client.h"
#include "core/deploy/desired.h"
#include "core/deploy/live_state.h"
#include "core/deploy/record.h"

namespace netloom::deploy {

/// The ids of what deleting a resource would destroy, or cut off: its children, and what has an address in
/// it.
void readContents(arm::Client &client, const Kind &kind, const QString &id, const QJsonObject &body,
                  QObject *context, const arm::Client::Callback<QStringList> &done);

/// Reads the live state, several resources at a time. It does not look inside what is absent.
class Discovery : public QObject
{
    Q_OBJECT

public:
    Discovery(arm::Client &client, const Desired &desired, const Record &record, QObject *parent);

    void start();

signals:
    void finished(const netloom::Result<netloom::deploy::LiveState> &live);

private:
    struct Read
    {
        QString id;
        const Kind *kind = nullptr;
        bool isRecorded = false;
        bool isWritten = false;
        bool isOptional = false; ///< It is only compared, so failing to read it stops nothing.
    };

    void proceed();
    void read(const Read &resource);
    void take(const Read &resource, const QJsonObject &body);
    void end(const Read &resource, bool mayHoldOthers);
    void fail(const QString &id, const arm::Failure &failure);

    arm::Client &m_client;
    QString m_subscription;
    QStringList m_written;
    QList<Read> m_ready;
    QHash<QString, QList<Read>> m_waiting; ///< By the id of the parent.
    int m_running = 0;
    bool m_hasFailed = false;
    LiveState m_live;
};

} // namespace netloom::deploy
