#pragma once

#include "core/formats/export.h"

/// Why an export that can be written would still fail, or do harm.
namespace netloom::operations {

/// Refuses an export that would create what exists, or what an apply has created.
Status checkOneCreator(const Network &network, const formats::ExportSettings &settings, bool wasApplied);

/// AzureManagedControlPlane has checks of its own, which a cluster from another API has not met yet.
Status checkAdmitted(const formats::Export &exported, const Network &original);

} // namespace netloom::operations
