#include "core/yaml/splice/flow_editor.h"

#include <algorithm>

namespace netloom::yaml {

FlowEditor::FlowEditor(const Original &original, Output &output, Carrier &carrier, qsizetype shift)
    : m_original(original)
    , m_text(original.text())
    , m_output(output)
    , m_carrier(carrier)
    , m_shift(shift)
{}

void FlowEditor::editValue(const Child &old, const Node &wanted, const FlowFormat &format)
{
    const Span span = old.value.span();
    const bool keeps = m_carrier.canKeep(old.value, wanted);
    const bool edits = !keeps && m_carrier.canEdit(old.value, wanted);
    const qsizetype at = m_carrier.carryProperties(old, wanted, keeps || edits, m_shift);
    m_output.copy({at, keeps ? span.end : span.begin}, m_shift);
    if (edits) {
        editCollection(old.value, wanted, format);
    } else if (!keeps) {
        const bool hasKey = old.keyEnd > old.begin;
        if (hasKey && old.afterIndicator == old.keyEnd)
            m_output.write(":");
        if (span.begin == span.end || (hasKey && at == span.begin && format.context != Context::Json))
            m_output.write(" ");
        writeNewValue(wanted, old.value, format);
    }
}

void FlowEditor::editCollection(const Node &old, const Node &wanted, const FlowFormat &outer)
{
    const FlowLayout layout(m_original, old);
    const FlowFormat format = formatWithin(layout, outer);
    const QList<Match> matches = m_carrier.matchChildren(old, wanted);

    copyTrail(layout.opening);
    qsizetype neighbour = -1;
    for (const Match &match : matches) {
        writeLead(layout, match, neighbour, format);
        neighbour = std::max<qsizetype>(match.old < 0 ? neighbour : match.old, 0);
        const FlowLayout::Cell &cell = layout.cells[neighbour];
        if (match.old < 0) {
            writeNewChild(match, wanted.isMap(), cell.child.value, format);
        } else {
            m_carrier.carryKey(cell.child, match, format.context);
            editValue(cell.child, match.value, format);
            m_output.copy(cell.beforeComma, m_shift);
        }
        if (&match != &matches.last() || layout.hasFinalComma)
            m_output.write(",");
        copyTrail(match.old < 0 ? Range() : cell.trail);
    }
    if (!hasBreak(layout.closing))
        leaveComment();
    m_output.copy(layout.closing, m_shift);
}

/// JSON shows by its own spacing whether it is compact, on one line or pretty-printed.
FlowFormat FlowEditor::formatWithin(const FlowLayout &layout, FlowFormat format) const
{
    if (format.context != Context::Json)
        return format;
    const FlowLayout::Cell &first = layout.cells.first();
    if (first.child.keyEnd > first.child.begin)
        format.space = TextView::endsWord(m_text[first.child.afterIndicator]) ? " " : "";
    else if (layout.cells.size() > 1)
        format.space = layout.cells[1].lead.isEmpty() ? "" : " ";
    format.indent.clear();
    if (hasBreak(first.lead))
        format.indent = marginAt(first.child.begin).mid(marginAt(layout.opening.begin).size());
    return format;
}

/// `neighbour` is the last old child that was written, or -1 before the first child.
void FlowEditor::writeLead(const FlowLayout &layout, const Match &match, qsizetype neighbour,
                           const FlowFormat &format)
{
    const bool isFirst = neighbour < 0;
    const bool hasComments = match.old >= 0 && m_text.slice(layout.cells[match.old].lead).contains('#');
    const bool keepsLead = hasComments || (isFirst ? match.old == 0 : match.old > 0);
    const qsizetype model =
        isFirst ? 0 : std::min(std::max<qsizetype>(neighbour, 1), layout.cells.size() - 1);
    const Range lead = layout.cells[keepsLead ? match.old : model].lead;

    if (hasBreak(lead)) {
        m_output.write(keepsLead ? "" : "\n");
        m_output.copy({keepsLead ? lead.begin : m_text.lineStart(lead.end), lead.end}, m_shift);
    } else if (m_isInComment) {
        leaveComment();
    } else if (isFirst || keepsLead || model > 0) {
        m_output.copy(lead);
    } else {
        m_output.write(format.space);
    }
}

void FlowEditor::writeNewChild(const Match &match, bool hasKey, const Node &neighbour, FlowFormat format)
{
    if (hasKey) {
        m_output.write(spellKey(match.key, format.context) + ':' + format.space);
    } else if (neighbour.isCollection() && !neighbour.isEmpty()
               && !m_text.hasBreak(neighbour.span().begin, neighbour.span().end)) {
        format.indent.clear();
    }
    writeNewValue(match.value, hasKey ? Node() : neighbour, format);
}

/// A scalar is quoted like `model`, if it can be.
void FlowEditor::writeNewValue(const Node &wanted, const Node &model, const FlowFormat &format)
{
    m_output.write(tagPrefix(wanted));
    if (wanted.isCollection()) {
        m_output.write(flowText(wanted, format, format.indent.isEmpty() ? QByteArray() : m_output.margin()));
        return;
    }
    const bool staysBare =
        isBarePlaceholder(model) && wanted.style() == Node::Style::Plain && hasPlaceholder(wanted.text());
    m_output.write(
        spell(staysBare ? Node::bare(wanted.text()) : wanted, styleReplacing(model, wanted), format.context)
            .head);
}

void FlowEditor::copyTrail(Range trail)
{
    m_output.copy(trail);
    m_isInComment = m_text.slice(trail).contains('#');
}

void FlowEditor::leaveComment()
{
    if (std::exchange(m_isInComment, false))
        m_output.write('\n' + m_output.margin() + "  ");
}

QByteArray FlowEditor::marginAt(qsizetype position) const
{
    const qsizetype line = m_text.lineStart(position);
    return m_text.slice(line, m_text.skipSpaces(line)).toByteArray();
}

} // namespace netloom::yaml
