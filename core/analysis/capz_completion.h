#pragma once

#include "core/model/design.h"

namespace netloom::capz {

/// Gives one cluster the vnet, subnets, attachments and names that CAPZ would, marked as implied.
void completeCluster(Design &design, ResourceId cluster);

} // namespace netloom::capz
