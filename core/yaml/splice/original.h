#pragma once

#include "core/yaml/source.h"
#include "core/yaml/text_view.h"

#include <optional>

namespace netloom::yaml {

/// An entry, an item or a document's root, as it stands in the text.
struct Child
{
    QString key;
    Node value;
    qsizetype head = 0;           ///< Its first line, with the comments attached above. Not set in flow.
    qsizetype begin = 0;          ///< Its key or dash, if it has one.
    qsizetype keyEnd = 0;         ///< Equals `begin` if it has no key.
    qsizetype afterIndicator = 0; ///< After the colon or dash, and before the value's anchor and tag.
    qsizetype end = 0;            ///< After its last line, with the comments indented below. Not set in flow.
};

struct DocumentPart
{
    qsizetype begin = 0;   ///< Its first line, which may be a comment or directive above the marker.
    qsizetype marker = -1; ///< Its "---". That of the first document counts as part of the file's header.
    Child root;
};

/// Where a node was read.
struct Place
{
    Node node;
    Node parent; ///< Missing for a document's root.
    qsizetype index = 0;
};

/// The layout of the text that is being spliced: which lines and comments belong to which node.
class Original
{
public:
    explicit Original(const Source &source);

    /// Ends with a line break even if the file does not.
    TextView text() const { return TextView(m_text); }
    bool lacksFinalBreak() const { return m_text.size() != m_source.text.size(); }
    const QByteArray &lineBreak() const { return m_lineBreak; }
    const QList<Node> &documents() const { return m_source.documents; }

    /// Whether the node, or the one that it was derived from, was read from this text.
    bool owns(const Node &node) const;
    std::optional<Place> locate(const Node &node) const;

    // These take only nodes of the original documents.
    bool isAlias(const Node &node) const;
    bool isBlock(const Node &node) const;
    bool isBlockScalar(const Node &node) const;
    bool hasBrackets(const Node &node) const;
    /// Whether an anchor or alias stands within the node.
    bool hasLinks(const Node &node) const;
    bool hasMergeKey(const Node &map) const;
    /// With the merge key, and without what it brings in.
    const QList<Entry> &writtenEntries(const Node &map) const;
    qsizetype childCount(const Node &collection) const;

    Child child(const Node &block, qsizetype index) const;
    QList<Child> children(const Node &block) const;
    /// A child of a collection with brackets, which starts at or after `from`.
    Child flowChild(const Node &flow, qsizetype index, qsizetype from) const;
    /// The child that `outer` ends with, at any depth of blocks.
    Child innermostLast(const Child &outer) const;
    DocumentPart document(qsizetype index) const;

private:
    const Node &valueAt(const Node &collection, qsizetype index) const;
    Child entryChild(const Entry &entry) const;
    qsizetype endOfLines(const Node &value, qsizetype column) const;
    qsizetype commentsAbove(qsizetype line, qsizetype limit) const;
    qsizetype openingAbove(qsizetype marker, qsizetype limit) const;
    qsizetype blanksAbove(qsizetype line) const;
    bool opensDocument(qsizetype line) const;
    bool opensFile(qsizetype line) const;

    const Source &m_source;
    QByteArray m_text;
    QByteArray m_lineBreak;
};

} // namespace netloom::yaml
