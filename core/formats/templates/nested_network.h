#pragma once

#include "core/formats/export_scope.h"

namespace netloom::formats {

/// A cluster's network, shaped for the spec in which CAPZ nests it, so that each resource has one writer.
struct NestedNetwork
{
    /// Whatever the spec names without creating it is marked as existing. No default is left to CAPZ.
    Design design;
    QSet<ResourceId> created;  ///< The network resources that CAPZ is to create.
    QSet<ResourceId> omitted;  ///< Those that the spec must not list, or CAPZ would take them over.
    QStringList prerequisites; ///< What must exist before the template is applied.
    QStringList notes;
};

Result<NestedNetwork> nestedNetworkOf(const Network &network, const Element &cluster,
                                      const ExportScope &scope, const ExportSettings &settings);

} // namespace netloom::formats
