#include "core/layout/cells.h"

#include "core/layout/packing.h"

#include <QStringList>

#include <algorithm>

namespace netloom::layout {
namespace {

constexpr int panelRows = 8;
constexpr qsizetype mostLanes = 6;

QSize extentOf(const QList<QPoint> &cells)
{
    QSize extent(0, 0);
    for (const QPoint cell : cells)
        extent = extent.expandedTo({cell.x() + 1, cell.y() + 1});
    return extent;
}

/// Empty if there are too few lanes for that, or it would make a long strip.
QList<QPoint> cellsInLanes(const QList<Occupant> &subnets, bool hasTile)
{
    QStringList lanes;
    for (const Occupant &subnet : subnets)
        lanes << subnet.lane;
    lanes.removeDuplicates();
    if (lanes.size() < 2 || lanes.size() > mostLanes || subnets.size() > lanes.size() * panelRows)
        return {};
    lanes.sort();

    QList<QPoint> cells(subnets.size());
    QList<int> nextRows(lanes.size());
    for (const bool leads : {true, false}) {
        nextRows.fill(std::ranges::max(nextRows));
        for (qsizetype index = 0; index < subnets.size(); ++index) {
            const int lane = int(lanes.indexOf(subnets[index].lane));
            if (subnets[index].leadsLane == leads)
                cells[index] = {lane, nextRows[lane]++};
        }
    }
    if (const auto shortest = std::ranges::min_element(nextRows); hasTile)
        cells << QPoint(int(shortest - nextRows.begin()), *shortest);
    return cells;
}

} // namespace

QList<QPoint> cellsInPanels(qsizetype count, int panelColumns)
{
    const int panelSize = panelColumns * panelRows;
    QList<QPoint> cells;
    for (int cell = 0; cell < count; ++cell) {
        const QPoint panel = cellInSquare(cell / panelSize).transposed();
        const int inPanel = cell % panelSize;
        cells << QPoint(panel.x() * panelColumns + inPanel % panelColumns,
                        panel.y() * panelRows + inPanel / panelColumns);
    }
    return cells;
}

QList<QPoint> cellsOfNetwork(const QList<Occupant> &occupants, bool canGrow, bool hasTile)
{
    QList<Occupant> subnets = occupants;
    const qsizetype others = subnets.removeIf([](const Occupant &occupant) { return !occupant.isSubnet; });
    const int leastColumns = canGrow || others > 1 ? 2 : 1;
    QList<QPoint> above = cellsInLanes(subnets, hasTile);
    if (above.isEmpty())
        above = cellsInPanels(subnets.size() + (hasTile ? 1 : 0), leastColumns);

    // The others fill the rest of a row that has only the tile, and then rows of their own.
    const QSize extent = extentOf(above);
    const int columns = std::max(extent.width(), leastColumns);
    const bool isTileAlone =
        hasTile && extentOf(above.first(subnets.size())).height() < extent.height() && above.last().x() == 0;
    int next = isTileAlone ? above.last().y() * columns + 1 : extent.height() * columns;
    QList<QPoint> cells;
    qsizetype nextSubnet = 0;
    for (const Occupant &occupant : occupants) {
        if (occupant.isSubnet) {
            cells << above[nextSubnet++];
        } else {
            cells << QPoint(next % columns, next / columns);
            ++next;
        }
    }
    return hasTile ? cells << above.last() : cells;
}

} // namespace netloom::layout
