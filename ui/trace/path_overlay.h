#pragma once

#include "ui/canvas/lettering.h"
#include "ui/trace/trace_path.h"

#include <QObject>
#include <QRegion>

namespace netloom::ui {

class CanvasView;
struct Colors;

/// Lights a trace up on the canvas. Its lines and signs keep a size that can be read from afar.
class PathOverlay : public QObject
{
    Q_OBJECT

public:
    /// The canvas owns it.
    explicit PathOverlay(CanvasView &canvas);

    void setItinerary(const Itinerary &itinerary);
    const TracePath &path();
    /// Pans, or zooms out, as little as it takes to show all of it.
    void bringIntoView();

private:
    void followDiagram();
    void paint(QPainter &painter);
    void paintLeg(QPainter &painter, const TracePath::Leg &leg, const Colors &colors) const;
    void paintStation(QPainter &painter, const TracePath::Station &station, const Colors &colors) const;
    void paintHops(QPainter &painter, const TracePath::Station &station, const Colors &colors) const;
    QRectF onScreen(const TracePath::Station &station) const;
    /// All of the view but the sign that a plan or a comparison has put on the card.
    QRegion roomBesideMark(ResourceId id) const;
    qreal signScale() const;

    CanvasView &m_canvas;
    Lettering m_lettering;
    Itinerary m_itinerary;
    std::optional<TracePath> m_path; ///< Planned when it is first needed.
    layout::Diagram m_plannedFor;
    bool m_isFromAfar = false;
};

} // namespace netloom::ui
