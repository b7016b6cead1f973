#pragma once

#include "ui/document/editor.h"

#include <QLineEdit>

namespace netloom::ui {

/// The value that the user tries out for one variable.
class PreviewInput : public QLineEdit
{
    Q_OBJECT

public:
    PreviewInput(Editor &editor, const QString &variable, QWidget *parent = nullptr);

    /// While it is empty it shows the environment's value, or else the design's, or else `fallback`.
    void showValue(const QString &fallback);

private:
    Editor &m_editor;
    QString m_variable;
};

} // namespace netloom::ui
