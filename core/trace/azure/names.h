#pragma once

#include "core/trace/azure/spots.h"
#include "core/trace/hop.h"

namespace netloom::trace {

/// Whether the name of a private endpoint or a private API server resolves to its private address from all
/// the sources. Empty for any other end.
std::optional<Hop> resolveName(const Network &network, const QList<Spot> &sources, const End &to);

} // namespace netloom::trace
