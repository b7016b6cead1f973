#include "core/yaml/splice/indentation.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

struct Evidence
{
    std::optional<qsizetype> map;
    std::optional<qsizetype> sequence;
    std::optional<qsizetype> item;

    void gather(const Original &original, const Node &node)
    {
        if ((map && sequence && item) || !original.isBlock(node))
            return;
        const TextView text = original.text();
        const qsizetype begin = node.span().begin;
        if (node.isSequence() && !item) {
            const qsizetype content = text.skipSpaces(begin + 1);
            if (!text.isBlankLine(content) && !text.isCommentLine(content))
                item = content - begin;
        }
        const QList<Entry> &entries = original.writtenEntries(node);
        for (const Entry &entry : entries) {
            std::optional<qsizetype> &step = entry.value.isMap() ? map : sequence;
            if (!step && original.isBlock(entry.value))
                step = text.column(entry.value.span().begin) - text.column(begin);
        }
        for (const Entry &entry : entries)
            gather(original, entry.value);
        for (const Node &child : node.items())
            gather(original, child);
    }

    Indentation over(const Indentation &fallback) const
    {
        return {map.value_or(fallback.map), sequence.value_or(fallback.sequence),
                item.value_or(fallback.item)};
    }
};

} // namespace

Indentation Indentation::ofFile(const Original &original)
{
    Evidence evidence;
    for (const Node &document : original.documents())
        evidence.gather(original, document);
    const qsizetype step = evidence.map.value_or(std::max<qsizetype>(evidence.sequence.value_or(0), 2));
    return evidence.over({step, step});
}

Indentation Indentation::around(const Original &original, const Node &node) const
{
    Evidence evidence;
    evidence.gather(original, node);
    return evidence.over(*this);
}

} // namespace netloom::yaml
