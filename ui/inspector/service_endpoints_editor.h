#pragma once

#include "ui/inspector/field_editor.h"

class QLabel;
class QVBoxLayout;

namespace netloom::ui {

/// A chip for each service endpoint, and below them a line for the regions that each is limited to.
class ServiceEndpointsEditor : public FieldEditor
{
    Q_OBJECT

public:
    explicit ServiceEndpointsEditor(const FieldBinding &binding);

    void markFindings(const QList<rules::Finding> &findings) override;
    void focusItem(qsizetype item) override;

private:
    struct Row
    {
        QWidget *widget = nullptr;
        QLabel *label = nullptr;
        TextInput *input = nullptr;
    };

    void showValue() override;
    void appendRow();
    void writeLocations(qsizetype index);

    FieldEditor *m_services;
    QVBoxLayout *m_layout;
    QList<Row> m_rows;
};

} // namespace netloom::ui
