#include "core/layout/phrases.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace netloom::layout {

QString oneLine(const QString &text)
{
    constexpr qsizetype longest = 56; // The longest IPv6 range has 49 characters.
    static const QRegularExpression longVariable(R"((\$\{[^{}]{6})[^{}]{2,}([^{}]{6}\}))");
    QString line = printable(text.left(8 * longest));
    if (line.size() > longest)
        line.replace(longVariable, QStringLiteral("\\1…\\2"));
    // What is still too long keeps its end, where a range has its length.
    return line.size() > longest ? line.left(longest / 2) + u'…' + line.right(longest / 2 - 1) : line;
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString titleOf(const Element &element)
{
    return element.name.text.trimmed().isEmpty() ? Tr::tr("(no name)") : printable(element.name.text);
}

QString moreText(qsizetype count)
{
    return Tr::tr("and %n more", nullptr, int(count));
}

QStringList addressesOf(const QList<Range> &ranges)
{
    constexpr qsizetype mostAddresses = 6;
    QStringList texts;
    for (const Range &range : ranges) {
        if (!range.isEmpty())
            texts << oneLine(range.text);
    }
    if (texts.size() > mostAddresses)
        return texts.first(mostAddresses - 1) << moreText(texts.size() - mostAddresses + 1);
    return texts;
}

} // namespace netloom::layout
