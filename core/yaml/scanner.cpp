#include "core/yaml/scanner.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/yaml/reader.h"
#include "core/yaml/refusal.h"
#include "core/yaml/scalar_outline.h"
#include "core/yaml/scalar_scan.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// Bounds what withBodyIndented() adds to each line.
constexpr qsizetype widestShift = 40;

/// yaml-cpp would start a value there, with no space before it.
bool endsTag(char c)
{
    return static_cast<uchar>(c) > '~' || QByteArrayView("\"<>\\^`|").contains(c);
}

class Scanner
{
public:
    explicit Scanner(TextView text)
        : m_text(text)
    {}

    Scan run()
    {
        while (skipToToken()) {
            if (++m_count > limits::tokens) {
                throw Refusal(
                    Tr::tr(
                        "The file has more than %1 keys, values and punctuation marks. Split it into several.")
                        .arg(groupedNumber(limits::tokens)),
                    m_line);
            }
            if (m_at == m_lineStart && scanDocumentMarker())
                continue;
            checkNoDirectiveWaits();
            scanToken();
        }
        checkBracketsClosed();
        checkNoDirectiveWaits();
        add(Kind::End, m_at, "");
        return std::move(m_scan);
    }

private:
    using Kind = Token::Kind;

    bool inFlow() const { return !m_openBrackets.empty(); }
    Kind lastKind() const { return m_scan.tokens.empty() ? Kind::DocumentEnd : m_scan.tokens.back().kind; }

    bool skipToToken()
    {
        qsizetype next = m_text.skipSpaces(m_at);
        while (next < m_text.size() && (m_text[next] == '#' || TextView::endsLine(m_text[next]))) {
            // A comment ends a plain or block scalar, as a line break would not.
            if (m_text[next] == '#')
                m_scan.outline += m_at == m_lineStart ? "#" : " #";
            m_at = m_text.lineEnd(next);
            if (m_at < m_text.size())
                passLineBreak();
            next = m_text.skipSpaces(m_at);
        }
        if (next == m_text.size())
            return false;
        if (m_at == m_lineStart)
            checkIndentation(next);
        m_scan.outline.append(next - m_at, ' ');
        m_at = next;
        return true;
    }

    void passLineBreak()
    {
        m_at = m_lineStart = m_text.nextLine(m_at);
        m_scan.outline += '\n';
        m_nodeColumn = -1;
        ++m_line;
    }

    void checkIndentation(qsizetype token) const
    {
        const bool startsJson = m_parent < 0 && (m_text[token] == '{' || m_text[token] == '[');
        if (!inFlow() && !startsJson && m_lineStart + m_text.indentation(m_lineStart) != token)
            throw Refusal(Tr::tr("This line is indented with a tab. YAML allows only spaces there."), m_line);
    }

    void checkBracketsClosed() const
    {
        if (inFlow())
            throw Refusal(Tr::tr("The bracket that opens here is never closed."), m_openBrackets.back().line);
    }

    /// yaml-cpp would pass over any line that starts with "%", even if no "---" follows.
    void checkNoDirectiveWaits() const
    {
        if (m_directiveLine > 0)
            throw Refusal::strayCharacter('%', m_directiveLine);
    }

    void record(Kind kind, qsizetype end)
    {
        m_scan.tokens.push_back({kind, static_cast<int>(m_at), static_cast<int>(end), m_line});
    }

    /// Takes a token that has no line break.
    void add(Kind kind, qsizetype end, QByteArrayView outline)
    {
        record(kind, end);
        m_scan.outline.append(outline.data(), outline.size());
        m_at = end;
    }

    void add(Kind kind, qsizetype end) { add(kind, end, m_text.slice(m_at, end)); }

    /// Takes a scalar. `outline` has the same line breaks, or none.
    void addScalar(Kind kind, qsizetype end, QByteArrayView outline)
    {
        if (!m_text.hasBreak(m_at, end))
            return add(kind, end, outline);
        record(kind, end);
        const TextView lines(outline);
        for (qsizetype line = 0; m_text.hasBreak(m_at, end) || line < lines.size();
             line = lines.nextLine(line)) {
            m_scan.outline.append(outline.data() + line, lines.lineEnd(line) - line);
            if (m_text.hasBreak(m_at, end))
                passLineBreak();
        }
        m_at = end;
    }

