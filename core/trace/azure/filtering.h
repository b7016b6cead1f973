#pragma once

#include "core/trace/azure/evaluators.h"
#include "core/trace/azure/spots.h"
#include "core/trace/stream.h"

/// Security groups on the way.
namespace netloom::trace {

/// Through the group of that subnet, which must have one.
Streams filterIn(Evaluators &evaluators, const Stream &stream, const Subnet &subnet,
                 security::Direction direction, const Spot &from, const Spot &to);

/// Out of the source's subnet, whether or not that has a group.
Streams filterAtSource(Evaluators &evaluators, const Stream &stream, const Spot &from, const Spot &to);

/// Into the destination's subnet, whether or not that has a group.
Streams filterAtDestination(Evaluators &evaluators, const Stream &stream, const Spot &from, const Spot &to);

} // namespace netloom::trace
