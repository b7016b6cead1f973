#include "core/base/text.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <vector>

namespace netloom {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours each count as one.
qsizetype editDistance(const QString &a, const QString &b)
{
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<qsizetype> previous = row;
    std::vector<qsizetype> beforePrevious = row;
    for (qsizetype i = 1; i <= a.size(); ++i) {
        beforePrevious.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (qsizetype j = 1; j <= b.size(); ++j) {
            const qsizetype replacement = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, replacement});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], beforePrevious[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

QString nearMiss(const QString &word, const QStringList &candidates)
{
    const QString folded = word.toLower();
    QString best;
    qsizetype bestDistance = word.size() < 6 ? 2 : 3;
    for (const QString &candidate : candidates) {
        if (qAbs(candidate.size() - word.size()) >= bestDistance)
            continue;
        const qsizetype distance = editDistance(folded, candidate.toLower());
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        }
    }
    return best;
}

QString groupedNumber(quint64 number)
{
    // Not QLocale: the same input must give the same bytes on every machine.
    const QString separator = Tr::tr(",", "between groups of three digits");
    QString digits = QString::number(number);
    for (qsizetype position = digits.size() - 3; position > 0; position -= 3)
        digits.insert(position, separator);
    return digits;
}

QString andMore(const QString &named, qsizetype others)
{
    //: %1 is a name or a list of names.
    return others > 0 ? Tr::tr("%1 and %n more", nullptr, int(others)).arg(named) : named;
}

QString abridged(const QStringList &items, qsizetype most, const QString &separator)
{
    return andMore(items.mid(0, most).join(separator), items.size() - most);
}

QString shellQuoted(const QString &text)
{
    static const QRegularExpression harmless(R"(\A[A-Za-z0-9_./:=@+,-]+\z)");
    if (harmless.match(text).hasMatch())
        return text;
    return '\'' + QString(text).replace('\'', R"('\'')") + '\'';
}

QString printable(const QString &text)
{
    QString result;
    result.reserve(text.size());
    for (const QChar character : text) {
        const QChar::Category category = character.category();
        if (character == '\n')
            result += "\\n";
        else if (category == QChar::Other_Control || category == QChar::Separator_Line
                 || category == QChar::Separator_Paragraph)
            result += "\\u" + QString::number(character.unicode(), 16).rightJustified(4, '0');
        else
            result += character;
    }
    return result;
}

} // namespace netloom
