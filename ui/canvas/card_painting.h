#pragma once

#include "ui/canvas/card_look.h"

class QPainter;

namespace netloom::ui {

class Lettering;

/// How far a problem's marker reaches past the corner of its card.
inline constexpr int markerOverhang = 11;

/// Both take a painter whose origin is the card's corner.
void paintCardInFull(QPainter &painter, const CardLook &look, const Lettering &lettering,
                     const Colors &colors, const QRectF &exposed);
/// Flat, on whole pixels, with text and markers that do not shrink with the zoom.
void paintCardFromAfar(QPainter &painter, const CardLook &look, const Lettering &lettering,
                       const Colors &colors);

} // namespace netloom::ui
