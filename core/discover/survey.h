#pragma once

#include "core/arm/client.h"
#include "core/discover/inventory.h"

namespace netloom::discover {

/// Reads resource groups and all that the kind tables say they can hold, several lists at a time.
class Survey : public QObject
{
    Q_OBJECT

public:
    Survey(arm::Client &client, QString subscription, QObject *parent);

    void start(const QStringList &groupNames);

signals:
    void finished(const netloom::Result<netloom::discover::Inventory> &inventory);

private:
    void readGroup(const QString &name, qsizetype position);
    void lookInside(const Found &holder);
    void take(const Found &holder, const Kind &kind, const QJsonArray &bodies);
    void takeUnmodelled(const QJsonArray &bodies);
    void list(const QUrl &url, const std::function<void(const QJsonArray &)> &use);
    QUrl listUrl(const Found &holder, const Kind &kind) const;
    void proceed();
    void endRead();
    void fail(const Error &error);

    arm::Client &m_client;
    QString m_subscription;
    QList<std::function<void()>> m_waiting;
    int m_running = 0;
    bool m_hasFailed = false;
    Inventory m_inventory;
};

} // namespace netloom::discover
