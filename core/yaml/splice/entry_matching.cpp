#include "core/yaml/splice/entry_matching.h"

#include "core/yaml/merge.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// Finds the old entry of a wanted one, under the same key or as renamed.
class OldEntries
{
public:
    OldEntries(const Original &original, const Node &old, const Node &wanted)
        : m_original(original)
    {
        const QList<Entry> &entries = original.writtenEntries(old);
        for (qsizetype i = 0; i < entries.size(); ++i) {
            if (entries[i].key == u"<<" && original.hasMergeKey(old)) {
                m_mergeKey = i;
            } else if (wanted[entries[i].key].isMissing()) {
                m_droppedByKeyStart.insert(entries[i].keySpan.begin, i);
                m_droppedByValueStart.insert(entries[i].value.span().begin, i);
            } else {
                m_byKey.insert(entries[i].key, i);
            }
        }
    }

    qsizetype mergeKey() const { return m_mergeKey; }

    qsizetype find(const Entry &entry) const
    {
        qsizetype old = m_byKey.value(entry.key, -1);
        if (old < 0 && entry.keySpan.isValid())
            old = m_droppedByKeyStart.value(entry.keySpan.begin, -1);
        if (old < 0 && m_original.owns(entry.value))
            old = m_droppedByValueStart.value(entry.value.span().begin, -1);
        return old;
    }

private:
    const Original &m_original;
    QHash<QString, qsizetype> m_byKey;
    QHash<qsizetype, qsizetype> m_droppedByKeyStart;
    QHash<qsizetype, qsizetype> m_droppedByValueStart;
    qsizetype m_mergeKey = -1;
};

/// What a merge key brings in; missing if it must go, because a key cannot be taken away from it.
Node inheritedBy(const Node &wanted, const Node &merged)
{
    if (!isMergeable(merged) || !wanted[u"<<"].isMissing())
        return {};
    const QList<Entry> entries = entriesToMerge(merged);
    const auto isUnwanted = [&](const Entry &entry) { return wanted[entry.key].isMissing(); };
    return std::ranges::any_of(entries, isUnwanted) ? Node() : Node::map(entries);
}

} // namespace

QList<Match> matchEntries(const Original &original, const Node &old, const Node &wanted, const Node &merged)
{
    const OldEntries oldEntries(original, old, wanted);
    const qsizetype count = original.childCount(old);
    QList<Match> kept(count);
    QList<QList<Match>> addedBefore(count + 1);

    const Node inherited = inheritedBy(wanted, merged);
    const qsizetype mergeKey = oldEntries.mergeKey();
    if (!inherited.isMissing())
        kept[mergeKey] = {"<<", merged, mergeKey, true};

    qsizetype previous = -1;
    for (const Entry &entry : wanted.entries()) {
        if (const qsizetype position = oldEntries.find(entry); position >= 0 && !kept[position].stays) {
            kept[position] = {entry.key, entry.value, position, true};
            previous = position;
            continue;
        }
        // Some parsers let a merge key override what stands above it.
        const Node given = inherited[entry.key];
        if (!given.isMissing())
            previous = std::max(previous, mergeKey);
        if (given != entry.value)
            addedBefore[previous + 1].append({entry.key, entry.value});
    }

    QList<Match> matches = addedBefore.first();
    for (qsizetype i = 0; i < count; ++i) {
        if (kept[i].stays)
            matches.append(kept[i]);
        matches += addedBefore[i + 1];
    }
    return matches;
}

} // namespace netloom::yaml
