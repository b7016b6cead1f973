#pragma once

#include "core/yaml/splice/carrier.h"
#include "core/yaml/splice/indentation.h"

namespace netloom::yaml {

/// Writes the changed form of a document's root, line by line, from as much of the old text as still holds.
class BlockEditor
{
public:
    BlockEditor(const Original &original, Output &output);

    /// Writes the lines of `old` from its head to its end.
    void editRoot(const Child &old, const Node &wanted, const Indentation &indentation, bool asJson);
    void writeNewRoot(const Node &wanted, const Indentation &indentation);

private:
    enum class Holder { Document, Key, Dash };

    /// Where a value goes in the output.
    struct Frame
    {
        Holder holder = Holder::Document;
        qsizetype column = 0; ///< Of the key or dash.
        Indentation indentation;
        qsizetype shift = 0; ///< From the column that the key or dash had in the original.
    };

    /// How a value that is written anew fits into its line.
    struct Setting
    {
        Node old;
        Range comment;
        bool followsProperties = false;
    };

    // Those that return a position give the first original line that they have not dealt with.
    qsizetype editBlock(const Node &old, const Node &wanted, qsizetype column, const Indentation &outer);
    void editChild(const Child &old, const Match &match, Frame frame);
    qsizetype editValue(const Child &old, const Node &wanted, const Frame &frame);
    qsizetype editBlockValue(const Node &old, qsizetype at, const Node &wanted, const Frame &frame);
    qsizetype replaceValue(const Node &old, qsizetype at, const Node &wanted, const Frame &frame);
    qsizetype copyRestOfLine(qsizetype at, qsizetype valueEnd, qsizetype shift);
    qsizetype keepLooseComments(const Node &old, qsizetype at, qsizetype shift);
    void editFlow(const Node &old, const Node &wanted, qsizetype shift);

    void writeNewChild(const Match &match, const Frame &frame);
    void writeNewValue(const Node &wanted, const Frame &frame, const Setting &setting);
    void writeNewBlock(const Node &wanted, const Frame &frame, const Setting &setting);
    void writeNewInline(const Node &wanted, const Frame &frame, const Setting &setting);
    void copyCommentsAbove(const Place &place, qsizetype column);
    void noteBlockScalar(const Child &copied, qsizetype shift);

    bool staysEditable(const Node &old, const Node &wanted) const;
    bool takesLines(const Node &wanted) const;
    Node textToReuse(const Node &wanted) const;

    const Original &m_original;
    TextView m_text;
    Output &m_output;
    Carrier m_carrier;
};

} // namespace netloom::yaml
