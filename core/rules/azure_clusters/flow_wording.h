#pragma once

#include "core/analysis/cluster_flows.h"

namespace netloom::rules {

/// "from nodes to the API server (10.1.4.0/28)"
QString flowText(const flows::Flow &flow);

/// The name for a security rule that allows it: "allow-nodes-to-api-server".
QString ruleNameFor(const flows::Flow &flow, security::Direction direction);

} // namespace netloom::rules
