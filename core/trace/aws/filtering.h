#pragma once

#include "core/trace/aws/spots.h"
#include "core/trace/stream.h"

namespace netloom::trace {

/// Through the security groups of `own`, from or to `peer`. Any rule of any of them is enough.
Streams filterAt(const Stream &stream, const AwsSpot &own, const AwsSpot &peer,
                 security::Direction direction);

/// The protocols that a rule names, in that IP family. Empty if it cannot be read.
std::optional<Protocols> protocolsOf(const AwsTrafficRule &rule, net::Family family);

/// Whether the group has the rule that AWS gives each new one, which lets everything out.
bool letsEverythingOut(const AwsSecurityGroup &group);

/// Whether the design shows all of the group's rules.
bool showsAllRules(const AwsSecurityGroup &group);

} // namespace netloom::trace
