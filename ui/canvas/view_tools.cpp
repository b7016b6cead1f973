#include "ui/canvas/view_tools.h"

#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/zoomable_view.h"
#include "ui/document/editor.h"
#include "ui/style/theme.h"

#include <QApplication>
#include <QGraphicsRectItem>

namespace netloom::ui {

bool isDrag(QPoint start, QPoint point)
{
    return (point - start).manhattanLength() >= QApplication::startDragDistance();
}

PanTool::PanTool(const Workbench &bench, QPoint start, OnClick onClick)
    : m_bench(bench)
    , m_start(start)
    , m_last(start)
    , m_onClick(onClick)
{}

PanTool::~PanTool()
{
    m_bench.view.viewport()->unsetCursor();
}

void PanTool::moveTo(QPoint point)
{
    if (m_onClick == OnClick::Deselect && !isDrag(m_start, point))
        return;
    m_onClick = OnClick::Nothing;
    m_bench.view.viewport()->setCursor(Qt::ClosedHandCursor);
    m_bench.view.panBy(point - std::exchange(m_last, point));
}

void PanTool::releaseAt(QPoint point)
{
    moveTo(point);
    if (m_onClick == OnClick::Deselect)
        m_bench.editor.setSelection({});
}

void PanTool::cancel()
{
    m_bench.view.panBy(m_start - m_last);
}

BandTool::BandTool(const Workbench &bench, QPoint start, ResourceId hit)
    : m_bench(bench)
    , m_start(start)
    , m_anchor(bench.view.scenePointAt(start))
    , m_hit(hit)
    , m_before(bench.editor.selection())
{}

BandTool::~BandTool() = default;

void BandTool::moveTo(QPoint point)
{
    if (!m_band) {
        if (!isDrag(m_start, point))
            return;
        QColor color = Colors::of(m_bench.view.palette()).accent;
        const QPen pen(color, 0);
        color.setAlphaF(0.1F);
        m_band.reset(m_bench.scene.addRect({}, pen, color));
        m_band->setZValue(1000);
    }
    const QRect band = QRect::span(m_anchor, m_bench.view.scenePointAt(point));
    m_band->setRect(band);

    const layout::Diagram &diagram = m_bench.scene.diagram();
    QList<ResourceId> selection = m_before;
    for (const layout::Card &card : diagram.cards) {
        const bool isOutermost = !card.holder || !band.contains(diagram.rectOf(card.holder));
        if (band.contains(card.rect) && isOutermost && !m_before.contains(card.id))
            selection << card.id;
    }
    m_bench.editor.setSelection(selection);
}

void BandTool::releaseAt(QPoint point)
{
    moveTo(point);
    if (m_band || !m_hit)
        return;
    QList<ResourceId> selection = m_before;
    if (!selection.removeOne(m_hit))
        selection << m_hit;
    m_bench.editor.setSelection(selection);
}

void BandTool::cancel()
{
    m_bench.editor.setSelection(m_before);
}

} // namespace netloom::ui
