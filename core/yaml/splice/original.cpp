#include "core/yaml/splice/original.h"

#include "core/yaml/node_data.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// The last of `nodes` that starts at or before `position`, or -1.
template<typename List, typename Projection>
qsizetype indexAround(const List &nodes, qsizetype position, Projection nodeOf)
{
    const auto startOf = [&](const auto &element) { return std::invoke(nodeOf, element).span().begin; };
    return std::ranges::upper_bound(nodes, position, {}, startOf) - nodes.begin() - 1;
}

} // namespace

Original::Original(const Source &source)
    : m_source(source)
    , m_text(source.text)
    , m_lineBreak(text().slice(text().lineEnd(0), text().nextLine(0)).toByteArray())
{
    if (m_lineBreak.isEmpty())
        m_lineBreak = "\n";
    if (!m_text.isEmpty() && !TextView::endsLine(m_text.back()))
        m_text += m_lineBreak;
}

bool Original::owns(const Node &node) const
{
    return node.span().isValid() && node.data().origin == m_source.origin;
}

std::optional<Place> Original::locate(const Node &node) const
{
    if (!owns(node))
        return {};
    const Span span = node.span();
    Place place{.index = indexAround(documents(), span.begin, std::identity())};
    place.node = documents().value(place.index);
    while (place.node.span() != span) {
        const Node parent = place.node;
        if (!parent.isCollection() || isAlias(parent))
            return {};
        const qsizetype index = parent.isMap()
                                    ? indexAround(writtenEntries(parent), span.begin, &Entry::value)
                                    : indexAround(parent.items(), span.begin, std::identity());
        if (index < 0)
            return {};
        place = {valueAt(parent, index), parent, index};
    }
    return place;
}

bool Original::isAlias(const Node &node) const
{
    // A map may start with an alias as its key.
    const Span span = node.span();
    return text()[span.begin] == '*' && text().endOfName(span.begin) == span.end;
}

bool Original::isBlock(const Node &node) const
{
    return node.style() == Node::Style::Block && !isAlias(node);
}

bool Original::isBlockScalar(const Node &node) const
{
    return (node.style() == Node::Style::Literal || node.style() == Node::Style::Folded) && !isAlias(node);
}

bool Original::hasBrackets(const Node &node) const
{
    return node.isCollection() && text()[node.span().begin] == (node.isMap() ? '{' : '[');
}

bool Original::hasLinks(const Node &node) const
{
    const auto next = std::ranges::lower_bound(m_source.links, node.span().begin);
    return next != m_source.links.end() && *next < node.span().end;
}

bool Original::hasMergeKey(const Node &map) const
{
    return map.isMap() && m_source.unmergedEntries.contains(map.span().begin);
}

const QList<Entry> &Original::writtenEntries(const Node &map) const
{
    return hasMergeKey(map) ? *m_source.unmergedEntries.constFind(map.span().begin) : map.entries();
}

qsizetype Original::childCount(const Node &collection) const
{
    return collection.isMap() ? writtenEntries(collection).size() : collection.items().size();
}

Child Original::child(const Node &block, qsizetype index) const
{
    const qsizetype column = text().column(block.span().begin);
    Child child;
    if (block.isMap()) {
        child = entryChild(writtenEntries(block)[index]);
    } else {
        const qsizetype dash =
            index == 0 ? block.span().begin : text().skipToToken(block.items()[index - 1].span().end);
        child = {.value = block.items()[index], .begin = dash, .keyEnd = dash, .afterIndicator = dash + 1};
    }
    child.end = endOfLines(child.value, column);

    const qsizetype line = text().lineStart(child.begin);
    const bool followsDash = text().skipSpaces(line) != child.begin;
    child.head = commentsAbove(line, index == 0 ? 0 : endOfLines(valueAt(block, index - 1), column));
    if (followsDash || (index == 0 && opensDocument(child.head)))
        child.head = line;
    return child;
}

QList<Child> Original::children(const Node &block) const
{
    QList<Child> children;
    for (qsizetype i = 0, count = childCount(block); i < count; ++i)
        children.append(child(block, i));
    return children;
}

Child Original::flowChild(const Node &flow, qsizetype index, qsizetype from) const
{
    if (flow.isMap())
        return entryChild(writtenEntries(flow)[index]);
    const qsizetype begin = text().skipToToken(from);
    return {.value = flow.items()[index], .begin = begin, .keyEnd = begin, .afterIndicator = begin};
}

Child Original::innermostLast(const Child &outer) const
{
    Child last = outer;
    while (isBlock(last.value))
        last = child(last.value, childCount(last.value) - 1);
    return last;
}

DocumentPart Original::document(qsizetype index) const
{
    const qsizetype start = m_source.documentStarts[index];
    const qsizetype line = text().lineStart(start);
    const qsizetype limit = index == 0 ? 0 : endOfLines(documents()[index - 1], 0);
    const qsizetype comments = commentsAbove(line, limit);

    DocumentPart part;
    part.begin = opensFile(comments) ? line : comments;
    part.root = {{}, documents()[index], part.begin, start, start, start, endOfLines(documents()[index], 0)};

    qsizetype marker = line;
    while (index > 0 && marker > limit && !text().isMarkerLine(marker) && !text().isMarkerLine(marker, '.'))
        marker = text().previousLine(marker);
    if (text().isMarkerLine(marker)) {
        part.marker = marker;
        part.begin = openingAbove(marker, limit);
        part.root.head = marker == line ? line : text().nextLine(marker);
    }
    return part;
}

const Node &Original::valueAt(const Node &collection, qsizetype index) const
{
    return collection.isMap() ? writtenEntries(collection)[index].value : collection.items()[index];
}

Child Original::entryChild(const Entry &entry) const
{
    const qsizetype colon = text().skipToToken(entry.keySpan.end);
    return {.key = entry.key,
            .value = entry.value,
            .begin = entry.keySpan.begin,
            .keyEnd = entry.keySpan.end,
            .afterIndicator = text()[colon] == ':' ? colon + 1 : entry.keySpan.end};
}

/// After the value's last line and the comments right below it that stand further in than `column`.
qsizetype Original::endOfLines(const Node &value, qsizetype column) const
{
    qsizetype line = text().nextLine(value.span().end);
    while (text().isCommentLine(line) && text().indentation(line) > column)
        line = text().nextLine(line);
    return line;
}

qsizetype Original::commentsAbove(qsizetype line, qsizetype limit) const
{
    while (line > limit && text().isCommentLine(text().previousLine(line)))
        line = text().previousLine(line);
    return line;
}

/// Directives belong to the marker below them. Comments do if they are set apart from the document above.
qsizetype Original::openingAbove(qsizetype marker, qsizetype limit) const
{
    qsizetype opening = marker;
    for (qsizetype line = marker; line > limit && !text().isMarkerLine(text().previousLine(line));) {
        line = text().previousLine(line);
        if (text()[line] == '%')
            opening = line;
    }
    const qsizetype comments = commentsAbove(opening, limit);
    return blanksAbove(comments) < comments && !opensDocument(comments) ? comments : opening;
}

qsizetype Original::blanksAbove(qsizetype line) const
{
    while (line > 0 && text().isBlankLine(text().previousLine(line)))
        line = text().previousLine(line);
    return line;
}

bool Original::opensDocument(qsizetype line) const
{
    line = blanksAbove(line);
    return line == 0 || text().isMarkerLine(text().previousLine(line));
}

bool Original::opensFile(qsizetype line) const
{
    line = blanksAbove(line);
    return line == 0 || (opensDocument(line) && blanksAbove(text().previousLine(line)) == 0);
}

} // namespace netloom::yaml
