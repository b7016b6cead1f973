#pragma once

#include "core/trace/azure/spots.h"
#include "core/trace/stream.h"

/// The edge between a subnet and the internet.
namespace netloom::trace {

/// Gives a stream that is routed to the internet its public address, or stops it for want of one.
Streams leaveForInternet(const Stream &stream, const Spot &from);

/// Whether anything leads from the internet to the spot.
Hop entryFromInternet(const Spot &to);

} // namespace netloom::trace
