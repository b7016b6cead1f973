#pragma once

#include "ui/inspector/field_editor.h"

class QComboBox;

namespace netloom::ui {

/// Yes, no or not said. A CAPZ manifest cannot show whether its vnet exists, so silence is an answer of its
/// own.
class ExistenceEditor : public FieldEditor
{
    Q_OBJECT

public:
    /// Whether the resource is the vnet of a CAPZ cluster, and no variable gives the answer.
    static bool suits(const Design &design, ResourceId id);

    explicit ExistenceEditor(const FieldBinding &binding);

    void markFindings(const QList<rules::Finding> &findings) override;
    void focusItem(qsizetype item) override;

private:
    enum Answer { NotSaid, Yes, No };

    void showValue() override;

    QComboBox *m_answers;
};

} // namespace netloom::ui
