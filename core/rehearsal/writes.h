#pragma once

#include "core/rehearsal/call.h"

namespace netloom::rehearsal {

Reply putResource(const Call &call);

/// Replaces the tags. Private DNS also takes single properties this way.
Reply patchResource(const Call &call);

Reply deleteResource(const Call &call);

} // namespace netloom::rehearsal
