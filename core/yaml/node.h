#pragma once

#include "core/yaml/path.h"

#include <QStringList>

#include <memory>

namespace netloom::yaml {

/// Where something stands in the UTF-8 text that it was read from.
struct Span
{
    qsizetype begin = 0;
    qsizetype end = 0;
    int line = 0; ///< Counts from 1; 0 for what was not read from a text.

    bool isValid() const { return line > 0; }
    bool operator==(const Span &) const = default;
};

struct Entry;

/// An immutable YAML tree, cheap to copy and safe to share between threads.
///
/// Looking into the wrong type of node, or for something absent, gives a missing node, so look-ups chain.
/// A collection derived from another by with() and its relatives keeps that one's span and style. That is how
/// splice() knows which part of the text it replaces.
class Node
{
public:
    enum class Type { Missing, Null, Scalar, Sequence, Map };
    enum class Style { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow };
    struct Data; ///< For the reader and the writers alone.

    Node() = default;
    explicit Node(Data data);

    static Node null();
    /// Text that must read back as a string: it is quoted if Kubernetes or PyYAML would take it for anything
    /// else. A `${PLACEHOLDER}` alone is no reason for quotes.
    static Node string(const QString &text);
    /// Text that is always quoted, for a placeholder whose value could look like a number.
    static Node quoted(const QString &text);
    /// A number, a boolean or a placeholder for one: written bare wherever the syntax allows.
    static Node bare(const QString &text);
    /// Missing nodes are left out of a collection, here and in withItems() and withEntries().
    static Node sequence(const QList<Node> &items = {}, Style style = Style::Block);
    static Node map(const QList<Entry> &entries, Style style = Style::Block);
    static Node map();

    Type type() const;
    bool isMissing() const { return type() == Type::Missing; }
    bool isNull() const { return type() == Type::Null; }
    bool isScalar() const { return type() == Type::Scalar; }
    bool isSequence() const { return type() == Type::Sequence; }
    bool isMap() const { return type() == Type::Map; }
    bool isCollection() const { return isSequence() || isMap(); }
    /// Missing, null, or a collection with nothing in it.
    bool isEmpty() const;
    /// A scalar that Kubernetes reads as a string, and not as a number or boolean.
    bool isString() const;

    Style style() const;
    Span span() const;

    /// Empty unless this is a scalar.
    const QString &text() const;
    const QList<Node> &items() const;
    /// In the order written, with aliases and merge keys resolved.
    const QList<Entry> &entries() const;

    Node operator[](QStringView key) const;
    Node at(const Path &path) const;
    /// The line of the last key or item of `path` that exists; this node's own line if none does.
    int lineOf(const Path &path) const;

    /// Sets a key, in its old place or else last. A missing `value` removes the key. Anything but a map
    /// is first replaced by an empty one.
    Node with(const QString &key, const Node &value) const;
    /// Sets a descendant, making the maps and items on the way. A missing `value` removes it, along with
    /// every collection below this node that the removal leaves empty.
    Node withAt(const Path &path, const Node &value) const;
    Node withItems(const QList<Node> &items) const;
    Node withEntries(const QList<Entry> &entries) const;
    /// The same content and styles with no spans, at any depth.
    Node detached() const;

    /// Compares meaning: styles, spans and the order of keys do not count, but "22" differs from 22.
    bool operator==(const Node &other) const;

    const Data &data() const;

private:
    std::shared_ptr<const Data> m_data;
};

struct Entry
{
    QString key;
    Node value;
    Span keySpan;
};

} // namespace netloom::yaml
