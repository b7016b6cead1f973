#pragma once

#include "ui/document/editor.h"

#include <QWidget>

class QLineEdit;

namespace netloom::ui {

/// An input for the preview value of each of some variables.
class VariableForm : public QWidget
{
    Q_OBJECT

public:
    explicit VariableForm(Editor &editor, QWidget *parent = nullptr);

    void setPlaceholders(const QList<Placeholder> &placeholders);

private:
    void addInput(const QString &name);
    QString fallbackOf(const Placeholder &placeholder) const;

    Editor &m_editor;
    QList<Placeholder> m_placeholders;
    QList<QLineEdit *> m_inputs;
};

} // namespace netloom::ui
