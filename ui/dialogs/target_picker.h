#pragma once

#include "core/deploy/target.h"

#include <QComboBox>

#include <memory>

class QMenu;

namespace netloom::account {
class Account;
struct Subscription;
} // namespace netloom::account

namespace netloom::ui {

class AccountListing;

/// Shows where the window's work with Azure goes. Its menu has the rehearsal subscription, the account's
/// tenants and subscriptions, and signing in and out.
class TargetPicker : public QComboBox
{
    Q_OBJECT

public:
    explicit TargetPicker(std::shared_ptr<account::Account> account, QWidget *parent = nullptr);
    ~TargetPicker() override;

    deploy::Target target() const { return m_target; }

    void showPopup() override;
    /// Opens the menu with fresh lists.
    void offerSubscriptions();
    void requestSignIn() { emit signInRequested(); }

signals:
    void signInRequested();
    void signOutRequested();
    void message(const QString &text);

private:
    void askForSubscription();
    void followAccount();
    void setTarget(const deploy::Target &target, const QString &subscriptionName = {});
    void choose(const account::Subscription &subscription);

    void placeMenu();
    void fillMenu();
    void addSubscriptions();
    void addTenants();
    void addRemark(const QString &text);
    QAction *addCommand(QMenu &menu, const QString &text, const std::function<void()> &act);

    std::shared_ptr<account::Account> m_account;
    std::unique_ptr<AccountListing> m_listing;
    QMenu *m_menu;
    QMenu *m_tenantMenu;
    deploy::Target m_target;
    QByteArray m_followed; ///< The identity and tenant for which m_target was chosen.
};

} // namespace netloom::ui
