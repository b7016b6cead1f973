#include "ui/dialogs/variable_form.h"

#include "ui/panels/preview_input.h"
#include "ui/style/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>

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
        const QString &fallback = placeholders[index].defaultValue;
        m_inputs[index]->showValue(fallback.isEmpty() ? tr("Not set") : fallback);
    }
}

void VariableForm::addInput(const QString &name)
{
    QLabel *label = paragraph(name);
    label->setFont(monospaceFont());
    auto *input = new PreviewInput(m_editor, name);

    auto *row = new QWidget;
    QVBoxLayout *column = columnLayout(3, row);
    column->addWidget(label);
    column->addWidget(input);
    layout()->addWidget(row);
    m_inputs << input;
}

} // namespace netloom::ui
