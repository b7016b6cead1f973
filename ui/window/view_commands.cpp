#include "ui/window/view_commands.h"

#include "core/layout/arrange.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/minimap.h"
#include "ui/document/editor.h"
#include "ui/window/menus.h"
#include "ui/window/workspace.h"

#include <QMenu>

namespace netloom::ui {

ViewCommands::ViewCommands(Editor &editor, Workspace &workspace, QMenu &menu)
    : QObject(&menu)
    , m_editor(editor)
    , m_canvas(workspace.canvas())
    , m_scene(*qobject_cast<CanvasScene *>(m_canvas.scene()))
{
    menu.addAction(tr("Zoom &In"), &m_canvas, &CanvasView::zoomIn)
        ->setShortcuts(keysFor(QKeySequence::ZoomIn, tr("Ctrl+=")));
    menu.addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, &m_canvas, &CanvasView::zoomOut);
    menu.addAction(tr("&Actual Size"), tr("Ctrl+0"), &m_canvas, &CanvasView::resetZoom);
    menu.addAction(tr("Zoom to &Fit"), tr("Ctrl+9"), &m_canvas, &CanvasView::zoomToFit);
    QList<QAction *> forSelection{
        menu.addAction(tr("Zoom to &Selection"), tr("Ctrl+Shift+9"), this, &ViewCommands::zoomToSelection)};
    menu.addSeparator();
    forSelection << menu.addAction(tr("&Collapse Selection"), tr("Ctrl+["), this,
                                   &ViewCommands::collapseSelection)
                 << menu.addAction(tr("&Expand Selection"), tr("Ctrl+]"), this,
                                   &ViewCommands::expandSelection);
    menu.addAction(tr("Co&llapse All"), tr("Ctrl+Shift+["), this, [this] {
        m_scene.catchUp();
        showWhole(layout::overviewOf(m_scene.network()));
    });
    menu.addAction(tr("E&xpand All"), tr("Ctrl+Shift+]"), this, [this] { showWhole({}); });
    QAction *minimap = menu.addAction(tr("&Minimap"));
    minimap->setCheckable(true);
    minimap->setChecked(true);
    connect(minimap, &QAction::toggled, new Minimap(m_canvas, m_scene), &Minimap::setWanted);

    const auto followSelection = [this, forSelection] {
        for (QAction *action : forSelection)
            action->setEnabled(!m_editor.selection().isEmpty());
    };
    connect(&editor, &Editor::selectionChanged, this, followSelection);
    followSelection();
}

void ViewCommands::zoomToSelection()
{
    m_scene.catchUp();
    QRect all;
    for (const ResourceId id : m_editor.selection())
        all |= m_scene.diagram().rectOf(id);
    if (all.isNull())
        return;
    m_canvas.fit(all);
    emit m_canvas.navigated();
}

/// Each time, the innermost card around the selection that is still open.
void ViewCommands::collapseSelection()
{
    m_scene.catchUp();
    const layout::Diagram &diagram = m_scene.diagram();
    QSet<ResourceId> collapsed = m_scene.collapsed();
    for (const ResourceId id : m_editor.selection()) {
        const layout::Card *card = diagram.cardOf(id);
        while (card && (!card->isCollapsible() || card->isCollapsed))
            card = diagram.cardOf(card->holder);
        if (card)
            collapsed << card->id;
    }
    m_scene.setCollapsed(collapsed);
}

void ViewCommands::expandSelection()
{
    m_scene.catchUp();
    QSet<ResourceId> collapsed = m_scene.collapsed();
    for (const ResourceId id : m_editor.selection()) {
        if (const layout::Card *card = m_scene.diagram().cardOf(id))
            collapsed.remove(card->id);
    }
    m_scene.setCollapsed(collapsed);
}

void ViewCommands::showWhole(const QSet<ResourceId> &collapsed)
{
    m_scene.setCollapsed(collapsed);
    m_canvas.zoomToFit();
}

} // namespace netloom::ui
