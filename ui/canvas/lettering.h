#pragma once

#include "core/layout/text.h"

#include <QFont>
#include <QHash>

class QPainter;

namespace netloom::ui {

/// Below this zoom text cannot be read, and cards are drawn as flat boxes.
inline constexpr qreal leastDetailedZoom = 0.4;

/// The canvas's fonts. They are sized in scene units, and scale evenly with the zoom.
class Lettering
{
public:
    Lettering();

    QFont font(layout::TextStyle style) const { return m_styles.value(style).font; }
    int widthOf(const QString &text, layout::TextStyle style);
    void draw(QPainter &painter, const layout::Label &label, const QColor &color) const;

private:
    struct Style
    {
        QFont font;
        QHash<QString, int> widths; ///< Every edit lays out nearly the same texts again.
    };

    QHash<layout::TextStyle, Style> m_styles;
};

} // namespace netloom::ui
