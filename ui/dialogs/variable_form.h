#pragma once

#include "ui/document/editor.h"

#include <QWidget>

namespace netloom::ui {

class PreviewInput;

/// An input for the preview value of each of some variables.
class VariableForm : public QWidget
{
    Q_OBJECT

public:
    explicit VariableForm(Editor &editor, QWidget *parent = nullptr);

    void setPlaceholders(const QList<Placeholder> &placeholders);

private:
    void addInput(const QString &name);

    Editor &m_editor;
    QList<Placeholder> m_placeholders;
    QList<PreviewInput *> m_inputs;
};

} // namespace netloom::ui
