#include "ui/dialogs/account_listing.h"

namespace netloom::ui {

AccountListing::AccountListing(account::Account &account)
    : m_account(account)
{}

void AccountListing::load()
{
    if (m_scope != scope())
        forget();
    if (m_state == State::Empty && (m_account.current() || m_account.isOverridden()))
        ask({}, account::Directory::Prompting::Never);
}

void AccountListing::goToTenant(const QString &tenant)
{
    ask(tenant, account::Directory::Prompting::IfNeeded);
}

void AccountListing::forget()
{
    m_directory.reset();
    m_state = State::Empty;
    m_scope = scope();
    m_error.clear();
    m_tenants.clear();
    m_subscriptions.clear();
}

void AccountListing::ask(const QString &tenant, account::Directory::Prompting prompting)
{
    m_state = State::Loading;
    m_error.clear();
    m_subscriptions.clear();
    m_directory.emplace(m_account, tenant, prompting);
    m_directory->subscriptions([this, tenant](const auto &subscriptions) { take(tenant, subscriptions); });
    if (tenant.isEmpty()) {
        // Without this list there is only no other tenant to go to, so its error is not shown.
        m_directory->tenants([this](const Result<QList<account::Tenant>> &tenants) {
            m_tenants = tenants ? *tenants : QList<account::Tenant>();
            emit changed();
        });
    }
    emit changed();
}

void AccountListing::take(const QString &tenant, const Result<QList<account::Subscription>> &subscriptions)
{
    Status status = subscriptions ? Status() : subscriptions.error();
    if (status && !tenant.isEmpty())
        status = m_account.choose(tenant, {});
    m_scope = scope();
    m_state = status ? State::Loaded : State::Empty;
    if (status)
        m_subscriptions = *subscriptions;
    else
        m_error = status.error().toString();
    emit changed();
}

QByteArray AccountListing::scope() const
{
    const std::optional<account::SignIn> &signIn = m_account.current();
    return signIn ? signIn->scope() : QByteArray();
}

} // namespace netloom::ui
