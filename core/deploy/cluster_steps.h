#pragma once

#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// Adds AKS's own order to scheduled steps: identity, grants, cluster, pools, and the reverse for deleting.
void scheduleClusters(const Worksheet &sheet, QList<Step> &steps);

} // namespace netloom::deploy
