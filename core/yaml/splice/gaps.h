#pragma once

#include "core/yaml/splice/match.h"
#include "core/yaml/splice/output.h"

namespace netloom::yaml {

/// The blank lines and loose comments between the children of a block, or between documents. Loose comments
/// stay where they are whatever comes and goes around them, and blank lines neither pile up nor run out.
class Gaps
{
public:
    /// `children` are the lines of each old child.
    Gaps(TextView text, Output &output, const QList<Range> &children, const QList<Match> &matches,
         qsizetype shift = 0);

    /// Writes what stands above the next child. One that is new goes above the gap that it falls into,
    /// or below it if `isBelowGap`.
    void writeBefore(const Match &match, bool isBelowGap = false);
    /// Writes the loose comments that are left.
    void writeRest();

private:
    bool writeUpTo(qsizetype child, bool wantsBlank);

    TextView m_text;
    Output &m_output;
    qsizetype m_shift;
    QList<Range> m_above; ///< For each old child.
    QList<bool> m_stays;
    Range m_separator; ///< A blank line, if all children are set apart by one.
    qsizetype m_next = 0;
    bool m_isFirst = true;
};

} // namespace netloom::yaml
