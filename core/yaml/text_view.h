#pragma once

#include <QByteArray>

namespace netloom::yaml {

/// A stretch of text, up to but without `end`.
struct Range
{
    qsizetype begin = 0;
    qsizetype end = 0;

    bool isEmpty() const { return end <= begin; }
};

/// Finds the way about UTF-8 text whose lines end in LF, CRLF or CR. The text must outlive the view.
class TextView
{
public:
    explicit TextView(QByteArrayView text)
        : m_data(text.data())
        , m_size(text.size())
    {}

    qsizetype size() const { return m_size; }
    /// Zero outside the text.
    char operator[](qsizetype at) const { return at >= 0 && at < m_size ? m_data[at] : '\0'; }
    QByteArrayView slice(qsizetype begin, qsizetype end) const { return {m_data + begin, end - begin}; }
    QByteArrayView slice(Range range) const { return slice(range.begin, range.end); }

    static bool isSpace(char c) { return c == ' ' || c == '\t'; }
    static bool endsLine(char c) { return c == '\n' || c == '\r' || c == '\0'; }
    static bool endsWord(char c) { return isSpace(c) || endsLine(c); }
    static bool isFlowIndicator(char c) { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}'; }

    qsizetype lineStart(qsizetype at) const;
    /// Before the line's break.
    qsizetype lineEnd(qsizetype at) const;
    qsizetype nextLine(qsizetype at) const;
    /// The start of the line above the one that starts at `line`.
    qsizetype previousLine(qsizetype line) const;
    qsizetype column(qsizetype at) const { return at - lineStart(at); }
    /// Counts from 1.
    int lineNumber(qsizetype at) const;
    bool hasBreak(qsizetype begin, qsizetype end) const;

    /// The number of spaces at the start of a line.
    qsizetype indentation(qsizetype line) const;
    bool isBlankLine(qsizetype line) const { return endsLine((*this)[skipSpaces(line)]); }
    bool isCommentLine(qsizetype line) const { return (*this)[skipSpaces(line)] == '#'; }
    /// Whether a line starts with "---", or with "..." if `c` is a dot.
    bool isMarkerLine(qsizetype line, char c = '-') const;

    /// From `at` to the end of the line if only a comment is there, and otherwise empty.
    Range commentAfter(qsizetype at) const { return {at, isCommentLine(at) ? lineEnd(at) : at}; }

    qsizetype skipSpaces(qsizetype at) const;
    /// Skips spaces, line breaks and comments.
    qsizetype skipToToken(qsizetype at) const;
    /// The end of the anchor, alias or tag that starts at `at`.
    qsizetype endOfName(qsizetype at) const;

private:
    const char *m_data;
    qsizetype m_size;
};

} // namespace netloom::yaml
