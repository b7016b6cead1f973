#pragma once

#include "core/analysis/network.h"
#include "core/rules/finding.h"

namespace netloom::rules {

struct RuleInfo
{
    QString id;
    Severity severity = Severity::Error; ///< The worst that it reports.
    QString summary;
    QString section; ///< The heading that it stands under in the documentation.
};

/// Every rule, in the order of the documentation.
const QList<RuleInfo> &catalog();

/// Runs every rule. The worst findings come first, and otherwise they follow the order of the design.
QList<Finding> validate(const Network &network);

} // namespace netloom::rules
