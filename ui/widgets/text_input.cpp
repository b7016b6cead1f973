#include "ui/widgets/text_input.h"

#include "ui/style/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QToolButton>
#include <QUndoStack>
#include <QUuid>

namespace netloom::ui {

QList<Suggestion> asSuggestions(QStringList texts)
{
    texts.removeDuplicates();
    QList<Suggestion> suggestions;
    for (const QString &text : std::as_const(texts))
        suggestions << Suggestion{text, text};
    return suggestions;
}

TextInput::TextInput(QWidget *parent)
    : QLineEdit(parent)
{
    startRun();
    connect(this, &QLineEdit::textEdited, this, &TextInput::edited);
}

void TextInput::setSuggestions(std::function<QList<Suggestion>()> source, Offer offer)
{
    m_source = std::move(source);
    m_offer = offer;
    m_suggestions = new QStandardItemModel(this);
    m_completer = new QCompleter(m_suggestions, this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    m_completer->setMaxVisibleItems(10);
    // With setCompleter(), merely moving through the list would change the text.
    m_completer->setWidget(this);
    connect(m_completer, qOverload<const QModelIndex &>(&QCompleter::activated), this,
            [this](const QModelIndex &index) { pick(m_offered.value(index.data(Qt::UserRole).toInt())); });
    if (offer == Offer::OnClick) {
        QAbstractItemView *list = m_completer->popup();
        list->setMouseTracking(true);
        connect(list, &QAbstractItemView::entered, list, &QAbstractItemView::setCurrentIndex);
    }

    QAction *arrow = addAction(actionIcon("collapse"), TrailingPosition);
    arrow->setText(tr("Show choices"));
    for (QToolButton *button : findChildren<QToolButton *>())
        button->setAccessibleName(arrow->text());
    connect(arrow, &QAction::triggered, this, [this] {
        setFocus();
        suggest({});
    });
    connect(this, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.isEmpty())
            m_completer->popup()->hide();
        else
            suggest(text);
    });
}

void TextInput::showText(const QString &text)
{
    if (text == this->text())
        return;
    setText(text);
    if (!hasFocus())
        setCursorPosition(0);
}

void TextInput::setSeverity(std::optional<rules::Severity> severity)
{
    markSeverity(*this, severity);
}

void TextInput::setWrong(bool isWrong)
{
    setSeverity(isWrong ? std::optional(rules::Severity::Error) : std::nullopt);
}

void TextInput::focusInEvent(QFocusEvent *event)
{
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        startRun();
    QLineEdit::focusInEvent(event);
}

void TextInput::keyPressEvent(QKeyEvent *event)
{
    const bool isUndo = event->matches(QKeySequence::Undo);
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && isSuggesting() && m_completer->popup()->currentIndex().isValid()) {
        event->ignore(); // The completer then picks its current row.
    } else if (m_undoStack && (isUndo || event->matches(QKeySequence::Redo))) {
        if (isSuggesting())
            m_completer->popup()->hide();
        isUndo ? m_undoStack->undo() : m_undoStack->redo();
    } else if (m_completer && event->key() == Qt::Key_Down && !isSuggesting()) {
        suggest({});
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void TextInput::mouseReleaseEvent(QMouseEvent *event)
{
    QLineEdit::mouseReleaseEvent(event);
    if (m_offer == Offer::OnClick && event->button() == Qt::LeftButton && !hasSelectedText())
        suggest({});
}

void TextInput::suggest(const QString &filter)
{
    if (!isSuggesting()) {
        m_suggestions->clear();
        m_offered = m_source();
        for (const Suggestion &suggestion : std::as_const(m_offered)) {
            auto *item = new QStandardItem(suggestion.label);
            item->setData(m_suggestions->rowCount(), Qt::UserRole);
            if (suggestion.command)
                item->setIcon(actionIcon("add"));
            item->setSizeHint({0, fontMetrics().height() + 10});
            m_suggestions->appendRow(item);
        }
    }
    m_completer->setCompletionPrefix(filter);
    m_completer->complete();
}

void TextInput::pick(const Suggestion &suggestion)
{
    if (suggestion.command) {
        suggestion.command();
        return;
    }
    showText(suggestion.text);
    emit edited(suggestion.text);
    emit picked();
    startRun();
}

void TextInput::startRun()
{
    m_mergeKey = QUuid::createUuid().toString();
}

bool TextInput::isSuggesting() const
{
    return m_completer && m_completer->popup()->isVisible();
}

} // namespace netloom::ui
