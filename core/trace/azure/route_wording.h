#pragma once

#include "core/trace/azure/way.h"
#include "core/trace/hop.h"

namespace netloom::trace {

/// The hop at which `subnet` sends traffic for `target` that way. Its verdict is that of the route alone.
Hop routeHop(const Way &way, const Subnet &subnet, const Spot &target);

/// Why the rival may take the traffic instead.
QString rivalSentence(const routing::Entry &rival, const Subnet &subnet);

/// "firewall (10.0.0.4)", or the address alone if no appliance is drawn there.
QString applianceName(const NextHop &place, net::Address address);

} // namespace netloom::trace