    bool scanDocumentMarker()
    {
        if (m_text[m_at] == '%' && lastKind() == Kind::DocumentEnd) {
            const qsizetype end = m_text.lineEnd(m_at);
            m_scan.outline.append(m_text.slice(m_at, end).data(), end - m_at);
            m_at = end;
            m_directiveLine = m_line;
            return true;
        }
        const bool starts = m_text.isMarkerLine(m_at);
        if (!starts && !m_text.isMarkerLine(m_at, '.'))
            return false;
        checkBracketsClosed();
        if (starts)
            m_directiveLine = 0;
        checkNoDirectiveWaits();
        if (starts || lastKind() != Kind::DocumentEnd)
            add(starts ? Kind::DocumentStart : Kind::DocumentEnd, m_at + 3);
        else
            m_at += 3; // It ends nothing, and yaml-cpp would make a document of it.
        m_parent = -1;
        return true;
    }

    void scanToken()
    {
        const char c = m_text[m_at];
        const bool standsAlone = TextView::endsWord(m_text[m_at + 1]);
        if (c == '-' && standsAlone && !inFlow()) {
            scanDash();
            return;
        }
        if (c == '?' && standsAlone)
            throw Refusal::complexKey(m_line);
        if (m_nodeColumn < 0)
            m_nodeColumn = m_at - m_lineStart;

        if (c == ':' && (standsAlone || isFlowColon()))
            scanColon();
        else if (TextView::isFlowIndicator(c))
            scanFlowIndicator();
        else if (c == '"' || c == '\'')
            scanQuoted();
        else if ((c == '|' || c == '>') && !inFlow())
            scanBlockScalar();
        else if (c == '&' || c == '!' || c == '*')
            scanName();
        else
            scanPlain();
    }

    void scanDash()
    {
        if (m_nodeColumn >= 0)
            throw Refusal(Tr::tr("A list item must start a line. If the dash is text, put it in quotes."),
                          m_line);
        m_parent = m_at - m_lineStart;
        add(Kind::Dash, m_at + 1);
    }

    /// JSON needs no space after a key.
    bool isFlowColon() const
    {
        const bool followsQuotes = (lastKind() == Kind::Quoted || lastKind() == Kind::Escaped)
                                   && m_text.skipToToken(m_scan.tokens.back().end) == m_at;
        return inFlow() && (followsQuotes || TextView::isFlowIndicator(m_text[m_at + 1]));
    }

    void scanColon()
    {
        if (!inFlow()) {
            if (m_lineOfLastKey == m_line) {
                throw Refusal(
                    Tr::tr("This line has a second colon. If it is part of the value, put the value "
                           "in quotes."),
                    m_line);
            }
            if (lastKind() == Kind::Plain && m_scan.tokens.back().line != m_line)
                throw Refusal::badStructure(m_line);
            m_lineOfLastKey = m_line;
            m_parent = m_nodeColumn;
        }
        add(Kind::Colon, m_at + 1, inFlow() ? ": " : ":");
    }

    void scanFlowIndicator()
    {
        const char c = m_text[m_at];
        if (c == '{' && m_text[m_at + 1] == '{')
            throw Refusal::goTemplate(m_line);
        if (c == '[' || c == '{') {
            add(Kind::Open, m_at + 1);
            m_openBrackets.push_back(m_scan.tokens.back());
            if (std::ssize(m_openBrackets) > limits::depth) // Or they would be refused as never closed.
                throw Refusal::tooDeep(m_line);
        } else if (!inFlow()) {
            refuseCharacter();
        } else if (c == ',') {
            m_scan.outline += m_text[m_at++];
        } else {
            if ((m_text[m_openBrackets.back().begin] == '[') != (c == ']'))
                checkBracketsClosed();
            m_openBrackets.pop_back();
            add(Kind::Close, m_at + 1);
        }
    }

