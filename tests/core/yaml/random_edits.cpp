#include "tests/core/yaml/random_edits.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

Path parentOf(const Path &path)
{
    return path.first(path.size() - 1);
}

/// Unlike Node::withAt, leaves an emptied collection in place.
Node without(const Node &root, const Path &path)
{
    return root.withAt(parentOf(path), root.at(parentOf(path)).withAt({path.last()}, {}));
}

Node withInserted(RandomTrees &random, const Node &collection, const Node &child)
{
    if (collection.isSequence()) {
        QList<Node> items = collection.items();
        items.insert(random.below(items.size() + 1), child);
        return collection.withItems(items);
    }
    QList<Entry> entries = collection.entries();
    if (const QString key = random.text(); collection[key].isMissing())
        entries.insert(random.below(entries.size() + 1), {key, child});
    return collection.withEntries(entries);
}

Range linesAround(TextView text, Span span)
{
    return {text.lineStart(span.begin), text.nextLine(span.end)};
}

/// The lines of a child from its key or dash on, and the comments and blank lines that touch them.
Range linesWithSurroundings(TextView text, Span span)
{
    const auto isFiller = [&](qsizetype line) { return text.isBlankLine(line) || text.isCommentLine(line); };
    Range lines = linesAround(text, span);
    while (lines.begin > 0 && isFiller(text.previousLine(lines.begin)))
        lines.begin = text.previousLine(lines.begin);
    while (lines.end < text.size() && isFiller(lines.end))
        lines.end = text.nextLine(lines.end);
    return lines;
}

/// The first flow collection on the way, which an edit may rearrange, or else the whole path.
Path upToFlow(const Node &root, Path path)
{
    for (qsizetype length = 0; length < path.size(); ++length) {
        if (root.at(path.first(length)).style() == Node::Style::Flow)
            return path.first(length);
    }
    return path;
}

Span spanWithKey(const Node &root, const Path &path)
{
    Span span = root.at(path).span();
    if (const auto *key = path.isEmpty() ? nullptr : std::get_if<QString>(&path.last())) {
        const Node parent = root.at(parentOf(path));
        span.begin = std::ranges::find(parent.entries(), *key, &Entry::key)->keySpan.begin;
    }
    return span;
}

} // namespace

RandomEdit randomLocalEdit(RandomTrees &random, const Stream &stream)
{
    const TextView text(stream.bytes);
    RandomEdit edit{stream.documents};
    Node &root = edit.documents[random.below(edit.documents.size())];
    const Path path = random.pathInto(root);
    const Node target = root.at(path);
    Span span = spanWithKey(root, upToFlow(root, path));
    edit.lines = linesWithSurroundings(text, span);

    if (!path.isEmpty() && random.below(3) == 0) {
        // An only child leaves "{}" or "[]" by its parent's key, and a first child hands its parent's dash to
        // the next.
        const Node parent = root.at(parentOf(path));
        if (parent.items().size() + parent.entries().size() == 1)
            span = spanWithKey(root, upToFlow(root, parentOf(path)));
        edit.lines = linesWithSurroundings(text, span);
        if (text.lineStart(parent.span().begin) == text.lineStart(span.begin))
            edit.lines.end = text.nextLine(edit.lines.end);
        root = without(root, path);
    } else if (target.isCollection()) {
        root = root.withAt(path, withInserted(random, target, random.tree(2)));
    } else if (random.below(2) == 0) {
        edit.lines = linesAround(text, span);
        root = root.withAt(path, Node::string("changed"));
    } else {
        root = root.withAt(path, random.tree(2));
    }
    return edit;
}

QList<Node> randomEdit(RandomTrees &random, QList<Node> documents)
{
    if (documents.isEmpty())
        return {random.collection(2)};
    const qsizetype index = random.below(documents.size());
    const Path path = random.pathInto(documents[index]);
    const Node picked = documents[index].at(path);
    const qsizetype action = random.below(10);
    if (action == 0) {
        documents.removeAt(index);
    } else if (action == 1) {
        documents.move(index, random.below(documents.size()));
    } else if (action == 2) {
        documents.insert(random.below(documents.size() + 1),
                         picked.isCollection() ? picked : random.collection(2));
    } else if (action == 3) {
        documents[index] = documents[index].detached();
    } else if (action <= 5 && !path.isEmpty()) {
        documents[index] = documents[index].withAt(path, random.tree(2));
    } else if (!path.isEmpty()) {
        if (action <= 8)
            documents[index] = without(documents[index], path);
        Node &root = documents[random.below(documents.size())];
        const Path beside = random.pathInto(root);
        if (action > 6 && !beside.isEmpty())
            root = root.withAt(parentOf(beside), withInserted(random, root.at(parentOf(beside)), picked));
    }
    return documents;
}

bool differsOnlyIn(const QByteArray &before, const QByteArray &after, Range lines)
{
    // A file without a final line break loses the one before a last line that goes.
    const QByteArray start = before.first(lines.begin);
    return (after.startsWith(start) || after == start.trimmed()) && after.endsWith(before.sliced(lines.end));
}

} // namespace netloom::yaml
