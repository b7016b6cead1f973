#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// The edits of cluster_setup.h, as fixes. A refusal is no fix.
namespace netloom::rules {

Remedy integrationFix(const AksCluster &cluster, const QString &label);
Remedy identityFix(const AksCluster &cluster, Impact impact);

} // namespace netloom::rules
