#pragma once

#include "core/formats/export.h"

namespace netloom::formats {

/// A template with the cluster as an AzureCluster or an AzureManagedControlPlane, and the network nested in
/// that.
Result<Export> writeCapzTemplate(const Network &network, const Element &cluster,
                                 const ExportSettings &settings);

} // namespace netloom::formats
