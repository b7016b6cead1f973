#include "ui/dialogs/target_picker.h"

#include "core/base/text.h"
#include "ui/dialogs/account_listing.h"
#include "ui/dialogs/subscription_dialog.h"
#include "ui/widgets/labels.h"

#include <QLabel>
#include <QMenu>
#include <QWidgetAction>

namespace netloom::ui {
namespace {

constexpr int pickerMenuWidth = 320;

void markChoice(QAction *action, bool isChosen)
{
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

TargetPicker::TargetPicker(std::shared_ptr<account::Account> account, QWidget *parent)
    : QComboBox(parent)
    , m_account(std::move(account))
    , m_listing(std::make_unique<AccountListing>(*m_account))
    , m_menu(new QMenu(this))
    , m_tenantMenu(new QMenu(tr("Tenant"), m_menu))
{
    setAccessibleName(tr("Where to apply"));
    setSizeAdjustPolicy(AdjustToContents);
    setFocusPolicy(Qt::TabFocus);
    m_menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    m_menu->setMinimumWidth(pickerMenuWidth);
    addItem({});
    setTarget({.isRehearsal = true});
    followAccount();
    connect(m_account.get(), &account::Account::changed, this, &TargetPicker::followAccount);
    connect(m_listing.get(), &AccountListing::changed, this, &TargetPicker::fillMenu);
}

TargetPicker::~TargetPicker() = default;

void TargetPicker::showPopup()
{
    if (const Status read = m_account->reload(); !read)
        emit message(read.error().toString());
    followAccount();
    m_listing->load();
    fillMenu();
    placeMenu();
}

void TargetPicker::offerSubscriptions()
{
    m_listing->forget();
    showPopup();
}

void TargetPicker::askForSubscription()
{
    deploy::Target suggestion = m_target;
    if (m_target.isRehearsal) {
        suggestion.cloud = m_account->cloud();
        suggestion.subscription = m_account->environment().value("AZURE_SUBSCRIPTION_ID");
    }
    auto *dialog = new SubscriptionDialog(suggestion, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const account::SignIn signIn = m_account->current().value_or(account::SignIn());
        const deploy::Target named = dialog->target();
        setTarget(named, named.subscription == signIn.subscription ? signIn.subscriptionName : QString());
    });
    dialog->open();
}

/// A subscription that was chosen as one user, or in one tenant, does not carry over to the next.
void TargetPicker::followAccount()
{
    const std::optional<account::SignIn> signIn =
        m_account->isOverridden() ? std::nullopt : m_account->current();
    const QByteArray identity = signIn ? signIn->scope() : QByteArray();
    if (std::exchange(m_followed, identity) == identity)
        return;
    if (signIn && !signIn->subscription.isEmpty())
        setTarget({.cloud = signIn->cloud, .subscription = signIn->subscription}, signIn->subscriptionName);
    else
        setTarget({.isRehearsal = true});
}

void TargetPicker::setTarget(const deploy::Target &target, const QString &subscriptionName)
{
    m_target = target;
    if (target.isRehearsal) {
        setItemText(0, tr("Rehearsal subscription"));
        setToolTip(plainToolTip(tr("A simulation of Azure on this computer. It needs no account.")));
        return;
    }
    const QString name = subscriptionName.isEmpty()
                             ? tr("Azure %1…").arg(target.subscription.left(8))
                             : fontMetrics().elidedText(subscriptionName, Qt::ElideMiddle, 220);
    setItemText(0, target.deployment == deploy::Target().deployment
                       ? name
                       : tr("%1 (%2)").arg(name, target.deployment));
    setToolTip(
        plainToolTip(tr("Subscription %1 at %2").arg(target.subscription, target.cloud.endpoint.host())));
}

void TargetPicker::choose(const account::Subscription &subscription)
{
    if (m_account->current() && !m_account->isOverridden()) {
        const QString tenant =
            subscription.tenant.isEmpty() ? m_account->current()->tenant : subscription.tenant;
        if (const Status kept = m_account->choose(tenant, subscription.id, subscription.name); !kept)
            return emit message(kept.error().toString());
        followAccount();
    }
    const bool isSame = !m_target.isRehearsal && m_target.subscription == subscription.id;
    setTarget(isSame ? m_target
                     : deploy::Target{.cloud = m_account->cloud(), .subscription = subscription.id},
              subscription.name);
}

void TargetPicker::placeMenu()
{
    m_menu->popup(mapToGlobal(QPoint(width() - m_menu->sizeHint().width(), height() + 2)));
}

void TargetPicker::fillMenu()
{
    m_menu->clear();
    markChoice(
        addCommand(*m_menu, tr("Rehearsal subscription"), [this] { setTarget({.isRehearsal = true}); }),
        m_target.isRehearsal);
    m_menu->addSeparator();
    const bool isSignedIn = m_account->current().has_value();
    if (m_account->isOverridden())
        addRemark(tr("Signed in by the AZURE_* variables"));
    else if (isSignedIn)
        addRemark(tr("Signed in as %1").arg(m_account->current()->title()));
    if (isSignedIn || m_account->isOverridden()) {
        addSubscriptions();
        m_menu->addSeparator();
        addTenants();
        addCommand(*m_menu, tr("Refresh"), [this] { offerSubscriptions(); });
    }
    addCommand(*m_menu, tr("Subscription and Deployment…"), [this] { askForSubscription(); });
    m_menu->addSeparator();
    addCommand(*m_menu, isSignedIn ? tr("Sign In Again…") : tr("Sign In…"), [this] { requestSignIn(); });
    if (isSignedIn)
        addCommand(*m_menu, tr("Sign Out"), [this] { emit signOutRequested(); });
    // It has grown or shrunk, and only this keeps it on the screen.
    if (m_menu->isVisible())
        placeMenu();
}

void TargetPicker::addSubscriptions()
{
    if (m_listing->isLoading())
        return addRemark(tr("Loading subscriptions…"));
    if (!m_listing->error().isEmpty())
        return addRemark(m_listing->error());
    if (m_listing->subscriptions().isEmpty())
        return addRemark(tr("You have no subscription in this tenant."));
    for (const account::Subscription &subscription : m_listing->subscriptions()) {
        // Names need not differ, so the start of the id stands where a shortcut would.
        const QString name =
            fontMetrics().elidedText(printable(subscription.name), Qt::ElideMiddle, pickerMenuWidth);
        QAction *action = addCommand(*m_menu, withoutMnemonics(name) + '\t' + subscription.id.left(8),
                                     [this, subscription] { choose(subscription); });
        markChoice(action,
                   !m_target.isRehearsal && equalsIgnoringCase(m_target.subscription, subscription.id));
        action->setEnabled(subscription.isEnabled);
    }
}

void TargetPicker::addTenants()
{
    m_tenantMenu->clear();
    if (m_account->isOverridden() || m_listing->tenants().isEmpty())
        return;
    QString current = m_account->current()->tenant;
    if (current.isEmpty())
        current = m_listing->subscriptions().value(0).tenant;
    for (const account::Tenant &tenant : m_listing->tenants()) {
        const bool isCurrent =
            equalsIgnoringCase(tenant.id, current) || equalsIgnoringCase(tenant.domain, current);
        const auto go = [this, isCurrent, id = tenant.id] {
            if (!isCurrent)
                m_listing->goToTenant(id);
            showPopup();
        };
        markChoice(addCommand(*m_tenantMenu, withoutMnemonics(printable(tenant.name)), go), isCurrent);
    }
    m_menu->addMenu(m_tenantMenu);
}

void TargetPicker::addRemark(const QString &text)
{
    QLabel *label = footnote(text);
    label->setContentsMargins(10, 5, 10, 5);
    label->setFixedSize(pickerMenuWidth, label->heightForWidth(pickerMenuWidth));
    auto *action = new QWidgetAction(m_menu);
    action->setDefaultWidget(label);
    action->setEnabled(false);
    m_menu->addAction(action);
}

QAction *TargetPicker::addCommand(QMenu &menu, const QString &text, const std::function<void()> &act)
{
    QAction *action = menu.addAction(text);
    // Later, as acting may fill the menu anew and so delete the action.
    connect(action, &QAction::triggered, this,
            [this, act] { QMetaObject::invokeMethod(this, act, Qt::QueuedConnection); });
    return action;
}

} // namespace netloom::ui
