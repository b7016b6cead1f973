#include "ui/trace/path_overlay.h"

#include "ui/canvas/canvas_scene.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/mark_layer.h"
#include "ui/style/theme.h"
#include "ui/trace/verdict_sign.h"

#include <QPainter>

#include <algorithm>

namespace netloom::ui {
namespace {

/// Half of it fits in a card's padding.
constexpr qreal hopSignSize = 20;

QRectF signRectAt(QPointF centre, qreal size)
{
    return {centre - QPointF(size, size) / 2, QSizeF(size, size)};
}

QPolygonF arrowHeadOf(const QLineF &last, qreal size)
{
    const QLineF unit = last.unitVector();
    const QPointF along = QPointF(unit.dx(), unit.dy()) * size;
    const QPointF across(-along.y() * 0.6, along.x() * 0.6);
    return QPolygonF({last.p2(), last.p2() - along + across, last.p2() - along - across});
}

} // namespace

PathOverlay::PathOverlay(CanvasView &canvas)
    : QObject(&canvas)
    , m_canvas(canvas)
{
    connect(&canvas, &CanvasView::foregroundDrawn, this, [this](QPainter *painter) { paint(*painter); });
    connect(&canvas.bench().scene, &CanvasScene::diagramChanged, this, &PathOverlay::followDiagram);
}

void PathOverlay::setItinerary(const Itinerary &itinerary)
{
    if (itinerary == m_itinerary)
        return;
    m_itinerary = itinerary;
    m_path.reset();
    m_plannedFor = {};
    m_canvas.viewport()->update();
}

const TracePath &PathOverlay::path()
{
    const bool isFromAfar = detailAt(m_canvas.zoom()) == Detail::Networks;
    if (!m_path || isFromAfar != m_isFromAfar) {
        m_isFromAfar = isFromAfar;
        m_plannedFor = m_canvas.bench().scene.diagram();
        m_path = TracePath::of(m_itinerary, m_plannedFor, m_lettering.measure(), isFromAfar);
    }
    return *m_path;
}

void PathOverlay::bringIntoView()
{
    if (m_itinerary.hops.isEmpty())
        return;
    m_canvas.bench().scene.catchUp();
    const QRect bounds = path().bounds();
    if (m_canvas.hasRoomFor(bounds))
        m_canvas.bringIntoView(bounds);
    else
        m_canvas.fit(bounds);
}

void PathOverlay::followDiagram()
{
    if (m_path && !m_canvas.bench().scene.diagram().hasGeometryOf(m_plannedFor))
        m_path.reset();
}

void PathOverlay::paint(QPainter &painter)
{
    if (m_itinerary.hops.isEmpty())
        return;
    const TracePath &shown = path();
    const Colors &colors = Colors::of(m_canvas.palette());
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TracePath::Leg &leg : shown.legs)
        paintLeg(painter, leg, colors);
    for (const TracePath::Station &station : shown.stations)
        paintStation(painter, station, colors);
    for (const TracePath::Station &station : shown.stations)
        paintHops(painter, station, colors);
    if (shown.barrier) {
        const QPointF centre = m_canvas.viewportTransform().map(QPointF(*shown.barrier));
        VerdictSign{trace::Verdict::Blocked}.paint(
            painter, signRectAt(centre, (hopSignSize + 2) * signScale()), colors);
    }
    painter.restore();
}

