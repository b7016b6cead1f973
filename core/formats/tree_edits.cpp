#include "core/formats/tree_edits.h"

namespace netloom::formats {
namespace {

using yaml::Node;

Node mapWithChanges(Node result, const Node &before, const Node &after)
{
    for (const yaml::Entry &entry : after.entries()) {
        if (before[entry.key] != entry.value)
            result = result.with(entry.key, withChanges(result[entry.key], before[entry.key], entry.value));
    }
    for (const yaml::Entry &entry : before.entries()) {
        if (after[entry.key].isMissing())
            result = result.with(entry.key, withChanges(result[entry.key], entry.value, {}));
    }
    return result.isEmpty() && after.isMissing() ? Node() : result;
}

Node sequenceWithChanges(const Node &original, const QList<Node> &before, const QList<Node> &after)
{
    // What stays is found by its content. What is left over on both sides is taken to be edited, in order.
    QList<qsizetype> origins;
    QList<bool> isUsed(before.size(), false);
    for (const Node &item : after) {
        qsizetype origin = before.indexOf(item);
        while (origin >= 0 && isUsed[origin])
            origin = before.indexOf(item, origin + 1);
        if (origin >= 0)
            isUsed[origin] = true;
        origins << origin;
    }

    QList<Node> items;
    const bool restIsEdited = before.size() == after.size();
    for (qsizetype i = 0; i < after.size(); ++i) {
        const qsizetype origin = origins[i] < 0 && restIsEdited ? isUsed.indexOf(false) : origins[i];
        if (origin >= 0)
            isUsed[origin] = true;
        items << (origin < 0 ? after[i] : withChanges(original.items()[origin], before[origin], after[i]));
    }
    return original.withItems(items);
}

} // namespace

Node withChanges(const Node &original, const Node &before, const Node &after)
{
    if (before == after)
        return original;
    const auto isMapOrMissing = [](const Node &node) { return node.isMap() || node.isMissing(); };
    if (isMapOrMissing(before) && isMapOrMissing(after) && (original.isMap() || before.isMap()))
        return mapWithChanges(original, before, after);
    if (original.isSequence() && after.isSequence() && original.items().size() == before.items().size())
        return sequenceWithChanges(original, before.items(), after.items());
    return after;
}

Node withAdditions(const Node &base, const Node &extra)
{
    if (base.isMissing())
        return extra;
    if (base.isSequence() && extra.isSequence()) {
        QList<Node> items = base.items();
        items.resize(std::max(items.size(), extra.items().size()));
        for (qsizetype i = 0; i < extra.items().size(); ++i)
            items[i] = withAdditions(items[i], extra.items()[i]);
        return base.withItems(items);
    }
    Node result = base;
    if (base.isMap()) {
        for (const yaml::Entry &entry : extra.entries())
            result = result.with(entry.key, withAdditions(base[entry.key], entry.value));
    }
    return result;
}

Node without(const Node &node, const yaml::Path &path)
{
    for (qsizetype depth = 0; depth < path.size(); ++depth) {
        if (std::holds_alternative<qsizetype>(path[depth]) && node.at(path.first(depth)).items().size() > 1)
            return node;
    }
    return node.at(path).isMissing() ? node : node.withAt(path, {});
}

Node withTextsReplaced(const Node &node, const std::function<QString(const QString &)> &replace)
{
    if (node.isSequence()) {
        QList<Node> items = node.items();
        for (Node &item : items)
            item = withTextsReplaced(item, replace);
        return node.withItems(items);
    }
    if (node.isMap()) {
        QList<yaml::Entry> entries = node.entries();
        for (yaml::Entry &entry : entries)
            entry.value = withTextsReplaced(entry.value, replace);
        return node.withEntries(entries);
    }
    const QString text = replace(node.text());
    if (text == node.text())
        return node;
    return node.style() == Node::Style::Plain ? Node::bare(text) : Node::string(text);
}

QList<int> itemLines(const Node &sequence)
{
    QList<int> lines;
    for (const Node &item : sequence.items())
        lines << item.span().line;
    return lines;
}

} // namespace netloom::formats
