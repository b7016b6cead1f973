#include "ui/dialogs/apply_view.h"

#include "ui/dialogs/plan_view.h"
#include "ui/inspector/variable_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

namespace netloom::ui {
namespace {

void showOrHide(QPushButton &button, const QString &text)
{
    button.setText(text);
    button.setVisible(!text.isEmpty());
}

} // namespace

ApplyView::ApplyView(Editor &editor, QWidget *parent)
    : QWidget(parent)
    , m_destination(new Notice)
    , m_heading(rowLayout(8))
    , m_icon(new QLabel)
    , m_title(paragraph({}, LabelRole::Heading))
    , m_text(paragraph())
    , m_progress(new QProgressBar)
    , m_variables(new VariableForm(editor))
    , m_variablesArea(new QScrollArea)
    , m_plan(new PlanView)
    , m_details(new QPlainTextEdit)
    , m_proceed(new QPushButton)
    , m_alternative(new QPushButton)
    , m_dismiss(new QPushButton)
{
    m_title->setObjectName("title");
    m_progress->setTextVisible(false);
    m_details->setReadOnly(true);
    m_details->setAccessibleName(tr("Details"));
    m_variables->layout()->setAlignment(Qt::AlignTop);
    m_variablesArea->setWidget(m_variables);
    m_variablesArea->setWidgetResizable(true);
    m_variablesArea->setFocusPolicy(Qt::NoFocus);
    m_proceed->setProperty("primary", true);

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_proceed, QDialogButtonBox::ApplyRole);
    buttons->addButton(m_alternative, QDialogButtonBox::ResetRole);
    buttons->addButton(m_dismiss, QDialogButtonBox::RejectRole);
    for (QPushButton *button : {m_proceed, m_alternative, m_dismiss})
        button->setAutoDefault(false);
    connect(m_proceed, &QPushButton::clicked, this, &ApplyView::proceeded);
    connect(m_alternative, &QPushButton::clicked, this, &ApplyView::alternativeChosen);
    connect(m_dismiss, &QPushButton::clicked, this, &ApplyView::dismissed);

    m_heading->addWidget(m_icon);
    m_heading->addWidget(m_title, 1);
    QVBoxLayout *layout = columnLayout(10, this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addStretch();
    layout->addLayout(m_heading);
    layout->addWidget(m_text);
    layout->addWidget(m_progress);
    layout->addWidget(m_variablesArea, 3);
    layout->addWidget(m_plan, 3);
    layout->addWidget(m_details, 1);
    layout->addStretch();
    layout->addWidget(m_destination);
    layout->addWidget(buttons);
}

void ApplyView::showScreen(const Screen &screen)
{
    // A message with nothing below it stands in the middle.
    const bool isAlone = screen.body == Screen::Body::Nothing && screen.details.isEmpty();
    m_heading->setDirection(isAlone ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_heading->setStretchFactor(m_title, isAlone ? 0 : 1);
    for (QLabel *label : {m_icon, m_title, m_text})
        label->setAlignment(isAlone ? Qt::AlignCenter : Qt::AlignLeading | Qt::AlignVCenter);
    m_icon->setPixmap(screen.icon.pixmap(isAlone ? QSize(48, 48) : QSize(22, 22), devicePixelRatio()));
    m_icon->setVisible(!screen.icon.isNull());
    m_title->setText(screen.title);
    showOrHide(*m_text, screen.text);
    m_progress->setRange(0, 0);
    m_progress->setVisible(screen.isBusy);
    m_variablesArea->setVisible(screen.body == Screen::Body::Variables);
    m_plan->setVisible(screen.body == Screen::Body::Plan);
    // With nothing else on the screen, the details simply continue the text.
    const bool isBoxed = screen.body != Screen::Body::Nothing;
    m_details->setStyleSheet(isBoxed ? QString() : QString("QPlainTextEdit { border: none; }"));
    m_details->document()->setDocumentMargin(isBoxed ? 6 : 0);
    m_details->setPlainText(screen.details);
    m_details->setVisible(!screen.details.isEmpty());

    showOrHide(*m_proceed, screen.proceed);
    showOrHide(*m_alternative, screen.alternative);
    showOrHide(*m_dismiss, screen.dismiss);
    m_proceed->setDefault(!screen.proceed.isEmpty() && screen.proceedsOnEnter);
    if (screen.body == Screen::Body::Variables)
        m_variables->setFocus();
    else if (screen.body == Screen::Body::Plan)
        m_plan->setFocus();
    else
        setFocus();
}

void ApplyView::showDestination(rules::Severity severity, const QString &text)
{
    m_destination->setMessage(severity, text);
}

void ApplyView::showSteps(qsizetype ended, qsizetype count, const QString &latest)
{
    m_progress->setRange(0, int(count));
    m_progress->setValue(int(ended));
    showOrHide(*m_text, latest);
}

} // namespace netloom::ui
