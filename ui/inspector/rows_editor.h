#pragma once

#include "ui/inspector/field_editor.h"

class QToolButton;
class QVBoxLayout;

namespace netloom::ui {

/// A row for each item of a list, or for each name and value of tags. Blank rows are not part of the value.
class RowsEditor : public FieldEditor
{
    Q_OBJECT

public:
    explicit RowsEditor(const FieldBinding &binding);

    void markFindings(const QList<rules::Finding> &findings) override;
    void focusItem(qsizetype item) override;

private:
    struct Row
    {
        QWidget *widget = nullptr;
        TextInput *input = nullptr;
        TextInput *tagValue = nullptr; ///< Null in a list.
        QToolButton *remove = nullptr;

        QString text() const { return input->text().trimmed(); }
    };

    void showValue() override;
    void appendRow();
    void removeRow(const QWidget *widget);
    void showButtons();
    void showPlaceholder();
    void write(const QString &mergeKey = {});
    QList<Row> filledRows() const;
    bool isTags() const { return binding().field().type == FieldType::Tags; }

    QVBoxLayout *m_rowsLayout;
    QList<Row> m_rows;
};

} // namespace netloom::ui
