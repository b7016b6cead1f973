#include "core/operations/checking.h"

#include "core/base/tr.h"

#include <algorithm>

namespace netloom::operations {

qsizetype Analysis::count(rules::Severity severity) const
{
    return std::ranges::count(findings, severity, &rules::Finding::severity);
}

Analysis analyse(const Design &design, const Variables &overrides, const Analysis &earlier)
{
    return analyseResolved(resolve(design, overrides, earlier.network), earlier);
}

Analysis analyseResolved(const Network &network, const Analysis &earlier)
{
    Analysis analysis{network};
    const rules::Validation validation = rules::revalidate(analysis.network, earlier.locallyFaulty);
    analysis.locallyFaulty = validation.locallyFaulty;
    for (const rules::Finding &finding : validation.findings) {
        const bool isWaived = !analysis.network.find(finding.resource)->waiverOf(finding.rule).isEmpty();
        (isWaived ? analysis.waived : analysis.findings) << finding;
    }
    return analysis;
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

Edit waive(const rules::Finding &finding, const QString &reason)
{
    return [id = finding.resource, rule = finding.rule, reason = reason.trimmed()](Design design) {
        QMap<QString, Value> reasons = design[id].value(keys::waive).entries();
        if (reason.isEmpty())
            reasons.remove(rule);
        else
            reasons.insert(rule, reason);
        design.set(id, keys::waive, reasons.isEmpty() ? Value() : Value::map(reasons));
        return design;
    };
}

} // namespace netloom::operations
