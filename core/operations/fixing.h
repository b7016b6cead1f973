#pragma once

#include "core/operations/checking.h"
#include "core/operations/document.h"

namespace netloom::operations {

struct FixRequest
{
    /// If there are any, only these rules' fixes are made, the disruptive ones included.
    QStringList rules;
    bool includesDisruptive = false;
    /// A fix that its files have no place for is left out.
    Document document;
};

struct AppliedFix
{
    rules::Finding finding;
    QString resourceLabel;
    QString fixLabel;
};

struct FixOutcome
{
    Analysis analysis; ///< Of the fixed design.
    QList<AppliedFix> applied;
    qsizetype withheldCount = 0; ///< Disruptive fixes that were not asked for.
};

/// Makes the fixes that need no choice, one at a time, and takes back any that would add an error.
FixOutcome fixAll(const Design &design, const Variables &overrides, const FixRequest &request);

} // namespace netloom::operations
