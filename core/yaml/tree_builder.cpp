#include "core/yaml/tree_builder.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/yaml/merge.h"
#include "core/yaml/refusal.h"
#include "core/yaml/scalar_value.h"

#include <QVarLengthArray>

#include <algorithm>

namespace netloom::yaml {

namespace {

using TokenKind = Token::Kind;

Span spanOf(const Token &token)
{
    return {token.begin, token.end, token.line};
}

void checkKeysDiffer(const QList<Entry> &entries)
{
    QVarLengthArray<const Entry *, 32> sorted;
    for (const Entry &entry : entries)
        sorted.append(&entry);
    std::ranges::sort(sorted, [](const Entry *a, const Entry *b) {
        const int order = a->key.compare(b->key);
        return order == 0 ? a < b : order < 0;
    });
    const auto *twin = std::adjacent_find(sorted.cbegin(), sorted.cend(),
                                          [](const Entry *a, const Entry *b) { return a->key == b->key; });
    if (twin == sorted.cend())
        return;
    const int line = twin[1]->keySpan.line;
    throw Refusal(
        Tr::tr("The key \"%1\" is given twice, on lines %2 and %3. Remove one of them.")
            .arg(printable(twin[0]->key), QString::number(twin[0]->keySpan.line), QString::number(line)),
        line);
}

} // namespace

TreeBuilder::TreeBuilder(Source &source, const std::vector<Token> &tokens)
    : m_source(source)
    , m_text(source.text)
    , m_tokens(tokens)
{
    for (const Token &token : m_tokens) {
        if (token.kind == TokenKind::Alias
            || (token.kind == TokenKind::Property && m_text[token.begin] == '&'))
            m_source.links.append(token.begin);
    }
}

void TreeBuilder::finish()
{
    while (skip(TokenKind::DocumentEnd)) {
    }
    take(TokenKind::End, TokenKind::End);
}

void TreeBuilder::OnDocumentStart(const YAML::Mark &)
{
    // yaml-cpp starts a document at whatever is left over, without end if it cannot use it.
    const bool isSeparated = m_documentStart < 0 || skip(TokenKind::DocumentEnd);
    // A marker behind its anchor or tag belongs to the next document.
    const bool startsWithProperty = isSeparated && m_tokens[m_next].kind == TokenKind::Property;
    if (!startsWithProperty && !skip(TokenKind::DocumentStart) && !isSeparated)
        throw Refusal::badStructure(m_tokens[m_next].line);
    m_documentStart = m_tokens[m_next].begin;
    m_anchors.clear();
}

void TreeBuilder::OnNull(const YAML::Mark &, YAML::anchor_t anchor)
{
    if (m_open.empty())
        return;
    enterNode();
    add({.content = nullptr, .span = takeEmpty(anchor, false)}, anchor);
}

void TreeBuilder::OnAlias(const YAML::Mark &, YAML::anchor_t anchor)
{
    enterNode();
    const Token &token = take(TokenKind::Alias, TokenKind::Alias);
    const Node target = m_anchors.value(anchor);
    if (target.isMissing())
        throw Refusal(Tr::tr("This alias is inside the value that it stands for."), token.line);

    if (!awaitsKey()) {
        Node::Data data = target.data();
        data.span = spanOf(token);
        add(std::move(data), YAML::NullAnchor);
    } else if (target.isScalar()) {
        addKey(target.text(), false);
    } else {
        throw Refusal::complexKey(token.line);
    }
}

void TreeBuilder::OnScalar(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                           const std::string &value)
{
    enterNode();
    const bool isOnlyTag = value.empty() && peekContent().kind != TokenKind::BlockScalar;
    Node::Data data{.content = QString()};
    if (isOnlyTag) {
        data.span = takeEmpty(anchor, tag != "?");
    } else {
        const Token &token = take(TokenKind::Plain, TokenKind::BlockScalar);
        data = scalarData(m_text, token, value);
        data.span = spanOf(token);
    }

    if (!awaitsKey()) {
        applyTag(data, tag);
        add(std::move(data), anchor);
        return;
    }
    const QString key = std::get<QString>(data.content);
    addKey(key, key == u"<<" && (tag == "?" || tag == "tag:yaml.org,2002:merge"));
    if (anchor != YAML::NullAnchor) {
        applyTag(data, tag);
        m_anchors.insert(anchor, Node(std::move(data)));
    }
}

void TreeBuilder::OnSequenceStart(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                                  YAML::EmitterStyle::value style)
{
    open({.content = QList<Node>()}, tag, anchor, style);
}

void TreeBuilder::OnMapStart(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value style)
{
    open({.content = QList<Entry>()}, tag, anchor, style);
}

const Token &TreeBuilder::peekContent() const
{
    size_t index = m_next;
    while (m_tokens[index].kind == TokenKind::Property)
        ++index;
    return m_tokens[index];
}

bool TreeBuilder::skip(Token::Kind kind)
{
    const Token &token = peekContent();
    if (token.kind == kind)
        m_next = &token - m_tokens.data() + 1;
    return token.kind == kind;
}

const Token &TreeBuilder::take(Token::Kind first, Token::Kind last)
{
    const Token &token = peekContent();
    if (token.kind < first || token.kind > last)
        throw Refusal::badStructure(token.line);
    skip(token.kind);
    return token;
}

/// A value that is left out stands after its colon or dash, and after its anchor and tag.
Span TreeBuilder::takeEmpty(YAML::anchor_t anchor, bool hasTag)
{
    if (awaitsKey())
        throw Refusal::complexKey(peekContent().line);
    if (m_next == 0)
        return {0, 0, 1};
    const bool isFlowItem = !m_open.empty() && m_open.back().hasBrackets && !m_open.back().awaitsValue;
    if (isFlowItem)
        throw Refusal(Tr::tr("This list has an empty place between its commas."), lastToken().line);
    // Any further ones belong to the next key.
    for (int own = (anchor == YAML::NullAnchor ? 0 : 1) + (hasTag ? 1 : 0);
         own > 0 && m_tokens[m_next].kind == TokenKind::Property; --own)
        ++m_next;
    return {lastToken().end, lastToken().end, lastToken().line};
}

bool TreeBuilder::awaitsKey() const
{
    return !m_open.empty() && std::holds_alternative<QList<Entry>>(m_open.back().data.content)
           && !m_open.back().awaitsValue;
}

/// Passes the colon or dash before a node.
void TreeBuilder::enterNode()
{
    if (m_open.empty() || awaitsKey())
        return;
    OpenCollection &parent = m_open.back();
    const bool found = (parent.awaitsValue || !parent.hasBrackets)
                       && skip(parent.awaitsValue ? TokenKind::Colon : TokenKind::Dash);
    if (!found && !parent.hasBrackets)
        throw Refusal::badStructure(lastToken().line);
    parent.indicatorLine = lastToken().line;
}

/// If a comment follows, yaml-cpp takes a key that lacks its colon for the value of the key above.
void TreeBuilder::checkIndented(const Node &value, const OpenCollection &parent) const
{
    const Span span = value.span();
    if (parent.data.style != Node::Style::Block || span.line == parent.indicatorLine)
        return;
    const char first = m_text[span.begin];
    const bool couldBeKey =
        first == '*' || (value.style() != Node::Style::Block && first != '|' && first != '>');
    if (couldBeKey
        && m_text.indentation(m_text.lineStart(span.begin)) <= m_text.column(parent.data.span.begin))
        throw Refusal::badStructure(span.line);
}

void TreeBuilder::open(Node::Data data, const std::string &tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style)
{
    enterNode();
    const Token &first = peekContent();
    if (awaitsKey() || first.kind == TokenKind::Colon)
        throw Refusal::complexKey(first.line);
    const bool isFlow = style == YAML::EmitterStyle::Flow;
    data.style = isFlow ? Node::Style::Flow : Node::Style::Block;
    data.span = spanOf(first);
    applyTag(data, tag);
    m_open.push_back(
        {.data = std::move(data), .anchor = anchor, .hasBrackets = isFlow && skip(TokenKind::Open)});
}

void TreeBuilder::close()
{
    OpenCollection collection = std::move(m_open.back());
    m_open.pop_back();
    Node::Data &data = collection.data;
    data.span.end = (collection.hasBrackets ? take(TokenKind::Close, TokenKind::Close) : lastToken()).end;
    if (auto *entries = std::get_if<QList<Entry>>(&data.content)) {
        checkKeysDiffer(*entries);
        if (collection.mergePosition >= 0) {
            const Entry &merge = entries->at(collection.mergePosition);
            if (!isMergeable(merge.value))
                throw Refusal(Tr::tr("The merge key \"<<\" needs a map or a list of maps."),
                              merge.keySpan.line);
            m_source.unmergedEntries.insert(data.span.begin, *entries);
            *entries = merged(*entries, collection.mergePosition);
        }
    }
    add(std::move(data), collection.anchor);
}

/// Makes a key of the last token, with the anchor and tag before it on its line.
void TreeBuilder::addKey(const QString &key, bool isMerge)
{
    Span span = spanOf(lastToken());
    for (size_t i = m_next - 1; i > 0 && m_tokens[i - 1].kind == TokenKind::Property
                                && m_text.skipSpaces(m_tokens[i - 1].end) == span.begin;
         --i)
        span.begin = m_tokens[i - 1].begin;

    OpenCollection &map = m_open.back();
    auto &entries = std::get<QList<Entry>>(map.data.content);
    if (entries.isEmpty() && !map.hasBrackets)
        map.data.span.begin = span.begin;
    if (isMerge)
        map.mergePosition = entries.size();
    entries.append({key, {}, span});
    map.awaitsValue = true;
}

void TreeBuilder::add(Node::Data data, YAML::anchor_t anchor)
{
    data.origin = m_source.origin;
    Node node(std::move(data));
    if (anchor != YAML::NullAnchor)
        m_anchors.insert(anchor, node);
    if (m_open.empty()) {
        if (!node.isNull() && node.span().end > node.span().begin) {
            m_source.documents.append(node);
            m_source.documentStarts.append(m_documentStart);
        }
        return;
    }
    OpenCollection &parent = m_open.back();
    checkIndented(node, parent);
    if (std::exchange(parent.awaitsValue, false))
        std::get<QList<Entry>>(parent.data.content).last().value = std::move(node);
    else
        std::get<QList<Node>>(parent.data.content).append(std::move(node));
}

} // namespace netloom::yaml
