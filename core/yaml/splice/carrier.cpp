#include "core/yaml/splice/carrier.h"

#include "core/yaml/node_data.h"
#include "core/yaml/splice/entry_matching.h"
#include "core/yaml/splice/item_matching.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// By identity, and at any depth.
bool encloses(const Node &outer, const Node &inner)
{
    const auto enclosesInner = [&](const Node &child) { return encloses(child, inner); };
    return &outer.data() == &inner.data() || std::ranges::any_of(outer.items(), enclosesInner)
           || std::ranges::any_of(outer.entries(), enclosesInner, &Entry::value);
}

} // namespace

Carrier::Carrier(const Original &original, Output &output)
    : m_original(original)
    , m_text(original.text())
    , m_output(output)
{}

void Carrier::startDocument(Range old)
{
    m_document = old;
    m_anchors.clear();
    m_carriedAnchors.clear();
}

bool Carrier::canKeep(const Node &old, const Node &wanted) const
{
    if (!m_original.hasLinks(old))
        return old == wanted;
    const auto isAlias = [this](const Node &node) { return m_original.isAlias(node); };
    const bool hasOnlyAliases =
        isAlias(old) || (old.isSequence() && std::ranges::all_of(old.items(), isAlias));
    return hasOnlyAliases && withCurrentAliases(old) == wanted;
}

bool Carrier::canEdit(const Node &old, const Node &wanted) const
{
    return (m_original.isBlock(old) || m_original.hasBrackets(old)) && old.type() == wanted.type()
           && old.data().tag == wanted.data().tag && !old.isEmpty() && !wanted.isEmpty();
}

QList<Match> Carrier::matchChildren(const Node &old, const Node &wanted) const
{
    if (wanted.isSequence())
        return matchItems(m_original, old.items(), wanted.items());
    if (!m_original.hasMergeKey(old))
        return matchEntries(m_original, old, wanted, {});
    const Node merged = Node::map(m_original.writtenEntries(old))[u"<<"];
    // An anchor within this very map has not been carried yet.
    const bool awaitsAnchor =
        m_original.isAlias(merged) && old == wanted
        && m_text.slice(old.span().begin, merged.span().begin).contains('&' + nameAt(merged.span().begin));
    const Node current = awaitsAnchor ? merged : withCurrentAliases(merged);
    // A map that was moved into what it merges would become a cycle.
    return matchEntries(m_original, old, wanted, encloses(current, wanted) ? Node() : current);
}

void Carrier::carryKey(const Child &old, const Match &match, Context context)
{
    const QString &key = match.key;
    const char first = old.keyEnd > old.begin ? m_text[old.begin] : '\0';
    const bool isStaleAlias = first == '*' && m_anchors.value(nameAt(old.begin)).text() != key;
    // A brace in a new value would close the placeholder that a plain key leaves open.
    const bool mayRunOn = hasOpenPlaceholder(key)
                          && m_text.slice(old.begin, old.keyEnd).endsWith(key.toUtf8())
                          && !canKeep(old.value, match.value);
    if (key != old.key || isStaleAlias || mayRunOn) {
        m_output.write(spellKey(key, context));
        m_output.copy({old.keyEnd, old.afterIndicator});
        return;
    }
    if (first == '&')
        m_anchors.insert(nameAt(old.begin), Node::string(key));
    m_output.copy({old.begin, old.afterIndicator});
}

qsizetype Carrier::carryProperties(const Child &old, const Node &wanted, bool keepsTag, qsizetype shift)
{
    m_wroteProperties = false;
    qsizetype end = old.afterIndicator;
    for (qsizetype at = m_text.skipToToken(end); at < old.value.span().begin; at = m_text.skipToToken(end)) {
        const Range withSpace{end, m_text.endOfName(at)};
        end = withSpace.end;
        const bool isAnchor = m_text[at] == '&';
        if (isAnchor ? wouldRepeat(at) : !keepsTag)
            continue;
        if (isAnchor) {
            m_carriedAnchors.insert(at);
            m_anchors.insert(nameAt(at), wanted);
        }
        m_output.copy(withSpace, shift);
        m_wroteProperties = true;
    }
    return end;
}

QByteArray Carrier::nameAt(qsizetype position) const
{
    return m_text.slice(position + 1, m_text.endOfName(position)).toByteArray();
}

/// Some parsers refuse to see a name twice, so a copy or a node from another document may lose its anchor.
bool Carrier::wouldRepeat(qsizetype anchor) const
{
    if (anchor >= m_document.begin && anchor < m_document.end)
        return m_carriedAnchors.contains(anchor);
    const QByteArray name = nameAt(anchor);
    return m_anchors.contains(name) || m_text.slice(m_document).contains('&' + name);
}

/// What an alias, or a list with aliases, would stand for here. Missing if an anchor is not defined.
Node Carrier::withCurrentAliases(const Node &old) const
{
    if (m_original.isAlias(old))
        return m_anchors.value(nameAt(old.span().begin));
    if (!old.isSequence())
        return old;
    QList<Node> items;
    for (const Node &item : old.items())
        items.append(withCurrentAliases(item));
    return std::ranges::any_of(items, &Node::isMissing) ? Node() : old.withItems(items);
}

} // namespace netloom::yaml
