#include "core/yaml/splice/flow_layout.h"

#include "core/yaml/scalar_syntax.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

Range trailAfter(TextView text, qsizetype at)
{
    return text.isBlankLine(at) ? Range{at, text.lineEnd(at)} : text.commentAfter(at);
}

} // namespace

FlowLayout::FlowLayout(const Original &original, const Node &collection)
{
    const TextView text = original.text();
    opening = {collection.span().begin, trailAfter(text, collection.span().begin + 1).end};
    qsizetype at = opening.end;
    for (qsizetype i = 0, count = original.childCount(collection); i < count; ++i) {
        Cell cell{.child = original.flowChild(collection, i, at)};
        cell.lead = {at, cell.child.begin};
        at = cell.child.value.span().end;
        const qsizetype comma = text.skipToToken(at);
        hasFinalComma = text[comma] == ',';
        if (hasFinalComma) {
            cell.beforeComma = {at, comma};
            at = comma + 1;
        }
        cell.trail = trailAfter(text, at);
        at = cell.trail.end;
        cells.append(cell);
    }
    closing = {at, collection.span().end};
}

bool isJson(const Original &original, const Node &node)
{
    if (!node.isCollection())
        return !node.isString() || node.style() == Node::Style::DoubleQuoted || isBarePlaceholder(node);
    const auto isJsonItem = [&](const Node &item) { return isJson(original, item); };
    const auto isJsonEntry = [&](const Entry &entry) {
        return original.text()[entry.keySpan.begin] == '"' && isJson(original, entry.value);
    };
    return original.hasBrackets(node) && std::ranges::all_of(node.items(), isJsonItem)
           && std::ranges::all_of(node.entries(), isJsonEntry);
}

} // namespace netloom::yaml
