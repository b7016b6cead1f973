#include "ui/dialogs/apply_view.h"

#include "ui/dialogs/plan_view.h"
#include "ui/dialogs/variable_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/notice.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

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
    , m_caution(new Notice)
    , m_progress(new QProgressBar)
    , m_variables(new VariableForm(editor))
    , m_variablesArea(new QScrollArea)
    , m_choices(new QListWidget)
    , m_plan(new PlanView)
    , m_details(new QPlainTextEdit)
    , m_prompt(paragraph())
    , m_typed(new QLineEdit)
    , m_proceed(new QPushButton)
    , m_alternative(new QPushButton)
    , m_dismiss(new QPushButton)
{
    m_title->setObjectName("title");
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_details->setReadOnly(true);
    m_details->setAccessibleName(tr("Details"));
    m_variables->layout()->setAlignment(Qt::AlignTop);
    m_variablesArea->setWidget(m_variables);
    m_variablesArea->setWidgetResizable(true);
    m_variablesArea->setFocusPolicy(Qt::NoFocus);
    m_choices->setAccessibleName(tr("Resources to adopt"));
    m_typed->setAccessibleName(tr("Name to confirm"));
    connect(m_choices, &QListWidget::itemChanged, this, &ApplyView::enableProceeding);
    connect(m_typed, &QLineEdit::textChanged, this, &ApplyView::enableProceeding);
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
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addStretch();
    layout->addLayout(m_heading);
    layout->addWidget(m_text);
    layout->addWidget(m_caution);
    layout->addWidget(m_progress);
    layout->addWidget(m_variablesArea, 3);
    layout->addWidget(m_choices, 3);
    layout->addWidget(m_plan, 5);
    layout->addWidget(m_details, 1);
    layout->addStretch();
    layout->addWidget(m_destination);
    layout->addWidget(m_prompt);
    layout->addWidget(m_typed);
    layout->addWidget(buttons);
}

void ApplyView::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() != QEvent::StyleChange)
        return;
    // In a new style, a button box shows all its buttons again.
    const auto hideUnused = [this] {
        for (QPushButton *button : {m_proceed, m_alternative, m_dismiss})
            showOrHide(*button, button->text());
    };
    QMetaObject::invokeMethod(this, hideUnused, Qt::QueuedConnection);
}

void ApplyView::showScreen(const Screen &screen)
{
    // News must not take the keyboard from someone who is typing elsewhere.
    const bool hadFocus = isAncestorOf(window()->focusWidget()) || !window()->focusWidget();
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
    m_caution->setMessage(rules::Severity::Warning, screen.caution);
    m_progress->setRange(0, 0);
    m_progress->setVisible(screen.isBusy);
    m_variablesArea->setVisible(screen.body == Screen::Body::Variables);
    showChoices(screen.choices);
    m_plan->setVisible(screen.body == Screen::Body::Plan);
    // With nothing else on the screen, the details simply continue the text.
    const bool isBoxed = screen.body != Screen::Body::Nothing;
    m_details->setStyleSheet(isBoxed ? QString() : QString("QPlainTextEdit { border: none; }"));
    m_details->document()->setDocumentMargin(isBoxed ? 6 : 0);
    m_details->setPlainText(screen.details);
    m_details->setVisible(!screen.details.isEmpty());

    m_confirmation = screen.confirmation;
    showOrHide(*m_prompt,
               m_confirmation.isEmpty() ? QString() : tr("Type “%1” to confirm.").arg(m_confirmation));
    m_typed->clear();
    m_typed->setVisible(!m_confirmation.isEmpty());

    showOrHide(*m_proceed, screen.proceed);
    showOrHide(*m_alternative, screen.alternative);
    showOrHide(*m_dismiss, screen.dismiss);
    m_proceed->setDefault(!screen.proceed.isEmpty() && screen.proceedsOnEnter);
    enableProceeding();
    if (hadFocus)
        takeFocus();
}

void ApplyView::takeFocus()
{
    const QList<QWidget *> inputs{m_typed, m_choices, m_variables, m_plan};
    const auto shown =
        std::ranges::find_if(inputs, [this](const QWidget *input) { return input->isVisibleTo(this); });
    (shown == inputs.end() ? this : *shown)->setFocus();
}

void ApplyView::showChoices(const QStringList &choices)
{
    m_choices->clear();
    for (const QString &choice : choices) {
        auto *item = new QListWidgetItem(choice);
        item->setCheckState(Qt::Checked);
        m_choices->addItem(item);
    }
    m_choices->setVisible(!choices.isEmpty());
}

QStringList ApplyView::chosen() const
{
    QStringList ticked;
    for (int row = 0; row < m_choices->count(); ++row) {
        if (m_choices->item(row)->checkState() == Qt::Checked)
            ticked << m_choices->item(row)->text();
    }
    return ticked;
}

void ApplyView::enableProceeding()
{
    m_proceed->setEnabled(m_typed->text().trimmed() == m_confirmation.trimmed()
                          && (m_choices->count() == 0 || !chosen().isEmpty()));
}

void ApplyView::showDestination(rules::Severity severity, const QString &text)
{
    m_destination->setMessage(severity, text);
}

void ApplyView::showSteps(qsizetype ended, qsizetype count)
{
    m_progress->setRange(0, int(count));
    m_progress->setValue(int(ended));
}

void ApplyView::showText(const QString &text)
{
    showOrHide(*m_text, text);
}

} // namespace netloom::ui
