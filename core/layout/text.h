#pragma once

#include <QRect>
#include <QStringList>

#include <functional>

namespace netloom::layout {

enum class TextStyle {
    Heading, ///< A vnet's name.
    Name,
    Address, ///< In a fixed-width font, and never shortened.
    Detail,
    Caption, ///< A group's name.
    Badge,
    Action,
    Prose, ///< A note's text.
};

/// The width of one line of text. The layout knows no fonts.
using Measure = std::function<int(const QString &, TextStyle)>;

/// Every style is drawn in a font that fits this.
inline constexpr int lineHeight = 18;

/// One line of text that fits its rectangle.
struct Label
{
    QString text;
    TextStyle style = TextStyle::Detail;
    QRect rect;
    bool isImplied = false; ///< Nobody typed it: a cluster's API fills it in.

    bool operator==(const Label &) const = default;
};

/// `text`, with as much of its middle left out as it takes to fit. Names often differ only at their ends.
QString elided(const QString &text, TextStyle style, int width, const Measure &measure);

/// The lines that `text` makes in that width. If there are more than `most`, the last is an ellipsis.
QStringList wrapped(const QString &text, TextStyle style, int width, qsizetype most, const Measure &measure);

} // namespace netloom::layout
