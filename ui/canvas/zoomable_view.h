#pragma once

#include <QGraphicsView>

#include <optional>

class QNativeGestureEvent;

namespace netloom::ui {

/// A view of an endless dotted plane that zooms and pans by wheel and trackpad. It knows nothing of designs.
class ZoomableView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit ZoomableView(QWidget *parent);

    qreal zoom() const { return transform().m11(); }
    /// Keeps what is under `anchor`, a point in the viewport, in place.
    void setZoom(qreal zoom, QPointF anchor);
    /// Moves the picture by that many pixels.
    void panBy(QPoint offset);
    /// Centres the scene's rectangle, at no more than its actual size.
    void fit(const QRect &rect);
    /// Pans as little as it takes. Of a rectangle that is too large, the top left is shown.
    void bringIntoView(const QRect &rect);
    /// The zoom at which the rectangle would fill the view.
    qreal zoomToFill(const QRect &rect) const;
    bool hasRoomFor(const QRect &rect) const { return zoomToFill(rect) >= zoom(); }

    /// The part of the scene that is in view.
    QRectF shownArea() const;
    QPoint scenePointAt(QPoint viewportPoint) const { return mapToScene(viewportPoint).toPoint(); }
    QRect inViewport(const QRect &sceneRect) const;

public slots:
    void zoomIn();
    void zoomOut();
    void resetZoom();

signals:
    void zoomChanged(qreal zoom);
    /// The view was zoomed or panned, other than by fit().
    void navigated();
    /// For whatever reason, a new size included.
    void shownAreaChanged();

protected:
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &rect) override;

private:
    QRect comfortableArea() const;
    bool follow(const QNativeGestureEvent &gesture);

    std::optional<QPoint> m_heldScroll; ///< Only during panBy().
};

} // namespace netloom::ui