    void scanQuoted()
    {
        const qsizetype end = endOfQuoted(m_text, m_at);
        // A forgotten quote makes the next string's opening one look like the end.
        const bool hasBreak = end >= 0 && m_text.hasBreak(m_at, end);
        if (end < 0
            || (hasBreak && !TextView::endsWord(m_text[end]) && !TextView::isFlowIndicator(m_text[end])))
            throw Refusal(Tr::tr("The quote that opens here is never closed."), m_line);

        const QByteArrayView quoted = m_text.slice(m_at, end);
        const bool isDouble = m_text[m_at] == '"';
        if (!hasBreak && !quoted.sliced(1).chopped(1).contains(isDouble ? '\\' : '\'')) {
            add(Kind::Quoted, end, "'x'");
            return;
        }
        QByteArray outline = isDouble ? withSafeEscapes(TextView(quoted)) : quoted.toByteArray();
        addScalar(Kind::Escaped, end, outline.insert(outline.size() - 1, Token::guard));
    }

    void scanBlockScalar()
    {
        const qsizetype afterHeader = endOfBlockHeader(m_text, m_at);
        if (!m_text.isBlankLine(afterHeader) && !m_text.isCommentLine(afterHeader))
            refuseCharacter();
        const qsizetype end = endOfBlockScalar(m_text, m_at, m_parent);
        // In "- &name |", yaml-cpp takes the anchor for a key, which the body must stand further in than.
        const bool seemsKeyed = lastKind() == Kind::Property && m_lineOfLastKey != m_line;
        const QByteArrayView scalar = m_text.slice(m_at, end);
        if (seemsKeyed)
            addScalar(Kind::BlockScalar, end,
                      withBodyIndented(TextView(scalar), std::min(m_nodeColumn, widestShift) + 1));
        else
            addScalar(Kind::BlockScalar, end, scalar);
    }

    void scanName()
    {
        const qsizetype end = m_text.endOfName(m_at);
        const bool isAlias = m_text[m_at] == '*';
        if (isAlias && end == m_at + 1)
            throw Refusal::unknownAlias(m_line);
        const bool isShortTag = m_text[m_at] == '!' && m_text[m_at + 1] != '<';
        if (isShortTag && std::ranges::any_of(m_text.slice(m_at, end), endsTag))
            refuseCharacter();
        add(isAlias ? Kind::Alias : Kind::Property, end);
    }

    void scanPlain()
    {
        const char c = m_text[m_at];
        if (c == '@' || c == '`' || c == '%' || c == '|' || c == '>')
            refuseCharacter();
        if (c == '\xEF' && m_text[m_at + 1] == '\xBB' && m_text[m_at + 2] == '\xBF') {
            throw Refusal(
                Tr::tr("This line has an invisible byte order mark, as left by joining files. Remove it."),
                m_line);
        }
        const qsizetype end = endOfPlain(m_text, m_at, m_parent, inFlow());
        if (const qsizetype braces = m_text.slice(m_at, end).indexOf("{{"); braces >= 0 && !inFlow()) {
            if (m_text.slice(m_at + braces, m_text.lineEnd(end)).contains("}}"))
                throw Refusal::goTemplate(m_text.lineNumber(m_at + braces));
        }
        addScalar(Kind::Plain, end, "x");
    }

    [[noreturn]] void refuseCharacter() const { throw Refusal::strayCharacter(m_text[m_at], m_line); }

    TextView m_text;
    Scan m_scan;
    std::vector<Token> m_openBrackets;
    qsizetype m_count = 0;
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    qsizetype m_parent = -1; ///< The column of the last key or dash.
    /// Of the first thing after this line's dashes, which may prove to be a key.
    qsizetype m_nodeColumn = -1;
    int m_line = 1;
    int m_lineOfLastKey = 0;
    int m_directiveLine = 0; ///< Until the "---" that it belongs to.
};

} // namespace

Scan scan(TextView text)
{
    return Scanner(text).run();
}

} // namespace netloom::yaml
