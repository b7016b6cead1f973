#pragma once

#include "core/formats/manifest_objects.h"
#include "core/formats/parts/sites.h"
#include "core/formats/source.h"

namespace netloom::formats {

/// The objects that one resource was read from.
struct Sites
{
    /// None for a pool that is only listed in its cluster.
    ManifestObjects::Index object = ManifestObjects::none;
    QMap<QString, ManifestObjects::Index> wrappers; ///< By their kinds.
};

struct ManifestReading
{
    Source::Content content;
    ManifestObjects objects;
    QHash<ResourceId, Sites> sites; ///< Of what was read from ASO objects.
    QHash<ResourceId, PartSites> capzSites;
    QHash<ResourceId, PartSites> capaSites;
};

/// A Secret whose values are all placeholders gives nothing away.
bool holdsSecretValues(const yaml::Node &object);

/// Manifests have no variables of their own. Reading an export back takes those of its design.
Result<ManifestReading> readManifests(const QList<yaml::Stream> &streams, const Variables &variables = {});

} // namespace netloom::formats
