#pragma once

#include "core/formats/source.h"
#include "core/rules/rules.h"

namespace netloom::rules {

/// Reads a whole file, or else the flow-style entries of a resource group "rg" in westeurope.
std::shared_ptr<const formats::Source> readSample(const QString &sample);

QList<Finding> findingsOf(const Design &design);
QList<Finding> findingsOf(const Design &design, const QString &rule);

/// One line for each finding that is at least as bad as `least`.
QString listed(const QList<Finding> &findings, Severity least = Severity::Note);

/// How a fix breaks the promises that all fixes make. Empty if none does.
QString brokenPromise(const Design &design);

} // namespace netloom::rules