void PathOverlay::paintLeg(QPainter &painter, const TracePath::Leg &leg, const Colors &colors) const
{
    const QPolygonF points = m_canvas.viewportTransform().map(QPolygonF(QPolygon(leg.points)));
    const bool isTaken = leg.verdict != trace::Verdict::Blocked;
    const QColor ink = isTaken ? colorOfVerdict(leg.verdict, colors) : colors.mutedText;
    const qreal width = (isTaken && !leg.isReply ? 3.2 : 2) * signScale();
    const QPolygonF head = arrowHeadOf({points[points.size() - 2], points.last()}, 9 * signScale());
    QPolygonF shaft = points;
    shaft.last() = (head[1] + head[2]) / 2;

    // A casing sets it apart from the peerings that it runs along.
    painter.setPen(QPen(colors.surface, width + 3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(shaft);
    QPen pen(ink, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (!isTaken)
        pen.setDashPattern({1, 1.6});
    else if (leg.verdict == trace::Verdict::Unknown)
        pen.setDashPattern({3, 1.2});
    painter.setPen(pen);
    painter.drawPolyline(shaft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(head);
}

void PathOverlay::paintStation(QPainter &painter, const TracePath::Station &station,
                               const Colors &colors) const
{
    trace::Verdict worst = trace::Verdict::Reachable;
    for (const qsizetype hop : station.hops)
        worst = std::max(worst, m_itinerary.hops.at(hop).verdict);
    // A network or a cluster that only agrees has its numbers, and no more.
    if (!station.port && !station.isStandIn() && worst == trace::Verdict::Reachable
        && !m_path->legs.isEmpty())
        return;
    const QRectF rect = onScreen(station);
    const qreal radius = station.isStandIn() ? rect.height() / 2 : 8 * m_canvas.zoom();
    painter.setPen(QPen(station.hops.isEmpty() || (station.isStandIn() && worst == trace::Verdict::Reachable)
                            ? colors.mutedText
                            : colorOfVerdict(worst, colors),
                        1.6 * signScale()));
    painter.setBrush(station.isStandIn() ? QBrush(colors.surface) : QBrush());
    // Around the card, whose own border shows whether it is selected.
    const qreal gap = station.isStandIn() ? 0 : 2 * m_canvas.zoom();
    painter.setClipRegion(roomBesideMark(station.card.id));
    painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), radius + gap, radius + gap);
    painter.setClipping(false);
    if (!station.isStandIn())
        return;
    QFont font = m_lettering.font(layout::TextStyle::Name);
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * signScale()));
    painter.setFont(font);
    painter.setPen(colors.text);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, station.label);
}

/// On the lower edge, from the right: the corners above have marks and problems, and the left has tags.
void PathOverlay::paintHops(QPainter &painter, const TracePath::Station &station, const Colors &colors) const
{
    QList<qsizetype> hops = station.hops;
    const QRectF rect = onScreen(station);
    const qreal size = hopSignSize * signScale();
    const qreal step = size + 1;
    if (hops.size() > 1
        && (m_canvas.zoom() < leastDetailedZoom || qreal(hops.size()) * step > rect.width())) {
        hops = {
            std::ranges::max(hops, {}, [this](qsizetype hop) { return m_itinerary.hops.at(hop).verdict; })};
    }
    // What a sign is too large by hangs outside.
    const qreal drop = station.isStandIn() ? 0 : (size - (hopSignSize * m_canvas.zoom())) / 2;
    const qreal inset =
        station.isStandIn() ? (rect.width() - (qreal(hops.size()) * step)) / 2 : 10 * m_canvas.zoom();
    QPointF centre(rect.right() - inset - ((qreal(hops.size()) - 0.5) * step), rect.bottom() + 1 + drop);
    for (const qsizetype hop : std::as_const(hops)) {
        VerdictSign::of(m_itinerary.hops.at(hop), hop).paint(painter, signRectAt(centre, size), colors);
        centre.rx() += step;
    }
}

QRectF PathOverlay::onScreen(const TracePath::Station &station) const
{
    const QTransform view = m_canvas.viewportTransform();
    if (!station.isStandIn())
        return view.mapRect(QRectF(station.card.rect));
    // It shrinks less than the drawing, and stays at the end of its line.
    const QPointF anchor = station.port.value_or(station.card.rect.center());
    return {view.map(anchor) + ((station.card.rect.topLeft() - anchor) * signScale()),
            QSizeF(station.card.rect.size()) * signScale()};
}

QRegion PathOverlay::roomBesideMark(ResourceId id) const
{
    QRegion room = m_canvas.viewport()->rect();
    if (const MarkItem::Content *mark = m_canvas.marks().contentOf(id); mark && mark->sign) {
        const QRectF sign = signRectAt(m_canvas.mapFromScene(mark->centre), mark->size * signScale());
        room -= QRegion(sign.toRect(), QRegion::Ellipse);
    }
    return room;
}

qreal PathOverlay::signScale() const
{
    return std::max(m_canvas.zoom(), 0.8);
}

} // namespace netloom::ui
