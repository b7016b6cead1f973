#pragma once

#include <QList>
#include <QRect>

#include <optional>

namespace netloom::layout {

struct Piece
{
    QSize size;
    std::optional<QPoint> wanted;
};

/// Pieces that fill rows together, like words.
struct Paragraph
{
    QList<Piece> pieces;
    int width = 0; ///< Where rows wrap.
    QSize gap;
};

/// The corners of all the pieces, in order, no two closer than `clearance`.
///
/// A piece is where it wants to be, or as far to the right or below as it takes. The others flow around
/// those from `origin`, each paragraph below the last, so one that is appended moves none before it.
QList<QPoint> pack(const QList<Paragraph> &paragraphs, QPoint origin, int clearance);

} // namespace netloom::layout
