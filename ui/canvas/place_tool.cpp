#include "ui/canvas/place_tool.h"

#include "core/layout/faces.h"
#include "core/layout/moving.h"
#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/zoomable_view.h"
#include "ui/document/editor.h"

#include <algorithm>

namespace netloom::ui {
namespace {

/// A badge that can take the kind, or else the card there. Null on the bare canvas.
ResourceId targetAt(const CanvasScene &scene, const Kind &kind, QPoint point)
{
    const Element *named = scene.network().find(scene.diagram().badgeAt(point));
    if (named && operations::receiverOf(kind, *named) == named)
        return named->id;
    const layout::Card *card = scene.diagram().cardAt(point);
    return card ? card->id : ResourceId();
}

} // namespace

Result<operations::Addition> additionAt(const CanvasScene &scene, const Kind &kind, QPoint point)
{
    constexpr QPoint grip(24, 24); // The new card's icon lands under the pointer.
    const layout::Card *card = scene.diagram().cardAt(point);
    const ResourceId target = targetAt(scene, kind, point);
    const bool getsNewGroup = !card && !kind.parent.isEmpty();
    const QPoint origin = card ? card->rect.topLeft() : QPoint();
    const QPoint position = point - origin - grip - (getsNewGroup ? layout::groupContentOrigin : QPoint());

    Result<operations::Addition> addition = operations::add(scene.network(), kind, target, position);
    if (!addition)
        return addition;
    const Design after = addition->edit(scene.network().design());
    const auto isPutDown = [&](ResourceId id) { return after[id].position && !scene.network().find(id); };
    if (std::ranges::any_of(after.children(target), isPutDown))
        addition->edit = edits::inOrder({addition->edit, layout::pinContents(scene.diagram(), target)});
    return addition;
}

PlaceTool::PlaceTool(const Workbench &bench, const Kind &kind)
    : m_bench(bench)
    , m_kind(kind)
    , m_ghost(*bench.view.viewport(), kind, kind.label)
{
    findWillingCards();
    lightUpTargets();
}

PlaceTool::~PlaceTool()
{
    m_bench.scene.settle();
}

bool PlaceTool::isOverCanvas(QPoint point) const
{
    return m_bench.view.viewport()->rect().contains(point);
}

void PlaceTool::moveTo(QPoint point)
{
    const ResourceId target = isOverCanvas(point)
                                  ? targetAt(m_bench.scene, m_kind, m_bench.view.scenePointAt(point))
                                  : ResourceId();
    if (target != m_target || isOverCanvas(point) != m_outcome.has_value()) {
        m_target = target;
        m_outcome.reset();
        if (isOverCanvas(point))
            m_outcome = m_bench.editor.preview(operations::add(m_bench.scene.network(), m_kind, target));
        lightUpTargets();
    }
    m_ghost.showAt(point, m_outcome);
}

void PlaceTool::releaseAt(QPoint point)
{
    if (isOverCanvas(point))
        m_bench.commit(additionAt(m_bench.scene, m_kind, m_bench.view.scenePointAt(point)));
}

/// Asks only those in view, and not a crowd of them, as each answer is a whole edit.
void PlaceTool::findWillingCards()
{
    constexpr qsizetype mostAsked = 60;
    const Network &network = m_bench.scene.network();
    for (const layout::Card &card : m_bench.scene.diagram().cards) {
        const Element *element = network.find(card.id);
        if (card.shape != layout::Card::Shape::Group && operations::receiverOf(m_kind, *element) == element
            && m_bench.view.inViewport(card.rect).intersects(m_bench.view.viewport()->rect()))
            m_willing << card.id;
    }
    if (m_willing.size() > mostAsked)
        m_willing.clear();
    m_willing.removeIf(
        [&](ResourceId id) { return !m_bench.editor.preview(operations::add(network, m_kind, id)); });
}

void PlaceTool::lightUpTargets()
{
    const Network &network = m_bench.scene.network();
    for (const layout::Card &card : m_bench.scene.diagram().cards)
        m_bench.scene.setWelcome(card.id, m_willing.contains(card.id) ? Welcome::Possible : Welcome::None);
    const Element *target = network.find(m_target);
    if (const Element *receiver = target ? operations::receiverOf(m_kind, *target) : nullptr)
        m_bench.scene.setWelcome(receiver->id, *m_outcome ? Welcome::Accepts : Welcome::Refuses);
}

} // namespace netloom::ui
