#pragma once

#include "core/account/account.h"

#include <QDialog>

namespace netloom::ui {

class Notice;
class PromptPanel;
class SignInForm;

/// Signs in, and is accepted once that is done. Closing it earlier leaves the account as it was.
class SignInDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SignInDialog(std::shared_ptr<account::Account> account, QWidget *parent = nullptr);

    void reject() override;

protected:
    bool event(QEvent *event) override;

private:
    enum class Stage { Asking, Working, Prompting, Done };

    void enter(Stage stage);
    void start();
    void stop();
    void finish(const Status &status);

    std::shared_ptr<account::Account> m_account;
    SignInForm *m_form;
    PromptPanel *m_prompt;
    Notice *m_notice;
    QPushButton *m_proceed;
    QPushButton *m_back;
    QPushButton *m_cancel = nullptr;
    Stage m_stage = Stage::Asking;
    std::optional<QString> m_keychainFault;
    std::unique_ptr<QObject> m_attempt;
};

} // namespace netloom::ui
