#include "core/layout/text.h"

namespace netloom::layout {
namespace {

QString withoutMiddle(const QString &text, qsizetype kept)
{
    QString head = text.left((kept + 1) / 2);
    QString tail = text.right(kept / 2);
    if (!head.isEmpty() && head.back().isHighSurrogate())
        head.chop(1);
    if (!tail.isEmpty() && tail.front().isLowSurrogate())
        tail.remove(0, 1);
    return head + u'…' + tail;
}

} // namespace

QString elided(const QString &text, TextStyle style, int width, const Measure &measure)
{
    if (measure(text, style) <= width)
        return text;
    qsizetype fits = 0;
    qsizetype tooMany = text.size();
    while (tooMany - fits > 1) {
        const qsizetype middle = (fits + tooMany) / 2;
        if (measure(withoutMiddle(text, middle), style) <= width)
            fits = middle;
        else
            tooMany = middle;
    }
    return withoutMiddle(text, fits);
}

} // namespace netloom::layout
