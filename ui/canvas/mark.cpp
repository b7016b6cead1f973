#include "ui/canvas/mark.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace netloom::ui {
namespace {

// Shapes and signs lie in a square from -10 to 10.

QPainterPath regularPolygon(int corners, qreal radius, qreal firstAngle)
{
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = qDegreesToRadians(firstAngle + (360.0 * corner / corners));
        points << radius * QPointF(qCos(angle), qSin(angle));
    }
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

QPainterPath shapeOfMark(Mark::Type type)
{
    QPainterPath path;
    switch (type) {
    case Mark::Type::Update:
        return regularPolygon(4, 10, 0);
    case Mark::Type::Replace:
        return regularPolygon(6, 9.8, 0);
    case Mark::Type::Failed:
        return regularPolygon(8, 9.6, 22.5);
    case Mark::Type::Problem:
        return regularPolygon(3, 11, -90).translated(0, 2);
    case Mark::Type::Delete:
        path.addRoundedRect(-8, -8, 16, 16, 2, 2);
        return path;
    default:
        path.addEllipse(QPointF(), 8.6, 8.6);
        return path;
    }
}

QPainterPath strokes(const QList<QLineF> &lines)
{
    QPainterPath path;
    for (const QLineF &line : lines) {
        path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    return path;
}

QPainterPath signOfMark(Mark::Type type)
{
    switch (type) {
    case Mark::Type::Done:
        return strokes({{-4, 0.4, -1.2, 3.2}, {-1.2, 3.2, 4, -2.8}});
    case Mark::Type::Create:
        return strokes({{-4, 0, 4, 0}, {0, -4, 0, 4}});
    case Mark::Type::Update: {
        QPainterPath wave({-4.2, 1});
        wave.cubicTo(-1.5, -6, 1.5, 6, 4.2, -1);
        return wave;
    }
    case Mark::Type::Replace:
        return strokes({{-3, -1.8, 3, -1.8}, {0, -4.8, 0, 1.2}, {-3, 4.4, 3, 4.4}});
    case Mark::Type::Delete:
        return strokes({{-4, 0, 4, 0}});
    case Mark::Type::Stopped:
        return strokes({{-2.2, -3.2, -2.2, 3.2}, {2.2, -3.2, 2.2, 3.2}});
    case Mark::Type::Running:
        return strokes({{0, -4.4, 0, 0}, {0, 0, 3.2, 2}});
    case Mark::Type::Problem:
        return strokes({{0, -3, 0, 1.4}, {0, 4.6, 0, 4.7}});
    case Mark::Type::Failed:
        return strokes({{-3.2, -3.2, 3.2, 3.2}, {-3.2, 3.2, 3.2, -3.2}});
    }
    Q_UNREACHABLE();
}

} // namespace

QColor colorOfMark(Mark::Type type, const Colors &colors)
{
    switch (type) {
    case Mark::Type::Done:
    case Mark::Type::Create:
        return colors.success;
    case Mark::Type::Update:
    case Mark::Type::Running:
        return colors.accent;
    case Mark::Type::Replace:
    case Mark::Type::Stopped:
        return colors.warning;
    default:
        return colors.error;
    }
}

void paintMark(QPainter &painter, Mark::Type type, const QRectF &rect, const Colors &colors)
{
    // What has yet to happen, or went wrong, is filled. The rest recedes.
    const bool isHollow =
        type == Mark::Type::Done || type == Mark::Type::Running || type == Mark::Type::Stopped;
    const QColor color = colorOfMark(type, colors);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.center());
    painter.scale(rect.width() / 21, rect.height() / 21);
    painter.setPen(isHollow ? QPen(color, 1.6) : QPen(colors.surface, 1));
    painter.setBrush(isHollow ? colors.surface : color);
    painter.drawPath(shapeOfMark(type));
    painter.strokePath(signOfMark(type), QPen(isHollow ? color : colors.surface, 1.9, Qt::SolidLine,
                                              Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon markIcon(Mark::Type type, const Colors &colors)
{
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintMark(painter, type, picture.rect(), colors);
    painter.end();
    return {picture};
}

} // namespace netloom::ui
