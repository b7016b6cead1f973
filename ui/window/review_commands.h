#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace netloom::ui {

class Editor;
class ReviewPanels;
class Workspace;

/// The commands that trace and compare.
class ReviewCommands : public QObject
{
    Q_OBJECT

public:
    /// Adds them to `menu`, which owns this object.
    ReviewCommands(const Editor &editor, Workspace &workspace, QMenu &menu);

    QAction *traceAction() const { return m_trace; }

private:
    void addTracing(QMenu &menu);
    void addComparing(QMenu &menu);
    void addToContextMenu(QMenu &menu) const;
    void compareWith(const QStringList &paths);

    const Editor &m_editor;
    Workspace &m_workspace;
    ReviewPanels &m_review;
    QAction *m_trace = nullptr;
};

} // namespace netloom::ui
