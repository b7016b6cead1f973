#pragma once

#include "core/arm/client.h"
#include "core/deploy/desired.h"
#include "core/deploy/record.h"

namespace netloom::deploy {

/// What Azure holds of the resources that a design or its record names. Keys are ids in lower case.
struct LiveState
{
    QString subscriptionName;
    QHash<QString, QJsonObject> bodies;
    QHash<QString, QStringList> contents; ///< Of the resources in the record: see readContents().
    QSet<QString> forbidden;              ///< Existing resources that this account may not read.

    QMap<QString, QString> locks; ///< The level of each management lock, by its id as Azure spells it.
    bool areLocksKnown = true;
    QHash<QString, QString> registrations; ///< The states of providers, by ids::providerOf().
    QList<QJsonObject> assignments;        ///< The role assignments that are where the design wants new ones.

    std::optional<QJsonObject> find(const QString &id) const;
};

/// The ids of what deleting a resource would destroy, or cut off: its children, and what has an address in
/// it.
void readContents(arm::Client &client, const Kind &kind, const QString &id, const QJsonObject &body,
                  QObject *context, const arm::Client::Callback<QStringList> &done);

/// The part of that which the resource's own body tells.
QStringList contentsListedIn(const Kind &kind, const QString &id, const QJsonObject &body);

/// Whether it is a DNS zone with more than the SOA record that each has.
bool holdsDnsRecords(const QJsonObject &body);

QString provisioningStateOf(const QJsonObject &body);
bool hasFailed(const QJsonObject &body);
bool isInProgress(const QJsonObject &body);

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
