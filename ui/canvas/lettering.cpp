#include "ui/canvas/lettering.h"

#include "ui/style/theme.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QtMath>

namespace netloom::ui {

Lettering::Lettering()
{
    using layout::TextStyle;
    const auto define = [this](TextStyle style, QFont font, int pixels, QFont::Weight weight) {
        font.setPixelSize(pixels);
        font.setWeight(weight);
        font.setHintingPreference(QFont::PreferNoHinting); // Hinted text changes its width with the zoom.
        m_styles.insert(style, {font});
    };
    const QFont text = QGuiApplication::font();
    define(TextStyle::Heading, text, 14, QFont::DemiBold);
    define(TextStyle::Name, text, 13, QFont::DemiBold);
    define(TextStyle::Address, monospaceFont(), 12, QFont::Normal);
    define(TextStyle::Detail, text, 11, QFont::Normal);
    define(TextStyle::Caption, text, 12, QFont::DemiBold);
    define(TextStyle::Badge, text, 11, QFont::Medium);
    define(TextStyle::Action, text, 12, QFont::Medium);
}

int Lettering::widthOf(const QString &text, layout::TextStyle style)
{
    constexpr qsizetype mostRemembered = 50'000;
    Style &known = m_styles[style];
    if (const auto width = known.widths.constFind(text); width != known.widths.cend())
        return *width;
    if (known.widths.size() > mostRemembered)
        known.widths.clear();
    return *known.widths.insert(text, qCeil(QFontMetricsF(known.font).horizontalAdvance(text)));
}

void Lettering::draw(QPainter &painter, const layout::Label &label, const QColor &color) const
{
    // One baseline for every font, so that a name and the address beside it line up.
    constexpr int baseline = 13;
    QFont letters = font(label.style);
    letters.setItalic(label.isImplied);
    painter.setFont(letters);
    painter.setPen(color);
    painter.drawText(label.rect.topLeft() + QPoint(0, baseline), label.text);
}

} // namespace netloom::ui
