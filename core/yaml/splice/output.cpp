#include "core/yaml/splice/output.h"

#include "core/yaml/scalar_scan.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

qsizetype cutOffHeaderOf(const Original &original)
{
    if (!original.lacksFinalBreak() || original.documents().isEmpty())
        return -1;
    const TextView text = original.text();
    const Node last = original.innermostLast({.value = original.documents().last()}).value;
    const bool isCutOff = original.isBlockScalar(last) && text.nextLine(last.span().end) == text.size()
                          && !last.text().endsWith(u'\n');
    return isCutOff ? last.span().begin : -1;
}

} // namespace

Output::Output(const Original &original)
    : m_original(original)
    , m_source(original.text())
    , m_cutOffHeader(cutOffHeaderOf(original))
{
    m_text.reserve(m_source.size());
}

void Output::write(const QByteArray &text)
{
    m_text += QByteArray(text).replace('\n', m_original.lineBreak());
    m_copiedUpTo = -1;
    m_blockScalar.reset();
}

void Output::copy(Range range, qsizetype shift)
{
    if (range.isEmpty())
        return;
    // A comment may touch a quote or bracket, but would become a part of a plain value.
    if (m_source[range.begin] == '#' && range.begin != m_copiedUpTo && !m_text.isEmpty()
        && !TextView::endsWord(m_text.back()))
        m_text += ' ';
    if (range.begin <= m_cutOffHeader && m_cutOffHeader < range.end) {
        append({range.begin, m_cutOffHeader + 1}, shift);
        m_cutOffCopies.append(m_text.size() - 1);
        range.begin = m_cutOffHeader + 1;
    }
    append(range, shift);
    m_copiedUpTo = range.end;
    m_blockScalar.reset();
}

void Output::copyFiller(Range lines, qsizetype shift)
{
    for (qsizetype start = lines.begin; start < lines.end; start = m_source.nextLine(start)) {
        const Range line{start, m_source.nextLine(start)};
        const bool isBlank = m_source.isBlankLine(start);
        if (lineStart() < m_text.size()) {
            if (!isBlank)
                m_text.insert(lineStart(),
                              margin().append(m_source.slice(m_source.skipSpaces(start), line.end)));
            continue;
        }
        const bool gainsBreak = line.end == m_source.size() && m_original.lacksFinalBreak();
        if (isBlank && gainsBreak && m_blockScalar && m_blockScalar->keepsBlankLines)
            continue; // It would add to the value.
        const bool wasBelow = start == m_copiedUpTo;
        if (!wasBelow && m_source.isMarkerLine(start, '.')
            && TextView(m_text).skipToToken(0) == m_text.size())
            continue; // The document that it ended is gone.
        if (m_blockScalar && !wasBelow)
            appendBelowBlockScalar(line, shift);
        else
            append(line, shift);
        m_copiedUpTo = wasBelow ? line.end : -1;
        if (!isBlank)
            m_blockScalar.reset();
    }
}

void Output::indentTo(qsizetype column)
{
    const qsizetype start = lineStart();
    if (isLineBlank())
        m_text.truncate(start);
    write(QByteArray(std::max<qsizetype>(start + column - m_text.size(), 0), ' '));
}

void Output::endBlockScalar(const BlockScalar &scalar)
{
    m_blockScalar = scalar;
    m_blockScalarEnd = m_text.size();
}

QByteArray Output::margin() const
{
    const qsizetype start = lineStart();
    return m_text.sliced(start, TextView(m_text).skipSpaces(start) - start);
}

bool Output::isLineBlank() const
{
    return TextView(m_text).isBlankLine(lineStart());
}

QByteArrayView Output::lastLine() const
{
    const TextView text(m_text);
    qsizetype end = text.size();
    while (end > 0 && TextView::endsWord(text[end - 1]))
        --end;
    return text.slice(text.lineStart(end), end);
}

QByteArray Output::finish()
{
    const bool endsInBlockScalar = m_blockScalar && m_blockScalarEnd == m_text.size();
    if (m_original.lacksFinalBreak() && !m_text.isEmpty()
        && !(endsInBlockScalar && m_blockScalar->needsFinalBreak))
        m_text.truncate(TextView(m_text).lineEnd(TextView(m_text).previousLine(m_text.size())));
    if (endsInBlockScalar && m_copiedUpTo == m_source.size() && !m_cutOffCopies.isEmpty())
        m_cutOffCopies.removeLast();
    while (!m_cutOffCopies.isEmpty())
        stripFinalBreakOf(m_cutOffCopies.takeLast());
    return m_text;
}

void Output::append(Range range, qsizetype shift)
{
    while (shift != 0 && !range.isEmpty()) {
        const qsizetype end = std::min(m_source.nextLine(range.begin), range.end);
        if (TextView::endsLine(m_source[range.begin - 1]) && !TextView::endsLine(m_source[range.begin])) {
            const qsizetype spaces = m_source.indentation(range.begin);
            m_text.append(std::max<qsizetype>(spaces + shift, 0), ' ');
            range.begin = std::min(range.begin + spaces, end);
        }
        m_text.append(m_source.slice(range.begin, end));
        range.begin = end;
    }
    m_text.append(m_source.slice(range));
}

void Output::appendBelowBlockScalar(Range line, qsizetype shift)
{
    const qsizetype spaces = m_source.indentation(line.begin);
    const bool reachesBody = spaces + shift >= m_blockScalar->bodyColumn;
    if (!m_source.isBlankLine(line.begin))
        append(line, reachesBody ? m_blockScalar->keyColumn - spaces : shift);
    else if (!m_blockScalar->keepsBlankLines)
        append({reachesBody ? m_source.lineEnd(line.begin) : line.begin, line.end}, shift);
}

/// Gives the block scalar at `header` the "-" indicator.
void Output::stripFinalBreakOf(qsizetype header)
{
    const qsizetype length = endOfBlockHeader(TextView(m_text), header) - header;
    const QByteArray indicators = m_text.sliced(header, length);
    if (!indicators.contains('-'))
        m_text.replace(header, length, QByteArray(indicators).replace("+", "") + '-');
}

} // namespace netloom::yaml
