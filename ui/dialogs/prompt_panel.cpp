#include "ui/dialogs/prompt_panel.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace netloom::ui {

PromptPanel::PromptPanel(QWidget *parent)
    : QWidget(parent)
    , m_notice(new Notice)
    , m_instruction(paragraph())
    , m_code(plainLabel())
    , m_copy(new QPushButton)
    , m_open(new QPushButton)
{
    QFont font = monospaceFont();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * 2.2);
    font.setLetterSpacing(QFont::PercentageSpacing, 110);
    m_code->setFont(font);
    m_code->setAlignment(Qt::AlignCenter);
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_instruction->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_instruction->setAlignment(Qt::AlignCenter);
    QLabel *waiting = footnote(tr("Netloom goes on by itself once you have signed in."));
    waiting->setAlignment(Qt::AlignCenter);

    QHBoxLayout *buttons = rowLayout(8);
    buttons->addStretch();
    for (QPushButton *button : {m_copy, m_open}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    QVBoxLayout *layout = columnLayout(14, this);
    layout->addWidget(m_notice);
    layout->addWidget(m_instruction);
    layout->addWidget(m_code);
    layout->addLayout(buttons);
    layout->addWidget(waiting);
    connect(m_copy, &QPushButton::clicked, this, &PromptPanel::copy);
    connect(m_open, &QPushButton::clicked, this, &PromptPanel::openPage);
}

void PromptPanel::showPrompt(const account::Prompt &prompt)
{
    m_prompt = prompt;
    const bool hasCode = !prompt.userCode.isEmpty();
    m_notice->setMessage(rules::Severity::Note, prompt.reason);
    m_instruction->setText(
        hasCode ? tr("On any device, open this page and enter the code:\n%1").arg(prompt.page.toString())
                : tr("Sign in on the page that has opened in your browser."));
    showOrHide(*m_code, prompt.userCode);
    m_copy->setText(hasCode ? tr("Copy Code") : tr("Copy Link"));
    m_open->setText(hasCode ? tr("Open Page") : tr("Open Again"));
    if (!hasCode)
        openPage();
}

void PromptPanel::openPage()
{
    if (QDesktopServices::openUrl(m_prompt.page))
        return;
    m_notice->setMessage(rules::Severity::Warning, tr("No browser could be opened. Go to the page by hand."));
}

void PromptPanel::copy()
{
    QGuiApplication::clipboard()->setText(
        m_prompt.userCode.isEmpty() ? m_prompt.page.toString(QUrl::FullyEncoded) : m_prompt.userCode);
    m_copy->setMinimumWidth(m_copy->width());
    m_copy->setText(tr("Copied"));
}

void openPromptDialog(account::Prompter &prompter, const account::Prompt &prompt, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PromptPanel::tr("Sign In Again"));
    dialog->setMinimumWidth(460);
    auto *panel = new PromptPanel;
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QVBoxLayout *layout = dialogLayout(18, dialog);
    layout->addWidget(panel);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::rejected, &prompter, &account::Prompter::cancel, Qt::QueuedConnection);
    QObject::connect(&prompter, &account::Prompter::closed, dialog, &QDialog::accept);
    panel->showPrompt(prompt);
    dialog->resize(dialog->minimumWidth(), layout->totalHeightForWidth(dialog->minimumWidth()));
    dialog->open();
}

} // namespace netloom::ui
