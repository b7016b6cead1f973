#pragma once

#include "core/yaml/reader.h"

#include <QRandomGenerator>

namespace netloom::yaml {

/// The documents of a text that must be valid.
QList<Node> documentsOf(const QByteArray &text);
Node rootOf(const QByteArray &text);

/// Documents on one line, with strings in angle brackets: "{a: [<x>, 1, null]} | <next>".
QString outlineOf(const QList<Node> &documents);

/// Seeded trees, full of the scalars that YAML makes hard.
class RandomTrees
{
public:
    explicit RandomTrees(quint32 seed)
        : m_random(seed)
    {}

    qsizetype below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    QString text();
    Node scalar();
    Node tree(int depth);
    Node collection(int depth);
    /// The way to some descendant, or an empty path if there is none.
    Path pathInto(const Node &root);

private:
    QRandomGenerator m_random;
};

} // namespace netloom::yaml
