#pragma once

#include "core/trace/azure/spots.h"

namespace netloom::trace {

/// Finds each address of the range in the design, as near to `others` as it can be found.
QList<Spot> locate(const Network &network, const net::Prefix &range, const QList<Spot> &others);

} // namespace netloom::trace
