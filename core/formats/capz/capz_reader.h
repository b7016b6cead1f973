#pragma once

#include "core/formats/capz/sites.h"
#include "core/formats/source.h"

#include <QSet>

namespace netloom::formats {

struct CapzReading
{
    QHash<ResourceId, CapzSites> sites; ///< Of the clusters, and their machine groups and pools.
    QSet<ManifestObjects::Index> taken; ///< The objects of which the design now holds everything.
};

/// Adds each AzureCluster and AzureManagedControlPlane to `content`, be it an object or a ClusterClass's
/// template, with its network and workers. `content` holds what was read from ASO objects.
CapzReading readCapzClusters(const ManifestObjects &objects, Source::Content &content);

} // namespace netloom::formats
