#pragma once

#include "ui/document/editor.h"

#include <QTreeWidget>

namespace netloom::ui {

/// The design as a tree that shares the editor's selection, kept current while it is visible.
class Outline : public QTreeWidget
{
    Q_OBJECT

public:
    explicit Outline(Editor &editor, QWidget *parent = nullptr);

signals:
    void resourcePicked(netloom::ResourceId id);
    void resourceActivated(netloom::ResourceId id);

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    /// Each element with its parent, in the order of the network.
    using Shape = QList<std::pair<ResourceId, ResourceId>>;

    void showAnalysis();
    void rebuild(const Shape &shape);
    void showSelection();
    void publishSelection();

    Editor &m_editor;
    Shape m_shape;
    QHash<ResourceId, QTreeWidgetItem *> m_items;
    bool m_isMirroring = false;
};

} // namespace netloom::ui
