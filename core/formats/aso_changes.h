#pragma once

#include "core/formats/manifest_reader.h"

#include <QSet>

namespace netloom::formats {

struct AsoChanges
{
    QSet<ResourceId> resources; ///< Those that are, or become, ASO objects.
    ManifestObjects::Changes changes;
};

/// What an edit does to the ASO objects of a set and to their wrappers. Refused if they cannot hold it.
Result<AsoChanges> changeAsoObjects(const ManifestReading &original, const Design &edited);

} // namespace netloom::formats
