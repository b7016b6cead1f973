#include "ui/canvas/card_painting.h"

#include "ui/canvas/lettering.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace netloom::ui {
namespace {

class FullPainting
{
public:
    FullPainting(QPainter &painter, const CardLook &look, const Lettering &lettering, const Colors &colors)
        : m_painter(painter)
        , m_look(look)
        , m_card(look.card)
        , m_face(look.card.face)
        , m_lettering(lettering)
        , m_colors(colors)
    {}

    void run(const QRectF &exposed) const
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintPlate(exposed);
        paintShapes();
        paintIcons();
        paintLabels();
        for (const layout::Badge &badge : m_face.badges) {
            if (badge.icon.isNull())
                paintBadge(badge);
            else
                paintInset(badge);
        }
        paintMarkers();
    }

private:
    /// Keeps the stroke inside the rectangle, and so on whole pixels.
    void drawBox(const QRectF &rect, qreal radius, const QBrush &fill, const QPen &pen = Qt::NoPen) const
    {
        const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
        m_painter.setPen(pen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    }

    void paintPlate(const QRectF &exposed) const
    {
        const QRectF outline({}, m_card.rect.size());
        // Smoothing a large outline takes long, even where none of it shows.
        if (constexpr qreal rim = 5;
            m_card.isCollapsible() && outline.adjusted(rim, rim, -rim, -rim).contains(exposed)) {
            m_painter.fillRect(exposed.adjusted(-1, -1, 1, 1), m_look.fill(m_colors));
            return;
        }
        if (m_card.shape != layout::Card::Shape::Note) {
            drawBox(outline, m_card.isCollapsible() ? 12 : 8, m_look.fill(m_colors), m_look.border(m_colors));
            return;
        }
        constexpr qreal ear = 13;
        const QRectF paper = outline.adjusted(0.5, 0.5, -0.5, -0.5);
        const QPointF upper = paper.bottomRight() - QPointF(0, ear);
        const QPointF lower = paper.bottomRight() - QPointF(ear, 0);
        m_painter.setPen(m_look.border(m_colors));
        m_painter.setBrush(m_look.fill(m_colors));
        m_painter.drawPolygon(
            QPolygonF({paper.topLeft(), paper.topRight(), upper, lower, paper.bottomLeft()}));
        m_painter.setBrush(m_painter.pen().color());
        m_painter.drawPolygon(QPolygonF({upper, lower, QPointF(lower.x(), upper.y())}));
    }

    void paintShapes() const
    {
        for (const layout::Row &row : m_face.rows) {
            if (m_look.isChosen(row.id))
                drawBox(row.rect, 4, m_colors.tinted(m_colors.accent));
        }
        if (!m_face.divider.isNull())
            m_painter.fillRect(m_face.divider.adjusted(2, 0, -2, 0), m_colors.border);
        for (const QRect &bar : m_face.bars)
            drawBox(bar, 3, m_colors.surface, m_colors.border);
        for (const layout::Swatch &swatch : m_face.swatches)
            drawBox(swatch.rect, 2, m_look.colorOf(swatch, m_colors));
        if (const layout::Meter &meter = m_face.meter; !meter.track.isNull()) {
            drawBox(meter.track, 2.5, m_colors.tinted(m_colors.mutedText));
            drawBox(meter.fill, 2.5, meter.isOverfull ? m_colors.warning : m_colors.success);
        }
        if (!m_face.addTile.isNull())
            drawBox(m_face.addTile, 8, Qt::NoBrush,
                    dashedPen(blended(m_colors.surface, m_colors.accent, 0.5F)));
    }

    void paintIcons() const
    {
        if (!m_face.fold.isNull()) {
            const QPointF centre = QRectF(m_face.fold).center();
            const auto at = [&](qreal x, qreal y) {
                return centre + (m_card.isCollapsed ? QPointF(y, x) : QPointF(x, y));
            };
            m_painter.setPen(QPen(m_colors.mutedText, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.drawPolyline(QPolygonF({at(-4, -2), at(0, 2), at(4, -2)}));
        }
        if (!m_face.icon.isNull()) {
            const qreal opacity = m_painter.opacity();
            m_painter.setOpacity(m_card.isImplied ? opacity * 0.6 : opacity);
            kindIcon(*m_card.kind, &m_colors)
                .paint(&m_painter, m_face.icon, Qt::AlignCenter,
                       m_card.isExisting ? QIcon::Disabled : QIcon::Normal);
            m_painter.setOpacity(opacity);
        }
        if (!m_face.lock.isNull())
            actionIcon("lock", &m_colors).paint(&m_painter, m_face.lock);
    }

    void paintLabels() const
    {
        for (const layout::Label &label : m_face.labels) {
            m_lettering.draw(m_painter, label,
                             label.isImplied ? m_colors.mutedText : m_look.inkOf(label.style, m_colors));
            if (label.isImplied && !m_card.isImplied) {
                m_painter.setPen(dottedPen(m_colors.mutedText));
                m_painter.drawLine(label.rect.bottomLeft(), label.rect.bottomRight());
            }
        }
    }

    void paintBadge(const layout::Badge &badge) const
    {
        const QColor ink = badge.kind ? m_colors.ofKind(*badge.kind) : m_colors.mutedText;
        const QPen border = badge.isImplied ? dottedPen(ink) : QPen(Qt::NoPen);
        drawBox(badge.rect, badge.rect.height() / 2.0,
                badge.isImplied ? QBrush() : QBrush(m_colors.tinted(ink)),
                m_look.isChosen(badge.id) ? QPen(ink) : border);
        m_lettering.draw(m_painter, badge.label, ink);
    }

    void paintInset(const layout::Badge &badge) const
    {
        drawBox(badge.rect, 8, m_colors.surface,
                m_look.isChosen(badge.id) ? QPen(m_colors.accent, 2) : QPen(m_colors.border));
        kindIcon(*badge.kind, &m_colors).paint(&m_painter, badge.icon);
        m_lettering.draw(m_painter, badge.label, m_colors.text);
        m_lettering.draw(m_painter, badge.note, m_colors.mutedText);
    }

    void paintMarker(ResourceId id, QPoint centre, int size) const
    {
        const auto &problems = m_look.problems.shown;
        if (const auto problem = problems.constFind(id); problem != problems.cend())
            severityIcon(*problem, &m_colors)
                .paint(&m_painter, QRect(centre - QPoint(size, size) / 2, QSize(size, size)));
    }

    void paintMarkers() const
    {
        paintMarker(m_card.id, {m_card.rect.width() - 3, 2}, 2 * (markerOverhang - 1));
        for (const layout::Row &row : m_face.rows) {
            if (row.id != m_card.id && !m_card.isCollapsed)
                paintMarker(row.id, {row.rect.right() - 8, row.rect.center().y() + 1}, 14);
        }
        for (const layout::Badge &badge : m_face.badges)
            paintMarker(badge.id, badge.rect.topRight() + QPoint(-2, 2), 12);
    }

    QPainter &m_painter;
    const CardLook &m_look;
    const layout::Card &m_card;
    const layout::Face &m_face;
    const Lettering &m_lettering;
    const Colors &m_colors;
};

} // namespace

void paintCardInFull(QPainter &painter, const CardLook &look, const Lettering &lettering,
                     const Colors &colors, const QRectF &exposed)
{
    FullPainting(painter, look, lettering, colors).run(exposed);
}

} // namespace netloom::ui
