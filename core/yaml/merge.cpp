#include "core/yaml/merge.h"

#include <QSet>

#include <algorithm>

namespace netloom::yaml {

namespace {

void appendUnseen(QList<Entry> &target, const QList<Entry> &entries, QSet<QString> &seen)
{
    for (const Entry &entry : entries) {
        if (!seen.contains(entry.key)) {
            seen.insert(entry.key);
            target.append(entry);
        }
    }
}

} // namespace

bool isMergeable(const Node &value)
{
    return value.isCollection() && std::ranges::all_of(value.items(), &Node::isMap);
}

QList<Entry> entriesToMerge(const Node &value)
{
    QList<Entry> entries = value.entries();
    QSet<QString> seen;
    for (const Node &map : value.items())
        appendUnseen(entries, map.entries(), seen);
    return entries;
}

QList<Entry> merged(const QList<Entry> &entries, qsizetype position)
{
    QSet<QString> seen;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (i != position)
            seen.insert(entries[i].key);
    }
    QList<Entry> result = entries.first(position);
    appendUnseen(result, entriesToMerge(entries[position].value), seen);
    return result + entries.sliced(position + 1);
}

} // namespace netloom::yaml
