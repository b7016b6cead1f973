#pragma once

#include "core/analysis/provider_defaults.h"

namespace netloom::capz {

/// What Cluster API Provider Azure fills in for an AzureCluster or an AzureManagedControlPlane.
const ProviderDefaults &defaults();

} // namespace netloom::capz
