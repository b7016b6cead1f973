#include "core/yaml/scalar_outline.h"

#include "core/yaml/scalar_scan.h"

#include <QChar>

#include <algorithm>

namespace netloom::yaml {

namespace {

/// The code unit of a "\u" escape at `at`, or zero.
char16_t escapedUnit(TextView text, qsizetype at)
{
    if (at + 6 > text.size() || text[at] != '\\' || text[at + 1] != 'u')
        return 0;
    return text.slice(at + 2, at + 6).toUShort(nullptr, 16);
}

} // namespace

QByteArray withSafeEscapes(TextView quoted)
{
    QByteArray safe;
    for (qsizetype at = 0; at < quoted.size(); ++at) {
        const char16_t high = escapedUnit(quoted, at);
        if (quoted[at] != '\\') {
            safe += quoted[at];
        } else if (QChar::isHighSurrogate(high) && QChar::isLowSurrogate(escapedUnit(quoted, at + 6))) {
            const char32_t code = QChar::surrogateToUcs4(high, escapedUnit(quoted, at + 6));
            safe += "\\U" + QByteArray::number(code, 16).rightJustified(8, '0');
            at += 11;
        } else if (const char letter = quoted[++at]; letter == '_' || letter == 'N') {
            safe += letter == '_' ? "\\u00a0" : "\\u0085";
        } else {
            safe.append('\\').append(letter);
        }
    }
    return safe;
}

QByteArray withBodyIndented(TextView scalar, qsizetype columns)
{
    const QByteArrayView header = scalar.slice(0, endOfBlockHeader(scalar, 0));
    if (std::ranges::any_of(header, [](char c) { return c >= '1' && c <= '9'; }))
        columns = 0;
    QByteArray indented;
    for (qsizetype line = 0; line < scalar.size(); line = scalar.nextLine(line)) {
        if (line > 0 && !TextView::endsLine(scalar[line]))
            indented.append(columns, ' ');
        indented.append(scalar.slice(line, scalar.nextLine(line)));
    }
    return indented;
}

} // namespace netloom::yaml
