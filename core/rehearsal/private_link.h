#pragma once

#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

/// What Azure adds to private endpoints and private DNS, and what it refuses of them.
namespace netloom::rehearsal {

/// Gives a new endpoint its network interface, which is a resource of its own, and its address.
void provisionEndpoint(Store &store, Stored &endpoint);

/// The id of the endpoint's network interface.
QString interfaceOf(const Stored &endpoint);

/// Shows the record that the group keeps in each of its zones.
void addRecordSets(const Store &store, Stored &zoneGroup);

void addZoneCounts(const Store &store, Stored &zone);

Refusal checkEndpoint(const Store &store, const Stored &endpoint);
Refusal checkZoneGroup(const Store &store, const Stored &zoneGroup);
Refusal checkDnsLink(const Store &store, const Stored &link);

} // namespace netloom::rehearsal
