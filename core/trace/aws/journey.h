#pragma once

#include "core/trace/aws/spots.h"
#include "core/trace/stream.h"

namespace netloom::trace {

/// Takes packets of one IP family from one spot to another, and their replies back. Both spots have
/// addresses. A load balancer is the end of the way.
Streams journeyInAws(const Stream &stream, const AwsSpot &from, const AwsSpot &to);

} // namespace netloom::trace
