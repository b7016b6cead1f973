#include "ui/panels/preview_input.h"

namespace netloom::ui {

PreviewInput::PreviewInput(Editor &editor, const QString &variable, QWidget *parent)
    : QLineEdit(parent)
    , m_editor(editor)
    , m_variable(variable)
{
    setAccessibleName(variable);
    connect(this, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_editor.setPreviewValue(m_variable, text.trimmed()); });
}

void PreviewInput::showValue(const QString &fallback)
{
    if (const QString value = m_editor.previewValues().value(m_variable); text().trimmed() != value)
        setText(value);
    if (const QString given = m_editor.environment().value(m_variable); !given.isEmpty())
        setPlaceholderText(tr("%1 (from the environment)").arg(given));
    else if (const QString own = m_editor.design().variables().value(m_variable); !own.isEmpty())
        setPlaceholderText(tr("%1 (from the design)").arg(own));
    else
        setPlaceholderText(fallback);
}

} // namespace netloom::ui
