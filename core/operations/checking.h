#pragma once

#include "core/rules/rules.h"

namespace netloom::operations {

/// A snapshot with all that is known about it.
struct Analysis
{
    Network network;
    QList<rules::Finding> findings;
    /// Those that the design accepts, with a reason: see Element::waiverOf(). They count for nothing.
    QList<rules::Finding> waived;
    QSet<ResourceId> locallyFaulty; ///< For the next analysis: see rules::revalidate().

    qsizetype count(rules::Severity severity) const;
    bool hasErrors() const { return count(rules::Severity::Error) > 0; }
};

/// Given the analysis before an edit, the result is the same, but comes sooner.
Analysis analyse(const Design &design, const Variables &overrides = {}, const Analysis &earlier = {});
/// Its second half, for a network that was resolved from that of `earlier`.
Analysis analyseResolved(const Network &network, const Analysis &earlier);

/// Works a fix out again for a design that may have changed since `finding` was made. Refused if the problem
/// or that fix is gone.
Result<Design> applyFix(const Design &design, const Variables &overrides, const rules::Finding &finding,
                        qsizetype fixIndex = 0);

/// Accepts what the finding's rule reports about its resource. An empty reason takes the waiver back.
Edit waive(const rules::Finding &finding, const QString &reason);

} // namespace netloom::operations
