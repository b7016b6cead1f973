#include "core/yaml/splice/block_editor.h"

#include "core/yaml/node_data.h"
#include "core/yaml/scalar_scan.h"
#include "core/yaml/splice/flow_editor.h"
#include "core/yaml/splice/gaps.h"

#include <algorithm>

namespace netloom::yaml {

namespace {

QList<Range> linesOf(const QList<Child> &children)
{
    QList<Range> lines;
    for (const Child &child : children)
        lines.append({child.head, child.end});
    return lines;
}

} // namespace

BlockEditor::BlockEditor(const Original &original, Output &output)
    : m_original(original)
    , m_text(original.text())
    , m_output(output)
    , m_carrier(original, output)
{}

void BlockEditor::editRoot(const Child &old, const Node &wanted, const Indentation &indentation, bool asJson)
{
    m_carrier.startDocument({old.begin, old.end});
    const qsizetype line = m_text.lineStart(old.begin);
    const qsizetype valueEnd = old.value.span().end;
    const bool isUnchanged = old.value == wanted;
    const bool startsWithChild = !isUnchanged && old.begin == old.value.span().begin
                                 && m_original.isBlock(old.value) && staysEditable(old.value, wanted);
    m_output.copyFiller({old.head, startsWithChild ? m_original.child(old.value, 0).head : line});
    if (!startsWithChild)
        m_output.copy({line, old.begin});

    qsizetype rest = 0;
    if (isUnchanged) {
        rest = copyRestOfLine(old.begin, valueEnd, 0);
        noteBlockScalar(old, 0);
    } else if (asJson) {
        FlowEditor(m_original, m_output, m_carrier, 0).editValue(old, wanted, {Context::Json, " ", "  "});
        rest = copyRestOfLine(valueEnd, valueEnd, 0);
    } else {
        rest = editValue(old, wanted, {.indentation = indentation});
    }
    m_output.copyFiller({rest, old.end});
}

void BlockEditor::writeNewRoot(const Node &wanted, const Indentation &indentation)
{
    m_carrier.startDocument({});
    if (const auto place = m_original.locate(wanted))
        copyCommentsAbove(*place, 0);
    writeNewValue(wanted, {.indentation = indentation}, {});
}

/// `old` is missing for a collection that is all new.
qsizetype BlockEditor::editBlock(const Node &old, const Node &wanted, qsizetype column,
                                 const Indentation &outer)
{
    const QList<Child> children = m_original.children(old);
    const QList<Match> matches = m_carrier.matchChildren(old, wanted);
    const Frame frame{wanted.isMap() ? Holder::Key : Holder::Dash, column, outer.around(m_original, old)};
    Gaps gaps(m_text, m_output, linesOf(children), matches, column - m_text.column(old.span().begin));
    for (const Match &match : matches) {
        gaps.writeBefore(match);
        if (match.old < 0)
            writeNewChild(match, frame);
        else
            editChild(children[match.old], match, frame);
    }
    gaps.writeRest();
    return children.isEmpty() ? 0 : children.last().end;
}

void BlockEditor::editChild(const Child &old, const Match &match, Frame frame)
{
    frame.shift = frame.column - m_text.column(old.begin);
    m_output.copyFiller({old.head, m_text.lineStart(old.begin)}, frame.shift);
    m_output.indentTo(frame.column);
    m_carrier.carryKey(old, match, Context::Block);
    m_output.copyFiller({editValue(old, match.value, frame), old.end}, frame.shift);
}

qsizetype BlockEditor::editValue(const Child &old, const Node &wanted, const Frame &frame)
{
    const Span span = old.value.span();
    const bool keeps = m_carrier.canKeep(old.value, wanted);
    const bool edits = !keeps && staysEditable(old.value, wanted);
    const qsizetype at = m_carrier.carryProperties(old, wanted, keeps || edits, frame.shift);
    if (keeps) {
        const qsizetype rest = copyRestOfLine(at, span.end, frame.shift);
        noteBlockScalar(old, frame.shift);
        return rest;
    }
    if (!edits)
        return replaceValue(old.value, at, wanted, frame);
    if (m_original.isBlock(old.value))
        return editBlockValue(old.value, at, wanted, frame);
    m_output.copy({at, span.begin}, frame.shift);
    editFlow(old.value, wanted, frame.shift);
    return copyRestOfLine(span.end, span.end, frame.shift);
}

/// `at` is after the colon or dash, and any anchor and tag.
qsizetype BlockEditor::editBlockValue(const Node &old, qsizetype at, const Node &wanted, const Frame &frame)
{
    if (m_text.hasBreak(at, old.span().begin))
        m_output.copyFiller({copyRestOfLine(at, at, frame.shift), m_original.child(old, 0).head},
                            frame.shift);
    return editBlock(old, wanted, m_text.column(old.span().begin) + frame.shift, frame.indentation);
}

qsizetype BlockEditor::replaceValue(const Node &old, qsizetype at, const Node &wanted, const Frame &frame)
{
    const Span span = old.span();
    Setting setting{old, m_text.commentAfter(at), m_carrier.wroteProperties()};
    if (m_original.isBlock(old)) {
        writeNewValue(wanted, frame, setting);
        return keepLooseComments(old, at, frame.shift);
    }

    const bool keepsLead = span.begin < span.end && !takesLines(wanted);
    const Range comment =
        m_text.commentAfter(m_original.isBlockScalar(old) ? endOfBlockHeader(m_text, span.begin) : span.end);
    if (keepsLead || !comment.isEmpty())
        setting.comment = comment;
    if (keepsLead) {
        m_output.copy({at, span.begin}, frame.shift);
        writeNewInline(wanted, frame, setting);
    } else {
        writeNewValue(wanted, frame, setting);
    }
    return m_text.nextLine(span.end);
}

qsizetype BlockEditor::copyRestOfLine(qsizetype at, qsizetype valueEnd, qsizetype shift)
{
    const qsizetype next = m_text.nextLine(valueEnd);
    m_output.copy({at, next}, shift);
    return next;
}

/// Of a block that is gone, writes the comments that belonged to none of its children.
qsizetype BlockEditor::keepLooseComments(const Node &old, qsizetype at, qsizetype shift)
{
    QList<Range> lines = linesOf(m_original.children(old));
    if (m_text.hasBreak(at, old.span().begin))
        lines.prepend({at, m_text.nextLine(at)});
    Gaps(m_text, m_output, lines, {}, shift).writeRest();
    return lines.last().end;
}

void BlockEditor::editFlow(const Node &old, const Node &wanted, qsizetype shift)
{
    const bool asJson = old.isMap() && isJson(m_original, old) && !holdsBarePlaceholder(wanted);
    FlowEditor(m_original, m_output, m_carrier, shift)
        .editCollection(old, wanted, {asJson ? Context::Json : Context::Flow});
}

void BlockEditor::writeNewChild(const Match &match, const Frame &frame)
{
    const auto place = frame.holder == Holder::Dash ? m_original.locate(match.value) : std::nullopt;
    if (place && place->parent.isSequence() && m_original.isBlock(place->parent)) {
        editChild(m_original.child(place->parent, place->index), match, frame);
        return;
    }
    if (place)
        copyCommentsAbove(*place, frame.column);
    m_output.indentTo(frame.column);
    m_output.write(frame.holder == Holder::Dash ? "-" : spellKey(match.key, Context::Block) + ':');
    writeNewValue(match.value, frame, {});
}

/// Goes on right after the colon or dash.
void BlockEditor::writeNewValue(const Node &wanted, const Frame &frame, const Setting &setting)
{
    if (takesLines(wanted)) {
        writeNewBlock(wanted, frame, setting);
        return;
    }
    if (frame.holder == Holder::Dash && !setting.followsProperties)
        m_output.indentTo(frame.column + frame.indentation.item);
    else if (!m_output.isLineBlank())
        m_output.write(" ");
    writeNewInline(wanted, frame, setting);
}

void BlockEditor::writeNewBlock(const Node &wanted, const Frame &frame, const Setting &setting)
{
    const QByteArray &tag = wanted.data().tag;
    if (!tag.isEmpty())
        m_output.write(m_output.isLineBlank() ? tag : ' ' + tag);
    m_output.copy(setting.comment);
    const bool sharesDashLine = frame.holder == Holder::Dash && !setting.followsProperties && tag.isEmpty()
                                && setting.comment.isEmpty();
    if (!sharesDashLine && !m_output.isLineBlank())
        m_output.write("\n");

    const Indentation &indentation = frame.indentation;
    const qsizetype belowKey = wanted.isMap() ? indentation.map : indentation.sequence;
    const qsizetype step = frame.holder == Holder::Key ? belowKey : indentation.item;
    const Node reused = textToReuse(wanted);
    editBlock(m_original.isBlock(reused) ? reused : Node(), wanted,
              frame.holder == Holder::Document ? 0 : frame.column + step, indentation);
}

void BlockEditor::writeNewInline(const Node &wanted, const Frame &frame, const Setting &setting)
{
    m_output.write(tagPrefix(wanted));
    Spelling spelling;
    if (!wanted.isCollection()) {
        spelling = spell(wanted, styleReplacing(setting.old, wanted), Context::Block);
        m_output.write(spelling.head);
    } else if (const Node reused = textToReuse(wanted); m_original.hasBrackets(reused)) {
        editFlow(reused, wanted, frame.column - m_text.indentation(m_text.lineStart(reused.span().begin)));
    } else {
        m_output.write(flowText(wanted));
    }
    m_output.copy(setting.comment);

    qsizetype bodyColumn = frame.column + frame.indentation.map;
    if (const Span old = setting.old.span();
        m_original.isBlockScalar(setting.old) && !setting.old.text().isEmpty())
        bodyColumn = std::max(m_text.indentation(m_text.nextLine(old.begin)) + frame.shift, frame.column + 1);
    m_output.write('\n' + spelling.indentedBody(bodyColumn));
    if (!spelling.body.isEmpty())
        m_output.endBlockScalar({frame.column, bodyColumn, false, wanted.text().endsWith(u'\n')});
}

/// For a document that becomes an item, or the other way round.
void BlockEditor::copyCommentsAbove(const Place &place, qsizetype column)
{
    const bool wasRoot = place.parent.isMissing();
    if (!wasRoot && !(place.parent.isSequence() && m_original.isBlock(place.parent)))
        return;
    const Child old =
        wasRoot ? m_original.document(place.index).root : m_original.child(place.parent, place.index);
    qsizetype end = m_text.lineStart(old.begin);
    if (m_original.isBlock(old.value))
        end = std::min(end, m_original.child(old.value, 0).head);
    m_output.copyFiller({old.head, end}, column - m_text.column(old.begin));
}

void BlockEditor::noteBlockScalar(const Child &copied, qsizetype shift)
{
    const Child last = m_original.innermostLast(copied);
    if (!m_original.isBlockScalar(last.value))
        return;
    const qsizetype header = last.value.span().begin;
    const bool isRoot = last.begin == last.afterIndicator;
    const qsizetype column = isRoot ? 0 : m_text.column(last.begin) + shift;
    m_output.endBlockScalar({column, column + 1,
                             m_text.slice(header, endOfBlockHeader(m_text, header)).contains('+'),
                             last.value.text().endsWith(u'\n')});
}

/// Brackets give way to lines for their first bare placeholder, which ordinary parsers could not read between
/// them, unless that would cost comments.
bool BlockEditor::staysEditable(const Node &old, const Node &wanted) const
{
    return m_carrier.canEdit(old, wanted)
           && (m_original.isBlock(old) || !holdsBarePlaceholder(wanted) || holdsBarePlaceholder(old)
               || m_text.slice(old.span().begin, old.span().end).contains('#'));
}

/// What grows out of "{}" or "[]" has their style only because nothing else can be empty.
bool BlockEditor::takesLines(const Node &wanted) const
{
    if (!wanted.isCollection() || wanted.isEmpty())
        return false;
    const auto place = m_original.locate(wanted);
    return isWrittenAsBlock(wanted) || (place && place->node.isEmpty());
}

/// The original collection that `wanted` was derived from, or a missing node.
Node BlockEditor::textToReuse(const Node &wanted) const
{
    const auto place = m_original.locate(wanted);
    return place && m_carrier.canEdit(place->node, wanted) ? place->node : Node();
}

} // namespace netloom::yaml
