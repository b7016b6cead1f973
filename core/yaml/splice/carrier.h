#pragma once

#include "core/yaml/scalar_syntax.h"
#include "core/yaml/splice/match.h"
#include "core/yaml/splice/output.h"

#include <QSet>

namespace netloom::yaml {

/// Carries keys, anchors and aliases over to the output for as long as they mean what they should. For that
/// it follows what each anchor of the current output document stands for.
class Carrier
{
public:
    Carrier(const Original &original, Output &output);

    /// `old` is the original text of the document, if it has any.
    void startDocument(Range old);

    /// Whether the text of `old`, written at this point, would read as `wanted`.
    bool canKeep(const Node &old, const Node &wanted) const;
    /// Whether `wanted` can be written as changes to the children of `old`.
    bool canEdit(const Node &old, const Node &wanted) const;
    /// `old` may be missing, and otherwise has the same type as `wanted`.
    QList<Match> matchChildren(const Node &old, const Node &wanted) const;

    /// Writes a child up to its colon or dash.
    void carryKey(const Child &old, const Match &match, Context context);
    /// Writes the anchor, and perhaps the tag, of a child's value. Returns where they end in the original.
    qsizetype carryProperties(const Child &old, const Node &wanted, bool keepsTag, qsizetype shift);
    /// Whether the last carryProperties() wrote anything.
    bool wroteProperties() const { return m_wroteProperties; }

private:
    QByteArray nameAt(qsizetype position) const;
    bool wouldRepeat(qsizetype anchor) const;
    Node withCurrentAliases(const Node &old) const;

    const Original &m_original;
    TextView m_text;
    Output &m_output;
    Range m_document;
    QHash<QByteArray, Node> m_anchors;
    QSet<qsizetype> m_carriedAnchors;
    bool m_wroteProperties = false;
};

} // namespace netloom::yaml
