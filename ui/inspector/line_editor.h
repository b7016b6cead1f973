#pragma once

#include "ui/inspector/field_editor.h"

namespace netloom::ui {

/// For what fits on one line: texts, numbers, addresses, choices, regions and references.
class LineEditor : public FieldEditor
{
    Q_OBJECT

public:
    explicit LineEditor(const FieldBinding &binding);

    void markFindings(const QList<rules::Finding> &findings) override;
    void focusItem(qsizetype item) override;

private:
    void showValue() override;
    void showPlaceholder();
    QList<Suggestion> suggestions() const;

    TextInput *m_input;
};

} // namespace netloom::ui
