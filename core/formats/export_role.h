#pragma once

#include "core/formats/manifest_objects.h"

/// The ASO kinds that a stock CAPZ lacks, and the ClusterRole that lets it manage them.
namespace netloom::formats {

/// "group/Kind" for each kind whose CRD a stock CAPZ 1.26 lacks, sorted.
QStringList extraKindsOf(const QList<yaml::Node> &objects);

/// Missing if CAPZ knows all the kinds.
yaml::Node generatedRole(const QString &clusterName, const QList<yaml::Node> &embeddedObjects);

/// Whether generatedRole() made it, so that the next export will make it again.
bool isGeneratedRole(const yaml::Node &object);

/// Adds or extends that role for each such kind that `changes` embed for the first time.
void grantNewKinds(const ManifestObjects &objects, ManifestObjects::Changes &changes);

} // namespace netloom::formats
