#include "core/yaml/census_taker.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/yaml/reader.h"
#include "core/yaml/refusal.h"

#include <algorithm>
#include <utility>

namespace netloom::yaml {

namespace {

/// Long text counts as several values, or aliases of it could fill the memory when written.
constexpr qsizetype bytesPerValue = 64;

/// Valid YAML has fewer. Tokens take memory even if they make no sense.
constexpr qsizetype mostTokensPerValue = 8;

class CensusTaker
{
public:
    explicit CensusTaker(TextView text)
        : m_text(text)
    {}

    Census run(const std::vector<Token> &tokens)
    {
        for (const Token &token : tokens) {
            m_previous = std::exchange(m_token, token);
            if (token.kind >= Kind::DocumentStart)
                endDocument();
            else
                takeContent();
        }
        m_census.values = std::max<qsizetype>(m_census.values, std::ssize(tokens) / mostTokensPerValue);
        return m_census;
    }

private:
    using Kind = Token::Kind;

    /// The column of a collection in flow style.
    static constexpr qsizetype noColumn = -1;

    struct Collection
    {
        bool isMap = false;
        qsizetype column = noColumn;
        int line = 0;
        qsizetype children = 0;
        bool isPair = false; ///< As in "[key: value]".
        QByteArrayView lastKey;
        Census::ListedMaps maps;
    };

    /// What an anchor's node comes to with its aliases written out.
    struct Extent
    {
        qsizetype values = 1;
        qsizetype depth = 0;
    };

    /// An anchor whose node has not ended yet.
    struct OpenAnchor
    {
        qsizetype index = 0; ///< Among the extents.
        int line = 0;
        qsizetype level = 0;
        qsizetype valuesBefore = 0;
        qsizetype deepestLevel = 0;
    };

    qsizetype level() const { return std::ssize(m_open); }
    bool inFlow() const { return !m_open.empty() && m_open.back().column == noColumn; }
    QByteArrayView name() const { return m_text.slice(m_token.begin + 1, m_token.end); }

    void endDocument()
    {
        while (!m_open.empty())
            close();
        closeAnchors();
        m_anchorIndices.clear();
    }

    void takeContent()
    {
        const bool startsDocument = m_previous.kind >= Kind::DocumentStart;
        if (startsDocument) {
            ++m_census.documents;
            ++m_census.values;
        }
        if (inFlow())
            passComma();
        else if (startsDocument || m_previous.kind == Kind::Dash || m_previous.line != m_token.line)
            m_nodeStart = m_token.begin;

        switch (m_token.kind) {
        case Kind::Dash:
            return startBlockChild(false, m_text.column(m_token.begin));
        case Kind::Colon:
            return takeColon();
        case Kind::Open:
            return open({.isMap = m_text[m_token.begin] == '{'});
        case Kind::Close:
            return close();
        case Kind::Property:
            return takeProperty();
        case Kind::Alias:
            return takeAlias();
        default:
            return takeScalar();
        }
    }

    /// Commas are no tokens.
    void passComma()
    {
        const bool isClosing = m_token.kind == Kind::Close;
        const bool startsChild =
            m_previous.kind == Kind::Open || m_text[m_text.skipToToken(m_previous.end)] == ',';
        while (m_open.back().isPair && (startsChild || isClosing))
            close();
        if (startsChild && !isClosing)
            startChild();
    }

    void takeColon()
    {
        if (!inFlow()) {
            startBlockChild(true, m_text.column(m_nodeStart));
        } else if (!m_open.back().isMap) {
            open({.isMap = true, .isPair = true});
            ++m_census.values;
        }
        const int quotes = m_previous.kind == Kind::Quoted ? 1 : 0;
        m_open.back().lastKey = m_text.slice(m_previous.begin + quotes, m_previous.end - quotes);
    }

