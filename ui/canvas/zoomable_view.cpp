#include "ui/canvas/zoomable_view.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace netloom::ui {
namespace {

constexpr std::array zoomSteps{0.01, 0.02, 0.05, 0.1,  0.15, 0.25, 0.35, 0.5,
                               0.65, 0.8,  1.0,  1.25, 1.5,  2.0,  3.0};
constexpr qreal zoomTolerance = 1.01;

/// How far to move the span from `start` to `end` for it to lie between `low` and `high`.
int shiftInto(int start, int end, int low, int high)
{
    return std::max(low - start, std::min(0, high - end));
}

} // namespace

ZoomableView::ZoomableView(QWidget *parent)
    : QGraphicsView(parent)
{
    constexpr qreal reach = 4e6;
    setSceneRect(-reach, -reach, 2 * reach, 2 * reach);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(QGraphicsView::NoAnchor);
    setViewportUpdateMode(QGraphicsView::SmartViewportUpdate);
    // The background covers every pixel, so nothing behind the view need be painted.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    setLayoutDirection(Qt::LeftToRight);
}

void ZoomableView::setZoom(qreal zoom, QPointF anchor)
{
    const QPointF fixed = viewportTransform().inverted().map(anchor);
    zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy((anchor - viewportTransform().map(fixed)).toPoint());
    emit zoomChanged(zoom);
}

void ZoomableView::panBy(QPoint offset)
{
    // In one step, as Qt moves pixels only while none is waiting to be painted, and otherwise paints them
    // all.
    m_heldScroll = QPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - offset.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - offset.y());
    if (const QPoint scroll = *std::exchange(m_heldScroll, std::nullopt); !scroll.isNull())
        scrollContentsBy(scroll.x(), scroll.y());
    emit navigated();
    emit shownAreaChanged();
}

void ZoomableView::fit(const QRect &rect)
{
    QSignalBlocker notNavigation(this);
    setZoom(std::min(zoomToFill(rect), 1.0), {});
    panBy(comfortableArea().center() - inViewport(rect).center());
    notNavigation.unblock();
    emit zoomChanged(zoom());
    emit shownAreaChanged();
}

void ZoomableView::bringIntoView(const QRect &rect)
{
    const QRect shown = inViewport(rect);
    if (viewport()->rect().contains(shown))
        return;
    const QRect area = comfortableArea();
    panBy({shiftInto(shown.left(), shown.right(), area.left(), area.right()),
           shiftInto(shown.top(), shown.bottom(), area.top(), area.bottom())});
}

qreal ZoomableView::zoomToFill(const QRect &rect) const
{
    const QSizeF room = comfortableArea().size();
    return std::min(room.width() / std::max(1, rect.width()), room.height() / std::max(1, rect.height()));
}

QRectF ZoomableView::shownArea() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

QRect ZoomableView::inViewport(const QRect &sceneRect) const
{
    return viewportTransform().mapRect(QRectF(sceneRect)).toRect();
}

QRect ZoomableView::comfortableArea() const
{
    return viewport()->rect().marginsRemoved({20, 20, 20, 52}); // The zoom controls lie at the bottom.
}

void ZoomableView::zoomIn()
{
    const auto step = std::ranges::upper_bound(zoomSteps, zoom() * zoomTolerance);
    setZoom(step == zoomSteps.end() ? zoomSteps.back() : *step, viewport()->rect().center());
}

void ZoomableView::zoomOut()
{
    const auto step = std::ranges::lower_bound(zoomSteps, zoom() / zoomTolerance);
    setZoom(step == zoomSteps.begin() ? *step : *std::prev(step), viewport()->rect().center());
}

void ZoomableView::resetZoom()
{
    setZoom(1, viewport()->rect().center());
}

void ZoomableView::scrollContentsBy(int dx, int dy)
{
    if (m_heldScroll)
        *m_heldScroll += QPoint(dx, dy);
    else
        QGraphicsView::scrollContentsBy(dx, dy);
}

void ZoomableView::wheelEvent(QWheelEvent *event)
{
    constexpr qreal notch = QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        setZoom(zoom() * std::pow(1.15, event->angleDelta().y() / notch), event->position());
    } else {
        const QPoint offset =
            event->pixelDelta().isNull() ? event->angleDelta() * 2 / 3 : event->pixelDelta();
        const bool isSideways = event->modifiers().testFlag(Qt::ShiftModifier) && offset.x() == 0;
        panBy(isSideways ? offset.transposed() : offset);
    }
    event->accept();
}

bool ZoomableView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture && follow(*static_cast<QNativeGestureEvent *>(event)))
        return true;
    const bool isHandled = QGraphicsView::viewportEvent(event);
    if (event->type() == QEvent::Resize)
        emit shownAreaChanged();
    return isHandled;
}

/// Windows sends a trackpad's pinch as the wheel with Ctrl, and every system sends two fingers as the wheel.
bool ZoomableView::follow(const QNativeGestureEvent &gesture)
{
    switch (gesture.gestureType()) {
    case Qt::ZoomNativeGesture:
        setZoom(zoom() * (1 + gesture.value()), gesture.position());
        return true;
    case Qt::PanNativeGesture:
        panBy(gesture.delta().toPoint());
        return true;
    case Qt::SmartZoomNativeGesture:
        setZoom(zoom() < 1 ? 1 : 0.25, gesture.position());
        return true;
    default:
        return false;
    }
}

void ZoomableView::drawBackground(QPainter *painter, const QRectF &rect)
{
    const Colors &colors = Colors::of(palette());
    painter->fillRect(rect, colors.canvas);

    qreal spacing = 24;
    while (spacing * zoom() < 18)
        spacing *= 2;
    QList<QPointF> dots;
    for (qint64 row = qint64(std::floor(rect.top() / spacing)); qreal(row) * spacing <= rect.bottom();
         ++row) {
        for (qint64 column = qint64(std::floor(rect.left() / spacing));
             qreal(column) * spacing <= rect.right(); ++column)
            dots << QPointF(qreal(column), qreal(row)) * spacing;
    }
    painter->setPen(QPen(blended(colors.canvas, colors.mutedText, 0.45F), 0));
    painter->drawPoints(dots.constData(), int(dots.size()));
}

} // namespace netloom::ui
