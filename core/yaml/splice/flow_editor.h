#pragma once

#include "core/yaml/flow_text.h"
#include "core/yaml/splice/carrier.h"
#include "core/yaml/splice/flow_layout.h"

namespace netloom::yaml {

/// Writes the changed form of what stands between brackets.
class FlowEditor
{
public:
    FlowEditor(const Original &original, Output &output, Carrier &carrier, qsizetype shift);

    /// Writes from the child's colon to the end of its value.
    void editValue(const Child &old, const Node &wanted, const FlowFormat &format);
    /// Writes from bracket to bracket.
    void editCollection(const Node &old, const Node &wanted, const FlowFormat &outer);

private:
    FlowFormat formatWithin(const FlowLayout &layout, FlowFormat format) const;
    void writeLead(const FlowLayout &layout, const Match &match, qsizetype neighbour,
                   const FlowFormat &format);
    void writeNewChild(const Match &match, bool hasKey, const Node &neighbour, FlowFormat format);
    void writeNewValue(const Node &wanted, const Node &model, const FlowFormat &format);
    void copyTrail(Range trail);
    void leaveComment();
    bool hasBreak(Range range) const { return m_text.hasBreak(range.begin, range.end); }
    QByteArray marginAt(qsizetype position) const;

    const Original &m_original;
    TextView m_text;
    Output &m_output;
    Carrier &m_carrier;
    qsizetype m_shift;
    bool m_isInComment = false;
};

} // namespace netloom::yaml
