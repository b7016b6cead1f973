#pragma once

#include "ui/inspector/field_editor.h"

namespace netloom::ui {

/// A list whose items mostly come from suggestions: a chip for each, and an input that adds one.
class ChipsEditor : public FieldEditor
{
    Q_OBJECT

public:
    explicit ChipsEditor(const FieldBinding &binding);

    void markFindings(const QList<rules::Finding> &findings) override;
    void focusItem(qsizetype item) override;

private:
    void showValue() override;
    void addTypedItem();
    void removeItem(qsizetype index);

    QLayout *m_chips;
    TextInput *m_input;
    QStringList m_texts;
};

} // namespace netloom::ui
