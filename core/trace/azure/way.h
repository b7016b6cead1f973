#pragma once

#include "core/analysis/route_evaluator.h"
#include "core/trace/azure/spots.h"

namespace netloom::trace {

/// The route that some of a spot's addresses take from one subnet.
struct Way
{
    net::PrefixSet addresses;
    routing::Hop hop = routing::Hop::Unknown;
    /// Null for a private endpoint's own route, and for those that a cluster keeps to its pods.
    const routing::Entry *route = nullptr;
    /// A route that leads elsewhere, and of which the design cannot say whether it wins.
    const routing::Entry *rival = nullptr;
};

/// Settles the rivalries among routes that can be settled once it is known what stands at the addresses.
QList<Way> waysTo(const Spot &target, const net::PrefixSet &addresses, const routing::Evaluator &routes);

/// The vnet that a route of the vnet itself or of a peering leads into. Null for any other.
const Vnet *vnetBehind(const routing::Entry &route);

} // namespace netloom::trace
