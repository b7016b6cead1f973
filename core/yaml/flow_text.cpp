#include "core/yaml/flow_text.h"

#include "core/yaml/node_data.h"

#include <QByteArrayList>

#include <algorithm>

namespace netloom::yaml {

bool holdsBarePlaceholder(const Node &node)
{
    return isBarePlaceholder(node) || std::ranges::any_of(node.items(), holdsBarePlaceholder)
           || std::ranges::any_of(node.entries(), holdsBarePlaceholder, &Entry::value);
}

bool isWrittenAsBlock(const Node &node)
{
    // Between brackets, a placeholder's braces are a syntax error until it is substituted.
    return node.isCollection() && !node.isEmpty()
           && (node.style() != Node::Style::Flow || holdsBarePlaceholder(node));
}

QByteArray flowText(const Node &node, const FlowFormat &format, const QByteArray &margin)
{
    if (!node.isCollection())
        return spell(node, node.style(), format.context).head;

    const QByteArray inner = margin + format.indent;
    QByteArrayList children;
    for (const Node &item : node.items())
        children.append(tagPrefix(item) + flowText(item, format, inner));
    for (const Entry &entry : node.entries()) {
        children.append(spellKey(entry.key, format.context) + ':' + format.space + tagPrefix(entry.value)
                        + flowText(entry.value, format, inner));
    }
    const QByteArray content = format.indent.isEmpty() || children.isEmpty()
                                   ? children.join(',' + format.space)
                                   : '\n' + inner + children.join(",\n" + inner) + '\n' + margin;
    return node.isMap() ? '{' + content + '}' : '[' + content + ']';
}

QByteArray tagPrefix(const Node &node)
{
    const QByteArray &tag = node.data().tag;
    return tag.isEmpty() ? tag : tag + ' ';
}

} // namespace netloom::yaml
