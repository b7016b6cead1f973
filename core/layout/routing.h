#pragma once

#include <QList>
#include <QRect>

namespace netloom::layout {

/// A rectangle that lines keep their distance from.
struct Obstacle
{
    QRect rect;
    int clearance = 0;
    bool mayBeCrossed = false; ///< Lines enter it where they must, and otherwise go around.
};

/// The corners of a short right-angled path with few bends, from the edge of one rectangle to the edge of
/// another, that enters neither of them nor any other obstacle. Empty if there is none.
QList<QPoint> route(const Obstacle &from, const Obstacle &to, QList<Obstacle> others);

} // namespace netloom::layout
