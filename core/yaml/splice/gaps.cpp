#include "core/yaml/splice/gaps.h"

#include <algorithm>

namespace netloom::yaml {

Gaps::Gaps(TextView text, Output &output, const QList<Range> &children, const QList<Match> &matches,
           qsizetype shift)
    : m_text(text)
    , m_output(output)
    , m_shift(shift)
    , m_above(children.size())
    , m_stays(children.size(), false)
{
    for (qsizetype i = 1; i < children.size(); ++i)
        m_above[i] = {children[i - 1].end, children[i].begin};
    for (const Match &match : matches) {
        if (match.stays)
            m_stays[match.old] = true;
    }
    const auto startsBlank = [text](Range gap) { return !gap.isEmpty() && text.isBlankLine(gap.begin); };
    if (children.size() > 1 && std::all_of(m_above.cbegin() + 1, m_above.cend(), startsBlank))
        m_separator = {m_above[1].begin, text.nextLine(m_above[1].begin)};
}

void Gaps::writeBefore(const Match &match, bool isBelowGap)
{
    const bool wantsBlank = !std::exchange(m_isFirst, false);
    const bool takesGap = m_next < m_above.size() && (isBelowGap || !m_stays[m_next]);
    const bool wrote = (match.stays || takesGap) && writeUpTo(match.stays ? match.old : m_next, wantsBlank);
    if (!wrote && wantsBlank)
        m_output.copyFiller(m_separator, m_shift);
}

void Gaps::writeRest()
{
    writeUpTo(m_above.size() - 1, false);
}

bool Gaps::writeUpTo(qsizetype child, bool wantsBlank)
{
    bool wrote = false;
    Range blank;
    for (; m_next <= child; ++m_next) {
        const Range gap = m_above[m_next];
        if (!m_text.slice(gap).trimmed().isEmpty()) {
            m_output.copyFiller(gap, m_shift);
            wrote = true;
        } else if (!gap.isEmpty()) {
            blank = gap;
        }
    }
    if (!wrote && wantsBlank)
        m_output.copyFiller(blank, m_shift);
    return wrote || !blank.isEmpty();
}

} // namespace netloom::yaml
