#pragma once

#include <QList>
#include <QRect>

#include <optional>

namespace netloom::layout {

struct Piece
{
    QSize size;
    std::optional<QPoint> wanted;
    bool yields = false; ///< It gives way to every other piece that wants a place.

    bool operator==(const Piece &) const = default;
};

/// Pieces that fill rows together, like words.
struct Paragraph
{
    QList<Piece> pieces;
    int width = 0; ///< Where rows wrap.
    QSize gap;
};

/// The columns or the rows of a grid.
struct Tracks
{
    QList<int> sizes;

    /// Makes that track at least so large.
    void fit(int index, int size);
    QList<int> starts(int gap) const;
    int length(int gap) const;
};

/// The column and row of a cell in a grid that grows by a row and a column in turn, so that no cell ever
/// moves.
QPoint cellInSquare(qsizetype index);

/// The corners of all the pieces, in order, no two closer than `clearance`.
///
/// A piece is where it wants to be, or as far to the right or below as it takes. The others flow around
/// those from `origin`, each paragraph below the last, so one that is appended moves none before it.
QList<QPoint> pack(const QList<Paragraph> &paragraphs, QPoint origin, int clearance);

} // namespace netloom::layout
