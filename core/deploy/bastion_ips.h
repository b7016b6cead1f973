#pragma once

#include "core/deploy/desired.h"
#include "core/deploy/live_state.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

/// The network as an apply takes it: each bastion that needs a public IP and names none has one beside it,
/// called NAME-ip. Check this, and not the network as drawn, for errors that should stop an apply.
Network withBastionIps(const Network &network);

/// Takes those public IPs out again where the bastion is there already, with an address from someone else.
void dropUnneededIps(Desired &desired, const Network &drawn, const Record &record, const LiveState &live);

/// Says where those public IPs come from, and that no card stands for them.
void explainBastionIps(Plan &plan, const Network &drawn);

} // namespace netloom::deploy
