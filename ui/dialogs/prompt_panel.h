#pragma once

#include "core/account/prompter.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace netloom::ui {

class Notice;

/// Tells the user how to finish a sign-in in the browser, and waits with them.
class PromptPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PromptPanel(QWidget *parent = nullptr);

    /// Opens the browser, unless there is a code to note first.
    void showPrompt(const account::Prompt &prompt);

private:
    void openPage();
    void copy();

    account::Prompt m_prompt;
    Notice *m_notice;
    QLabel *m_instruction;
    QLabel *m_code;
    QPushButton *m_copy;
    QPushButton *m_open;
};

/// Shows a prompt that comes in the midst of other work, until the prompter closes it or the user cancels.
void openPromptDialog(account::Prompter &prompter, const account::Prompt &prompt, QWidget *parent);

} // namespace netloom::ui
