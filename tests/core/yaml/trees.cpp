#include "tests/core/yaml/trees.h"

namespace netloom::yaml {

namespace {

QString outlineOfNode(const Node &node)
{
    QStringList children;
    for (const Node &item : node.items())
        children.append(outlineOfNode(item));
    for (const Entry &entry : node.entries())
        children.append(entry.key + ": " + outlineOfNode(entry.value));
    if (node.isCollection())
        return (node.isMap() ? QString("{%1}") : QString("[%1]")).arg(children.join(", "));
    if (node.isScalar())
        return node.isString() ? u'<' + node.text() + u'>' : node.text();
    return node.isNull() ? QString("null") : QString("missing");
}

} // namespace

QList<Node> documentsOf(const QByteArray &text)
{
    const Result<Stream> stream = read(text);
    if (!stream)
        qFatal("%s in:\n%s", qPrintable(stream.error().toString()), text.constData());
    return stream->documents;
}

Node rootOf(const QByteArray &text)
{
    return documentsOf(text).value(0);
}

QString outlineOf(const QList<Node> &documents)
{
    QStringList outlines;
    for (const Node &document : documents)
        outlines.append(outlineOfNode(document));
    return outlines.join(" | ");
}

QString RandomTrees::text()
{
    static const QStringList pieces =
        QString(
            "a¦name¦web¦ ¦ ¦\n¦\n¦\t¦\r¦:¦: ¦#¦ #¦-¦- ¦?¦,¦[¦]¦{¦}¦{{¦&¦*¦!¦|¦>¦'¦\"¦%¦@¦`¦\\¦---¦...¦~¦null¦y¦"
            "no¦1¦0x1f¦1e3¦.¦_¦1:30¦2024-01-02¦=¦<<¦${¦${A}¦${B:=x, y}¦10.0.0.0/16¦fd00::¦é¦😀¦\u00a0¦"
            "\u2028¦\ufeff¦\x01¦\x7f¦\xc2\x85")
            .split("¦");
    QString text;
    for (qsizetype count = below(5); count > 0; --count)
        text += pieces[below(pieces.size())];
    return text;
}

Node RandomTrees::scalar()
{
    switch (below(8)) {
    case 0:
        return Node::null();
    case 1:
        return Node::bare(QString::number(below(100)));
    case 2:
        return Node::bare(text());
    case 3:
        return Node::quoted(text());
    case 4:
        return Node::string(below(2) == 0 ? QString("one\n\n  two\n") : QString("one\n# two"));
    default:
        return Node::string(text());
    }
}

Node RandomTrees::tree(int depth)
{
    return depth == 0 || below(3) == 0 ? scalar() : collection(depth);
}

Node RandomTrees::collection(int depth)
{
    const Node::Style style = below(4) == 0 ? Node::Style::Flow : Node::Style::Block;
    Node node = below(2) == 0 ? Node::sequence({}, style) : Node::map({}, style);
    for (qsizetype count = below(5); count > 0; --count) {
        const Node child = tree(depth - 1);
        node = node.isMap() ? node.with(text(), child) : node.withItems(node.items() + QList{child});
    }
    return node;
}

Path RandomTrees::pathInto(const Node &root)
{
    Path path;
    for (Node node = root; node.isCollection() && !node.isEmpty(); node = root.at(path)) {
        if (node.isMap())
            path.append(node.entries()[below(node.entries().size())].key);
        else
            path.append(below(node.items().size()));
        if (below(4) == 0)
            break;
    }
    return path;
}

} // namespace netloom::yaml
