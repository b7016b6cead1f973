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

struct Validation
{
    QList<Finding> findings;
    QSet<ResourceId> locallyFaulty; ///< See Check::local().
};

/// The same findings, sooner. `locallyFaulty` is of the earlier network that this one was resolved from.
Validation revalidate(const Network &network, const QSet<ResourceId> &locallyFaulty);

} // namespace netloom::rules
