#pragma once

#include "core/yaml/splice/original.h"

namespace netloom::yaml {

/// The spliced text, built from front to back of original and new pieces. A `shift` is a number of columns
/// to add to the indentation of what is copied.
class Output
{
public:
    /// A block scalar takes in blank lines and comments that come to stand below it, unless they give way.
    struct BlockScalar
    {
        qsizetype keyColumn = 0;
        qsizetype bodyColumn = 0;
        bool keepsBlankLines = false;
        bool needsFinalBreak = false;
    };

    explicit Output(const Original &original);

    /// New text, in which "\n" stands for the file's line break.
    void write(const QByteArray &text);
    void copy(Range range, qsizetype shift = 0);
    /// Copies whole lines that hold no values. Comments go above a dash that still awaits its content.
    void copyFiller(Range lines, qsizetype shift = 0);
    /// Moves on to `column`, in a new line or in one that has only dashes so far.
    void indentTo(qsizetype column);
    /// Call after the last line of a block scalar.
    void endBlockScalar(const BlockScalar &scalar);

    /// The indentation of the current line.
    QByteArray margin() const;
    bool isLineBlank() const;
    /// The last line that is not blank, if there is one.
    QByteArrayView lastLine() const;

    QByteArray finish();

private:
    qsizetype lineStart() const { return TextView(m_text).lineStart(m_text.size()); }
    void append(Range range, qsizetype shift);
    void appendBelowBlockScalar(Range line, qsizetype shift);
    void stripFinalBreakOf(qsizetype header);

    const Original &m_original;
    TextView m_source;
    QByteArray m_text;
    qsizetype m_copiedUpTo = 0; ///< Where the original would go on, unless something new was written since.
    std::optional<BlockScalar> m_blockScalar;
    qsizetype m_blockScalarEnd = -1;
    /// The header of a block scalar whose value has no final line break only because the file has none.
    qsizetype m_cutOffHeader = -1;
    QList<qsizetype> m_cutOffCopies;
};

} // namespace netloom::yaml
