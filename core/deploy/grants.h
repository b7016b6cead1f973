#pragma once

#include "core/deploy/live_state.h"
#include "core/deploy/worksheet.h"

/// Role assignments. The design lists one under its identity, and Azure under what it applies to.
namespace netloom::deploy {

/// Its name in Azure is a GUID that follows from its scope, identity and role, unless the design gives one.
Result<Wanted> wantedGrant(const Grant &grant, const QString &subscription);

/// Gives each grant that only the record names its identity, and a label that says more than its GUID.
void identifyRecordedGrants(Worksheet &sheet, const LiveState &live);

/// A grant names a principal, and an identity that is made anew is another one. Returns whether it decided
/// anything new.
bool renewGrants(Worksheet &sheet, const LiveState &live);

/// Azure refuses a second assignment of the same role to the same identity, so someone else's has to do.
void skipGrantsThatExist(Worksheet &sheet, const LiveState &live);

/// Whether the one is to give the role that the other gives now, to the same identity on the same resource.
bool isSameGrant(const Item &wanted, const Item &live);

} // namespace netloom::deploy
