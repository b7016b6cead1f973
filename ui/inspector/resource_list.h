#pragma once

#include "ui/document/editor.h"

#include <QWidget>

namespace netloom::ui {

/// A line for each of some resources, with its main fields and worst finding. A click selects the resource.
class ResourceList : public QWidget
{
    Q_OBJECT

public:
    enum class Removal { Offered, NotOffered };

    ResourceList(Editor &editor, Removal removal, QWidget *parent = nullptr);

    /// Describes them as the editor's latest analysis has them.
    void showResources(const QList<ResourceId> &ids);

private:
    class Line;

    void appendLine();

    Editor &m_editor;
    Removal m_removal;
    QList<Line *> m_lines;
};

} // namespace netloom::ui
