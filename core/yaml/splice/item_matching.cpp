#include "core/yaml/splice/item_matching.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

/// How many removed items an edited one is looked for among. Keeps the matching linear.
constexpr qsizetype lookAhead = 8;

/// Equal for equal nodes, so it ignores the order of keys.
size_t contentHash(const Node &node)
{
    size_t hash = qHash(node.text(), static_cast<size_t>(node.type()));
    for (const Node &item : node.items())
        hash = qHashMulti(0, hash, contentHash(item));
    for (const Entry &entry : node.entries())
        hash += qHashMulti(0, entry.key, contentHash(entry.value));
    return hash;
}

/// What a person would call an item or a Kubernetes object. Empty if it has no name.
QString identityOf(const Node &node)
{
    const QString name = node[u"name"].text() + node[u"metadata"][u"name"].text();
    return name.isEmpty() ? name : node[u"kind"].text() + u'/' + name;
}

/// Marks the longest run of matches whose old positions rise, so that as little as possible moves.
void markStaying(QList<Match> &matches)
{
    QList<qsizetype> ends; // For each length, the match that ends the best run.
    QList<qsizetype> previous(matches.size(), -1);
    for (qsizetype i = 0; i < matches.size(); ++i) {
        if (matches[i].old < 0)
            continue;
        const auto oldOf = [&](qsizetype end) { return matches[end].old; };
        const qsizetype length = std::ranges::lower_bound(ends, matches[i].old, {}, oldOf) - ends.begin();
        previous[i] = ends.value(length - 1, -1);
        ends.resize(std::max(ends.size(), length + 1));
        ends[length] = i;
    }
    for (qsizetype i = ends.value(ends.size() - 1, -1); i >= 0; i = previous[i])
        matches[i].stays = true;
}

class ItemMatcher
{
public:
    ItemMatcher(const Original &original, const QList<Node> &old, const QList<Node> &wanted)
        : m_original(original)
        , m_old(old)
        , m_isTaken(old.size(), false)
    {
        for (const Node &item : wanted)
            m_matches.append({.value = item});
    }

    QList<Match> run()
    {
        matchBySpan();
        matchByContent();
        matchByName();
        matchByPlace();
        markStaying(m_matches);
        return m_matches;
    }

private:
    bool isFree(qsizetype old) const { return old >= 0 && old < m_old.size() && !m_isTaken[old]; }

    /// A collection from elsewhere in the text brings its own lines along.
    bool seeksPartner(const Match &match) const
    {
        return match.old < 0 && !(match.value.isCollection() && m_original.owns(match.value));
    }

    void pair(Match &match, qsizetype old)
    {
        match.old = old;
        m_isTaken[old] = true;
    }

    void matchBySpan()
    {
        // Of an item and its edited copy, the unchanged one is the original.
        for (const bool mustBeEqual : {true, false}) {
            for (Match &match : m_matches) {
                if (match.old >= 0 || !m_original.owns(match.value))
                    continue;
                const Span span = match.value.span();
                const auto startOf = [](const Node &item) { return item.span().begin; };
                const qsizetype old =
                    std::ranges::lower_bound(m_old, span.begin, {}, startOf) - m_old.begin();
                if (isFree(old) && m_old[old].span() == span && (!mustBeEqual || m_old[old] == match.value)) {
                    pair(match, old);
                    m_followsSpans = true;
                }
            }
        }
    }

    void matchByContent()
    {
        QHash<size_t, QList<qsizetype>> candidates;
        for (qsizetype old = 0; old < m_old.size(); ++old) {
            if (isFree(old))
                candidates[contentHash(m_old[old])].append(old);
        }
        qsizetype expected = 0;
        for (Match &match : m_matches) {
            if (match.old < 0 && isFree(expected) && m_old[expected] == match.value) {
                pair(match, expected);
            } else if (match.old < 0) {
                QList<qsizetype> &alike = candidates[contentHash(match.value)];
                while (!alike.isEmpty() && !isFree(alike.first()))
                    alike.removeFirst();
                if (!alike.isEmpty() && m_old[alike.first()] == match.value)
                    pair(match, alike.first());
            }
            expected = (match.old < 0 ? expected : match.old) + 1;
        }
    }

    void matchByName()
    {
        QHash<QString, QList<qsizetype>> candidates;
        for (qsizetype old = 0; old < m_old.size(); ++old) {
            if (isFree(old))
                candidates[identityOf(m_old[old])].append(old);
        }
        candidates.remove({});
        for (Match &match : m_matches) {
            if (!seeksPartner(match))
                continue;
            if (QList<qsizetype> &namesakes = candidates[identityOf(match.value)]; !namesakes.isEmpty())
                pair(match, namesakes.takeFirst());
        }
    }

    void matchByPlace()
    {
        qsizetype next = 0;
        for (Match &match : m_matches) {
            for (qsizetype old = next; seeksPartner(match) && isFree(old) && old < next + lookAhead; ++old) {
                if (couldBecome(m_old[old], match.value))
                    pair(match, old);
            }
            if (match.old >= 0)
                next = match.old + 1;
        }
    }

    /// Whether `wanted` is more likely an edit of `old` than something else in its place.
    bool couldBecome(const Node &old, const Node &wanted) const
    {
        if (old.isEmpty() || (!old.isCollection() && !wanted.isCollection()))
            return true;
        if (old.type() != wanted.type() || old[u"kind"] != wanted[u"kind"])
            return false;
        // A caller that keeps spans would have kept this one for a mere rename.
        if (m_followsSpans && identityOf(old) != identityOf(wanted))
            return false;
        const auto isShared = [&](const Entry &entry) { return !wanted[entry.key].isMissing(); };
        return 2 * std::ranges::count_if(old.entries(), isShared)
               >= std::min(old.entries().size(), wanted.entries().size());
    }

    const Original &m_original;
    const QList<Node> &m_old;
    QList<bool> m_isTaken;
    QList<Match> m_matches;
    bool m_followsSpans = false;
};

} // namespace

QList<Match> matchItems(const Original &original, const QList<Node> &old, const QList<Node> &wanted)
{
    return ItemMatcher(original, old, wanted).run();
}

} // namespace netloom::yaml
