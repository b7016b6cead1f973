#include "core/yaml/text_view.h"

#include <algorithm>

namespace netloom::yaml {

qsizetype TextView::lineStart(qsizetype at) const
{
    while (!endsLine((*this)[at - 1]))
        --at;
    return at;
}

qsizetype TextView::lineEnd(qsizetype at) const
{
    while (!endsLine((*this)[at]))
        ++at;
    return at;
}

qsizetype TextView::nextLine(qsizetype at) const
{
    at = lineEnd(at);
    return std::min(at + ((*this)[at] == '\r' && (*this)[at + 1] == '\n' ? 2 : 1), m_size);
}

qsizetype TextView::previousLine(qsizetype line) const
{
    return lineStart(line - ((*this)[line - 1] == '\n' && (*this)[line - 2] == '\r' ? 2 : 1));
}

int TextView::lineNumber(qsizetype at) const
{
    int number = 1;
    for (qsizetype i = 0; i < at; ++i) {
        if ((*this)[i] == '\n' || ((*this)[i] == '\r' && (*this)[i + 1] != '\n'))
            ++number;
    }
    return number;
}

bool TextView::hasBreak(qsizetype begin, qsizetype end) const
{
    return std::any_of(m_data + begin, m_data + end, endsLine);
}

qsizetype TextView::indentation(qsizetype line) const
{
    qsizetype at = line;
    while ((*this)[at] == ' ')
        ++at;
    return at - line;
}

bool TextView::isMarkerLine(qsizetype line, char c) const
{
    return (*this)[line] == c && (*this)[line + 1] == c && (*this)[line + 2] == c
           && endsWord((*this)[line + 3]);
}

qsizetype TextView::skipSpaces(qsizetype at) const
{
    while (isSpace((*this)[at]))
        ++at;
    return at;
}

qsizetype TextView::skipToToken(qsizetype at) const
{
    for (at = skipSpaces(at); at < m_size && (m_data[at] == '#' || endsLine(m_data[at]));)
        at = skipSpaces(nextLine(at));
    return at;
}

qsizetype TextView::endOfName(qsizetype at) const
{
    const bool isVerbatimTag = (*this)[at] == '!' && (*this)[at + 1] == '<';
    while (!endsWord((*this)[at]) && (isVerbatimTag || !isFlowIndicator((*this)[at])))
        ++at;
    return at;
}

} // namespace netloom::yaml
