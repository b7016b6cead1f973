#include "core/yaml/scalar_scan.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// Keeps a line full of unclosed placeholders from taking quadratic time.
constexpr qsizetype longestPlaceholder = 4096;

bool isDocumentBoundary(TextView text, qsizetype line)
{
    return text.isMarkerLine(line) || text.isMarkerLine(line, '.');
}

/// After the brace that closes the "${" at `begin`, or -1.
qsizetype endOfPlaceholder(TextView text, qsizetype begin)
{
    int depth = 0;
    for (qsizetype at = begin + 1; !TextView::endsLine(text[at]) && at < begin + longestPlaceholder; ++at) {
        if (text[at] == '{')
            ++depth;
        else if (text[at] == '}' && --depth == 0)
            return at + 1;
    }
    return -1;
}

bool endsPlain(TextView text, qsizetype at, bool inFlow)
{
    const char next = text[at + 1];
    switch (text[at]) {
    case ':':
        return TextView::endsWord(next) || (inFlow && TextView::isFlowIndicator(next));
    case '#':
        return TextView::endsWord(text[at - 1]);
    default:
        return TextView::endsLine(text[at]) || (inFlow && TextView::isFlowIndicator(text[at]));
    }
}

qsizetype endOfPlainLine(TextView text, qsizetype at, bool inFlow)
{
    qsizetype end = at;
    bool placeholdersClose = true;
    while (!endsPlain(text, at, inFlow)) {
        if (placeholdersClose && text[at] == '$' && text[at + 1] == '{') {
            const qsizetype after = endOfPlaceholder(text, at);
            placeholdersClose = after >= 0;
            at = std::max(at, after - 1);
        }
        if (!TextView::isSpace(text[at++]))
            end = at;
    }
    return end;
}

} // namespace

qsizetype endOfPlain(TextView text, qsizetype begin, qsizetype parent, bool inFlow)
{
    qsizetype end = endOfPlainLine(text, begin, inFlow);
    while (text.isBlankLine(end)) {
        qsizetype line = text.nextLine(end);
        while (line < text.size() && text.isBlankLine(line))
            line = text.nextLine(line);
        const qsizetype word = text.skipSpaces(line);
        if ((!inFlow && text.indentation(line) <= parent) || isDocumentBoundary(text, line)
            || endsPlain(text, word, inFlow))
            break;
        end = endOfPlainLine(text, word, inFlow);
    }
    return end;
}

qsizetype endOfQuoted(TextView text, qsizetype begin)
{
    const char quote = text[begin];
    for (qsizetype at = begin + 1; at < text.size(); ++at) {
        const char c = text[at];
        if (quote == '"' ? c == '\\' && !TextView::endsLine(text[at + 1])
                         : c == quote && text[at + 1] == quote)
            ++at;
        else if (c == quote)
            return at + 1;
        else if (TextView::endsLine(c) && isDocumentBoundary(text, at + 1))
            break;
    }
    return -1;
}

qsizetype endOfBlockHeader(TextView text, qsizetype begin)
{
    qsizetype at = begin + 1;
    while (text[at] == '+' || text[at] == '-' || (text[at] >= '1' && text[at] <= '9'))
        ++at;
    return at;
}

qsizetype endOfBlockScalar(TextView text, qsizetype begin, qsizetype parent)
{
    qsizetype end = endOfBlockHeader(text, begin);
    bool keepsBlankLines = false;
    qsizetype indent = -1;
    for (const char indicator : text.slice(begin + 1, end)) {
        if (indicator == '+')
            keepsBlankLines = true;
        else if (indicator != '-')
            indent = std::max<qsizetype>(parent, 0) + (indicator - '0');
    }
    for (qsizetype line = text.nextLine(end); line < text.size(); line = text.nextLine(line)) {
        const qsizetype spaces = text.indentation(line);
        const bool isEmpty = TextView::endsLine(text[line + spaces]);
        if (!isEmpty && indent < 0)
            indent = std::max(spaces, parent + 1);
        if (!isEmpty && (spaces < indent || isDocumentBoundary(text, line)))
            break;
        const bool addsBreak = keepsBlankLines && line + spaces < text.size();
        if (!isEmpty || addsBreak || (indent >= 0 && spaces > indent))
            end = text.lineEnd(line);
    }
    return end;
}

} // namespace netloom::yaml
