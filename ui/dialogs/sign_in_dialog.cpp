#include "ui/dialogs/sign_in_dialog.h"

#include "ui/dialogs/prompt_panel.h"
#include "ui/dialogs/sign_in_form.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QPushButton>

namespace netloom::ui {

SignInDialog::SignInDialog(std::shared_ptr<account::Account> account, QWidget *parent)
    : QDialog(parent)
    , m_account(std::move(account))
    , m_form(new SignInForm(m_account->current().value_or(account::SignIn())))
    , m_prompt(new PromptPanel)
    , m_notice(new Notice)
    , m_proceed(new QPushButton)
    , m_back(new QPushButton(tr("Back")))
{
    setWindowTitle(tr("Sign In to Azure"));
    setFixedWidth(460);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_cancel = buttons->button(QDialogButtonBox::Cancel);
    buttons->addButton(m_proceed, QDialogButtonBox::AcceptRole);
    buttons->addButton(m_back, QDialogButtonBox::ResetRole);
    m_back->setAutoDefault(false);
    m_cancel->setAutoDefault(false);
    QVBoxLayout *layout = dialogLayout(18, this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_form);
    layout->addWidget(m_prompt);
    layout->addWidget(m_notice);
    layout->addWidget(buttons);
    m_proceed->setDefault(true);
    if (m_account->isOverridden()) {
        m_notice->setMessage(
            rules::Severity::Note,
            tr("The AZURE_* variables name an application, which Netloom uses for as long as "
               "they are set."));
    }

    connect(m_proceed, &QPushButton::clicked, this, [this] { m_stage == Stage::Done ? accept() : start(); });
    connect(m_back, &QPushButton::clicked, this, &SignInDialog::stop);
    connect(m_cancel, &QPushButton::clicked, this, &SignInDialog::reject);
    connect(m_form, &SignInForm::changed, this, [this] { enter(m_stage); });
    enter(Stage::Asking);
    setFixedHeight(layout->totalHeightForWidth(width()));
}

void SignInDialog::reject()
{
    m_attempt.reset();
    m_stage == Stage::Done ? accept() : QDialog::reject();
}

bool SignInDialog::event(QEvent *event)
{
    // A window does not follow the height of text that wraps.
    if (event->type() == QEvent::LayoutRequest)
        setFixedHeight(layout()->totalHeightForWidth(width()));
    return QDialog::event(event);
}

void SignInDialog::enter(Stage stage)
{
    m_stage = stage;
    const bool isBusy = stage == Stage::Working || stage == Stage::Prompting;
    m_form->setVisible(stage == Stage::Asking || stage == Stage::Working);
    m_form->setEnabled(stage == Stage::Asking);
    m_prompt->setVisible(stage == Stage::Prompting);
    m_back->setVisible(stage == Stage::Prompting);
    m_cancel->setVisible(stage != Stage::Done);
    m_proceed->setVisible(stage != Stage::Prompting);
    m_proceed->setEnabled(!isBusy && m_form->signIn());
    m_proceed->setText(stage == Stage::Done ? tr("Continue") : isBusy ? tr("Signing In…") : tr("Sign In"));
}

void SignInDialog::start()
{
    m_notice->clear();
    m_keychainFault.reset();
    m_attempt = std::make_unique<QObject>();
    connect(&m_account->prompter(), &account::Prompter::opened, m_attempt.get(),
            [this](const account::Prompt &prompt) {
                m_prompt->showPrompt(prompt);
                enter(Stage::Prompting);
            });
    connect(m_account.get(), &account::Account::secretNotKept, m_attempt.get(),
            [this](const QString &reason) { m_keychainFault = reason; });
    enter(Stage::Working);
    m_account->signIn(*m_form->signIn(), m_form->clientSecret(), m_attempt.get(),
                      [this](const Status &status) { finish(status); });
}

void SignInDialog::stop()
{
    m_attempt.reset();
    enter(Stage::Asking);
}

void SignInDialog::finish(const Status &status)
{
    m_attempt.release()->deleteLater();
    if (!status) {
        m_notice->setMessage(rules::Severity::Error, status.error().toString());
        enter(Stage::Asking);
    } else if (m_keychainFault) {
        m_notice->setMessage(
            rules::Severity::Warning,
            tr("You are signed in, but only until Netloom closes. No keychain took the secret, "
               "so it stays in memory.\nThe reason: %1")
                .arg(*m_keychainFault));
        enter(Stage::Done);
    } else {
        accept();
    }
}

} // namespace netloom::ui
