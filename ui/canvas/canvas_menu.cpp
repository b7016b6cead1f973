#include "ui/canvas/canvas_menu.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/place_tool.h"
#include "ui/document/editor.h"
#include "ui/style/theme.h"

#include <QMenu>

namespace netloom::ui {
namespace {

void addKindsThatFit(QMenu &menu, const Workbench &bench, QPoint point)
{
    for (const Kind *kind : kinds::all()) {
        const Result<operations::Addition> addition = additionAt(bench.scene, *kind, point);
        if (bench.editor.preview(addition))
            menu.addAction(kindIcon(*kind), kind->label, &menu,
                           [&bench, addition] { bench.commit(addition); });
    }
}

void addDetaching(QMenu &menu, const Workbench &bench, const CanvasScene::Hit &hit)
{
    const Element *holder = bench.scene.network().find(hit.card);
    if (hit.part != CanvasScene::Hit::Part::Badge || !holder->isDesigned())
        return;
    for (const Link &link : holder->links) {
        if (link.target && link.target->id == hit.id) {
            const auto detaching = operations::detach(bench.scene.network(), holder->id, link.key);
            menu.addAction(Tr::tr("De&tach"), &menu, [&bench, detaching] { bench.commit(detaching); });
        }
    }
}

void addIntegrating(QMenu &menu, const Workbench &bench, const QList<ResourceId> &selection)
{
    const Network &network = bench.scene.network();
    const auto *cluster = selection.size() == 1 ? network.findAs<AksCluster>(selection.first()) : nullptr;
    if (!cluster || !cluster->isDesigned() || cluster->isManagedControlPlane
        || (cluster->hasVnetIntegration.value == true && cluster->apiServerSubnet))
        return;
    menu.addAction(
        Tr::tr("Integrate the A&PI Server"), &menu,
        [&bench, outcome = operations::integrateApiServer(network, cluster->id)] { bench.commit(outcome); });
}

} // namespace

QMenu *createCanvasMenu(CanvasView &view, const Workbench &bench, QPoint point)
{
    auto *menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its edits are worked out for the design as it is now.
    QObject::connect(&bench.editor, &Editor::designChanged, menu, &QMenu::close);

    const QList<ResourceId> selection = bench.editor.selection();
    if (selection.size() == 1)
        menu->addAction(Tr::tr("&Edit"), &view,
                        [&view, selection] { emit view.editRequested(selection.first()); });
    addKindsThatFit(*menu->addMenu(actionIcon("add"), Tr::tr("&Add")), bench, point);
    addIntegrating(*menu, bench, selection);
    addDetaching(*menu, bench, bench.scene.hitAt(point, 0));
    if (!selection.isEmpty())
        menu->addAction(actionIcon("delete"), Tr::tr("&Delete"), &view, &CanvasView::deleteSelection);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Select All"), &view, &CanvasView::selectAll);
    menu->addAction(actionIcon("tidy"), Tr::tr("T&idy"), &view, &CanvasView::tidy);
    menu->addAction(actionIcon("zoom-fit"), Tr::tr("Zoom to &Fit"), &view, &CanvasView::zoomToFit);
    return menu;
}

} // namespace netloom::ui
