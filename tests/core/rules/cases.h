#pragma once

#include "core/rules/finding.h"

namespace netloom::rules {

/// A design in which a rule fires exactly once, and its near miss, in which the rule is silent.
struct Case
{
    QString rule;
    Severity severity = Severity::Error;
    QString place;   ///< "subnet/v/b addresses"
    QString message; ///< A part of it.
    QString fix;     ///< The start of the first fix's label. Empty if there must be none.
    /// What readSample() takes. `<bad|good>` marks where the two designs differ.
    QString sample;
};

/// QString::arg() with several arguments, which may be literals.
template<typename... Parts>
QString filled(const QString &pattern, const Parts &...parts)
{
    return pattern.arg(QString(parts)...);
}

QList<Case> fieldCases();
QList<Case> privateLinkCases();
QList<Case> addressCases();
QList<Case> trafficCases();
QList<Case> egressCases();
QList<Case> accessCases();
QList<Case> clusterCases();

} // namespace netloom::rules
