#include "ui/canvas/move_tool.h"

#include "core/analysis/cluster_places.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/layout/moving.h"
#include "ui/canvas/view_tools.h"
#include "ui/canvas/zoomable_view.h"
#include "ui/document/editor.h"

namespace netloom::ui {

MoveTool::MoveTool(const Workbench &bench, QPoint start, const CanvasScene::Hit &hit)
    : m_bench(bench)
    , m_start(start)
    , m_anchor(bench.view.scenePointAt(start))
    , m_hit(hit)
{
    // A selection that holds it stays until the release, as the press may be the start of dragging them all.
    if (!bench.editor.selection().contains(hit.id) && hit.part != CanvasScene::Hit::Part::AddTile)
        bench.editor.setSelection({hit.id});
}

MoveTool::~MoveTool()
{
    if (m_isDragging)
        m_bench.scene.settle();
}

void MoveTool::beginDrag()
{
    using Part = CanvasScene::Hit::Part;
    m_isDragging = true;
    const Element *element = m_bench.scene.network().find(m_hit.part == Part::Row ? m_hit.card : m_hit.id);
    if (!element || m_hit.part == Part::Line)
        return;
    if (!m_bench.editor.selection().contains(element->id))
        m_bench.editor.setSelection({element->id});

    const QList<ResourceId> &selection = m_bench.editor.selection();
    const bool isAlone = selection.size() == 1 || m_hit.part == Part::Badge;
    const bool staysInPlace = m_hit.part == Part::Badge || element->isOpaque() || isWorkers(*element);
    if (!isAlone || !staysInPlace)
        m_carried = layout::movableAmong(m_bench.scene.diagram(), selection);
    if (isAlone) {
        m_offered = element->id;
        m_ghost.emplace(*m_bench.view.viewport(), *element->kind, element->name.text);
    }
}

void MoveTool::aimAt(QPoint scenePoint)
{
    const Network &network = m_bench.scene.network();
    const layout::Card *card = m_bench.scene.diagram().cardAt(scenePoint, m_carried);
    const Element *offered = network.find(m_offered);
    const Element *receiver =
        card && offered ? operations::receiverOf(*offered, *network.find(card->id)) : nullptr;
    const Element *named = network.find(m_bench.scene.diagram().badgeAt(scenePoint, m_carried));
    if (offered && named && operations::receiverOf(*offered, *named) == named)
        receiver = named;
    const ResourceId receiverId = receiver ? receiver->id : ResourceId();
    if (receiverId == m_receiver)
        return;
    m_bench.scene.setWelcome(std::exchange(m_receiver, receiverId), Welcome::None);
    m_outcome.reset();
    if (receiver) {
        m_outcome = m_bench.editor.preview(operations::dropOn(network, m_offered, m_receiver));
        m_bench.scene.setWelcome(m_receiver, *m_outcome ? Welcome::Accepts : Welcome::Refuses);
    }
}

void MoveTool::moveTo(QPoint point)
{
    if (!m_isDragging && !isDrag(m_start, point))
        return;
    if (!m_isDragging)
        beginDrag();
    const QPoint scenePoint = m_bench.view.scenePointAt(point);
    m_bench.scene.lift(m_carried, scenePoint - m_anchor);
    aimAt(scenePoint);
    if (m_ghost && (m_outcome || m_carried.isEmpty()))
        m_ghost->showAt(point, m_outcome);
    else if (m_ghost)
        m_ghost->hide();
}

void MoveTool::releaseAt(QPoint point)
{
    moveTo(point);
    const QPoint offset = m_bench.view.scenePointAt(point) - m_anchor;
    if (!m_isDragging) {
        click();
    } else if (m_outcome) {
        m_bench.commit(operations::dropOn(m_bench.scene.network(), m_offered, m_receiver));
    } else if (!m_carried.isEmpty() && !offset.isNull()) {
        m_bench.commit(
            operations::Addition{Tr::tr("Move"), layout::moveBy(m_bench.scene.diagram(), m_carried, offset)});
    }
}

void MoveTool::click()
{
    if (m_hit.part == CanvasScene::Hit::Part::AddTile)
        m_bench.commit(operations::add(m_bench.scene.network(), kinds::subnet(), m_hit.card));
    else
        m_bench.editor.setSelection({m_hit.id});
}

} // namespace netloom::ui
