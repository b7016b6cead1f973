#pragma once

#include "core/model/design.h"

/// Moves an AKS cluster between CAPZ's two APIs for it, under the same object names. What differs between
/// their defaults is written out, and `notes` name the kept fields that the other has no place for.
namespace netloom::formats {

/// From AzureManagedControlPlane. Nothing in `design` may be merely implied.
Design asManagedCluster(Design design, ResourceId cluster, QStringList &notes);

/// The reverse, without the ASO objects that the cluster's holders embed.
Design asManagedControlPlane(Design design, ResourceId cluster, QStringList &notes);

} // namespace netloom::formats
