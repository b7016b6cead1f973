#include "ui/inspector/prose_editor.h"

#include "ui/style/theme.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QUndoStack>
#include <QUuid>

namespace netloom::ui {

ProseEditor::ProseEditor(const FieldBinding &binding)
    : FieldEditor(binding)
    , m_input(new QPlainTextEdit)
{
    m_input->setAccessibleName(binding.field().label);
    m_input->setAccessibleDescription(binding.field().help);
    m_input->setTabChangesFocus(true);
    m_input->setUndoRedoEnabled(false);
    m_input->setFixedHeight(9 * fontMetrics().lineSpacing());
    m_input->installEventFilter(this);
    columnLayout(0, this)->addWidget(m_input);
    connect(m_input, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_input->toPlainText();
        if (text != this->binding().value().text())
            writableBinding().set(text.isEmpty() ? Value() : Value(text), m_mergeKey);
    });
}

void ProseEditor::markFindings(const QList<rules::Finding> &findings)
{
    markSeverity(*m_input, worstOf(findings));
}

void ProseEditor::focusItem(qsizetype /*item*/)
{
    m_input->setFocus();
    m_input->selectAll();
}

bool ProseEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        m_mergeKey = QUuid::createUuid().toString();
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto &key = static_cast<QKeyEvent &>(*event);
    if (key.matches(QKeySequence::Undo))
        binding().editor().undoStack()->undo();
    else if (key.matches(QKeySequence::Redo))
        binding().editor().undoStack()->redo();
    else
        return false;
    return true;
}

void ProseEditor::showValue()
{
    const QSignalBlocker blocker(m_input);
    m_input->setPlaceholderText(binding().isMixed() ? mixedText() : QString());
    if (const QString text = binding().value().text(); text != m_input->toPlainText()) {
        m_input->setPlainText(text);
        m_input->moveCursor(QTextCursor::End);
    }
}

} // namespace netloom::ui