    void startBlockChild(bool isMap, qsizetype column)
    {
        // A key's dashes may stand in its own column.
        const auto hasEnded = [&](const Collection &block) {
            return block.column > column || (block.column == column && isMap && !block.isMap);
        };
        while (!m_open.empty() && hasEnded(m_open.back()))
            close();
        if (m_open.empty() || m_open.back().column != column || m_open.back().isMap != isMap)
            open({.isMap = isMap, .column = column});
        startChild();
    }

    void startChild()
    {
        closeAnchors();
        ++m_open.back().children;
        ++m_census.values;
    }

    void open(const Collection &collection)
    {
        m_open.emplace_back(collection).line = m_token.line;
        reach(level());
    }

    void close()
    {
        closeAnchors();
        const Collection closed = m_open.back();
        m_open.pop_back();
        if (m_open.empty())
            return;
        Collection &parent = m_open.back();
        if (closed.isMap && !parent.isMap)
            addTo(parent.maps, {1, closed.children, closed.line});
        else if (closed.maps.count > 0)
            addTo(m_census.listedMaps[parent.lastKey.toByteArray()], closed.maps);
    }

    static void addTo(Census::ListedMaps &sum, const Census::ListedMaps &more)
    {
        const qsizetype count = sum.count + more.count;
        if (more.mostKeys > sum.mostKeys)
            sum = more;
        sum.count = count;
    }

    void reach(qsizetype depth)
    {
        if (depth > limits::depth)
            throw Refusal::tooDeep(m_token.line);
        m_census.depth = std::max(m_census.depth, depth);
        if (!m_openAnchors.empty())
            m_openAnchors.back().deepestLevel = std::max(m_openAnchors.back().deepestLevel, depth);
    }

    void takeProperty()
    {
        if (m_text[m_token.begin] != '&')
            return;
        m_anchorIndices.insert(name(), m_extents.size());
        m_openAnchors.push_back({m_extents.size(), m_token.line, level(), m_census.values, level()});
        m_extents.emplace_back();
    }

    void takeScalar()
    {
        m_census.values += (m_token.end - m_token.begin) / bytesPerValue;
        // An anchor on the line of a key is the key's, and not its map's.
        if (!m_openAnchors.empty() && m_openAnchors.back().line == m_token.line
            && m_openAnchors.back().level == level())
            closeAnchor();
    }

    void takeAlias()
    {
        const Extent extent = m_extents.value(m_anchorIndices.value(name(), -1));
        m_aliasedValues += extent.values;
        if (m_aliasedValues > limits::aliasedValues) {
            throw Refusal(Tr::tr("The aliases in this file stand for more than %1 values.")
                              .arg(groupedNumber(limits::aliasedValues)),
                          m_token.line);
        }
        m_census.values += extent.values - 1;
        reach(level() + extent.depth);
    }

    /// Ends those of the innermost collection's last child.
    void closeAnchors()
    {
        while (!m_openAnchors.empty() && m_openAnchors.back().level >= level())
            closeAnchor();
    }

    void closeAnchor()
    {
        const OpenAnchor anchor = m_openAnchors.back();
        m_openAnchors.pop_back();
        m_extents[anchor.index] = {1 + m_census.values - anchor.valuesBefore,
                                   anchor.deepestLevel - anchor.level};
        reach(anchor.deepestLevel);
    }

    TextView m_text;
    Census m_census;
    Token m_previous;
    Token m_token;
    qsizetype m_nodeStart = 0; ///< The first thing after this line's dashes, which may prove to be a key.
    std::vector<Collection> m_open;
    std::vector<OpenAnchor> m_openAnchors;
    QHash<QByteArrayView, qsizetype> m_anchorIndices;
    QList<Extent> m_extents;
    qsizetype m_aliasedValues = 0;
};

} // namespace

Census takeCensus(TextView text, const std::vector<Token> &tokens)
{
    return CensusTaker(text).run(tokens);
}

} // namespace netloom::yaml
