#pragma once

#include "core/analysis/cluster_flows.h"
#include "core/rules/report.h"

namespace netloom::rules {

/// Follows a cluster's flow through routes, peerings and appliances, there and back, and reports what is in
/// its way. The security groups at its two ends are not looked at.
void checkFlowIsRouted(const Element &cluster, const flows::Flow &flow, Report &report);

} // namespace netloom::rules
