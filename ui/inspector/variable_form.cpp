#include "ui/inspector/variable_form.h"

#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace netloom::ui {

VariableForm::VariableForm(Editor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
{
    columnLayout(8, this);
}

void VariableForm::setPlaceholders(const QList<Placeholder> &placeholders)
{
    if (placeholders != m_placeholders) {
        m_placeholders = placeholders;
        m_inputs.clear();
        retireAll(*layout());
        for (const Placeholder &placeholder : placeholders)
            addInput(placeholder.name);
        setFocusProxy(m_inputs.value(0));
    }
    for (qsizetype index = 0; index < placeholders.size(); ++index) {
        QLineEdit *input = m_inputs[index];
        const QString value = m_editor.previewValues().value(placeholders[index].name);
        if (input->text().trimmed() != value)
            input->setText(value);
        input->setPlaceholderText(fallbackOf(placeholders[index]));
    }
}

void VariableForm::addInput(const QString &name)
{
    QLabel *label = paragraph(name);
    label->setFont(monospaceFont());
    auto *input = new QLineEdit;
    input->setAccessibleName(name);
    connect(input, &QLineEdit::textEdited, this,
            [this, name](const QString &text) { m_editor.setPreviewValue(name, text.trimmed()); });

    auto *row = new QWidget;
    QVBoxLayout *column = columnLayout(3, row);
    column->addWidget(label);
    column->addWidget(input);
    layout()->addWidget(row);
    m_inputs << input;
}

QString VariableForm::fallbackOf(const Placeholder &placeholder) const
{
    if (const QString value = m_editor.environment().value(placeholder.name); !value.isEmpty())
        return tr("%1 (from the environment)").arg(value);
    if (const QString value = m_editor.design().variables().value(placeholder.name); !value.isEmpty())
        return tr("%1 (from the design)").arg(value);
    return placeholder.defaultValue.isEmpty() ? tr("Not set") : placeholder.defaultValue;
}

} // namespace netloom::ui
