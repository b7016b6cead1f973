#pragma once

#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

namespace netloom::rehearsal {

Refusal checkBastion(const Stored &bastion);

/// Passes any subnet that is not named AzureBastionSubnet.
Refusal checkBastionSubnet(const Store &store, const Stored &subnet);

} // namespace netloom::rehearsal
