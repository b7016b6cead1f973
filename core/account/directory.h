#pragma once

#include "core/account/account.h"
#include "core/arm/client.h"

namespace netloom::account {

struct Tenant
{
    QString id;
    QString name;
    QString domain;
};

struct Subscription
{
    QString id;
    QString name;
    QString tenant;
    bool isEnabled = true;
};

/// What an account can see in ARM. Lists come sorted by name. Destroying it abandons its calls.
class Directory : public QObject
{
    Q_OBJECT

public:
    enum class Prompting { Never, IfNeeded };

    /// `tenant` is empty for the current one.
    Directory(Account &account, const QString &tenant, Prompting prompting);

    void tenants(const Callback<QList<Tenant>> &done);
    /// Those of the one tenant.
    void subscriptions(const Callback<QList<Subscription>> &done);
    /// The regions that can hold resources, such as "westeurope".
    void regions(const QString &subscription, const Callback<QStringList> &done);
    /// The services that a subnet can have an endpoint for, such as "Microsoft.Storage".
    void endpointServices(const QString &subscription, const QString &region,
                          const Callback<QStringList> &done);

private:
    template<typename T, typename Reader>
    void list(const QString &path, const QString &apiVersion, Reader read, const Callback<QList<T>> &done);

    Account::Chosen m_credential;
    arm::Client m_client;
};

/// The subscription with this id, or else the only one with this name.
Result<Subscription> findSubscription(const QList<Subscription> &subscriptions, const QString &idOrName);

} // namespace netloom::account
