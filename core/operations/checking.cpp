#include "core/operations/checking.h"

#include "core/base/tr.h"

#include <algorithm>

namespace netloom::operations {

qsizetype Analysis::count(rules::Severity severity) const
{
    return std::ranges::count(findings, severity, &rules::Finding::severity);
}

Analysis analyse(const Design &design, const Variables &overrides)
{
    const Network network = resolve(design, overrides);
    return {network, rules::validate(network)};
}

Result<Design> applyFix(const Design &design, const Variables &overrides, const rules::Finding &finding,
                        qsizetype fixIndex)
{
    const QString label = finding.fixes.value(fixIndex).label;
    const Analysis analysis = analyse(design, overrides);
    const rules::Fix *best = nullptr;
    for (const rules::Finding &current : analysis.findings) {
        if (!current.isSameProblem(finding))
            continue;
        // The same words win. Failing that, the same place in the list is the same idea with other numbers.
        const auto same = std::ranges::find(current.fixes, label, &rules::Fix::label);
        if (same != current.fixes.end())
            return same->edit(design);
        if (!best && current.fixes.size() == finding.fixes.size() && fixIndex < current.fixes.size())
            best = &current.fixes[fixIndex];
    }
    if (!best || best->impact == rules::Fix::Impact::NeedsChoice)
        return Error::refused(Tr::tr("That fix no longer applies."));
    return best->edit(design);
}

} // namespace netloom::operations
