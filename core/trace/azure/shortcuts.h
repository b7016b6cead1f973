#pragma once

#include "core/analysis/azure_elements.h"
#include "core/analysis/route_evaluator.h"
#include "core/analysis/traffic.h"

/// Glances that show that a trace would find no obstacle, for checks that run on every edit.
namespace netloom::trace {

/// Whether the subnet's group has a rule that may deny something. Azure's defaults do not count.
bool hasDenials(const Subnet &subnet, security::Direction direction);

/// The same for some traffic. False if no such rule touches it, or one rule ahead of them allows it all.
bool mayDeny(const Subnet &subnet, security::Direction direction, const security::Traffic &traffic);

/// Whether its table has a route that could beat those of a vnet, a peering or a pod range.
bool hasSpecificRoutes(const Subnet &subnet);

/// Whether the two are in one vnet or in connected peers, and no drawn route comes between them either way.
bool arePlainlyJoined(const Subnet &a, const Subnet &b);

/// Whether Azure's own routes surely drop all that one subnet sends to the other, or all the replies.
bool areUnrouted(routing::Router &router, const Subnet &from, const Subnet &to);

} // namespace netloom::trace
