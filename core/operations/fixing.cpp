#include "core/operations/fixing.h"

#include <algorithm>

namespace netloom::operations {
namespace {

/// The fix that the rule itself prefers, if that is not for the user to choose.
const rules::Fix *automaticFix(const rules::Finding &finding)
{
    const bool isAutomatic =
        !finding.fixes.isEmpty() && finding.fixes.first().impact != rules::Fix::Impact::NeedsChoice;
    return isAutomatic ? &finding.fixes.first() : nullptr;
}

bool isAskedFor(const rules::Finding &finding, const FixRequest &request)
{
    const rules::Fix *fix = automaticFix(finding);
    if (!fix)
        return false;
    if (!request.rules.isEmpty())
        return request.rules.contains(finding.rule);
    return request.includesDisruptive || fix->impact == rules::Fix::Impact::Safe;
}

QString identityOf(const rules::Finding &finding)
{
    return finding.rule + '/' + QString::number(finding.resource.number()) + '/' + finding.field + '/'
           + finding.message;
}

} // namespace

FixOutcome fixAll(const Design &design, const Variables &overrides, const FixRequest &request)
{
    FixOutcome outcome{analyse(design, overrides)};
    // Each problem gets one attempt, so two fixes that undo each other cannot go on for ever.
    QSet<QString> attempted;
    const auto isNext = [&](const rules::Finding &finding) {
        return isAskedFor(finding, request) && !attempted.contains(identityOf(finding));
    };
    for (;;) {
        const Analysis current = outcome.analysis;
        const auto finding = std::ranges::find_if(current.findings, isNext);
        if (finding == current.findings.end())
            break;
        attempted << identityOf(*finding);

        const rules::Fix &fix = *automaticFix(*finding);
        const Design &design = current.network.design();
        const Result<Design> fixed = request.document.fit(design, fix.edit(design));
        if (!fixed || *fixed == design)
            continue;
        const Analysis next = analyse(*fixed, overrides);
        if (next.count(rules::Severity::Error) > current.count(rules::Severity::Error))
            continue;
        outcome.applied << AppliedFix{*finding, current.network.find(finding->resource)->label, fix.label};
        outcome.analysis = next;
    }

    if (request.rules.isEmpty()) {
        outcome.withheldCount =
            std::ranges::count_if(outcome.analysis.findings, [&](const rules::Finding &finding) {
                return automaticFix(finding) && !isAskedFor(finding, request);
            });
    }
    return outcome;
}

} // namespace netloom::operations
