#pragma once

#include "ui/inspector/field_editor.h"

class QCheckBox;

namespace netloom::ui {

/// A check box, with an input for when the value is a variable or some other text.
class SwitchEditor : public FieldEditor
{
    Q_OBJECT

public:
    explicit SwitchEditor(const FieldBinding &binding);

    void markFindings(const QList<rules::Finding> &findings) override;
    void focusItem(qsizetype item) override;
    bool showsOwnLabel() const override { return true; }

private:
    void showValue() override;
    void showState();
    void switchTo(bool on);
    void startVariable();
    bool holdsOtherText() const;

    QCheckBox *m_box;
    TextInput *m_input;
    Value m_firstValue; ///< Switching twice gives its spelling back.
};

} // namespace netloom::ui
