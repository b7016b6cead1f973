#pragma once

#include "core/account/directory.h"

namespace netloom::ui {

/// The tenants and subscriptions to choose from. Nothing is asked of Azure until they are wanted.
class AccountListing : public QObject
{
    Q_OBJECT

public:
    explicit AccountListing(account::Account &account);

    /// Does nothing if they are there, or on their way.
    void load();
    /// Makes it the account's tenant once its subscriptions have come. That may prompt the user.
    void goToTenant(const QString &tenant);
    void forget();

    bool isLoading() const { return m_state == State::Loading; }
    const QString &error() const { return m_error; }
    const QList<account::Tenant> &tenants() const { return m_tenants; }
    const QList<account::Subscription> &subscriptions() const { return m_subscriptions; }

signals:
    void changed();

private:
    enum class State { Empty, Loading, Loaded };

    void ask(const QString &tenant, account::Directory::Prompting prompting);
    void take(const QString &tenant, const Result<QList<account::Subscription>> &subscriptions);
    QByteArray scope() const;

    account::Account &m_account;
    State m_state = State::Empty;
    QByteArray m_scope; ///< Whose lists these are.
    QString m_error;
    QList<account::Tenant> m_tenants;
    QList<account::Subscription> m_subscriptions;
    std::optional<account::Directory> m_directory;
};

} // namespace netloom::ui
