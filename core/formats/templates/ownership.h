#pragma once

#include "core/formats/export_scope.h"

namespace netloom::formats {

/// Who writes what in the network of one AzureCluster or AzureManagedControlPlane.
struct Ownership
{
    const Vnet *vnet = nullptr;
    QList<const Subnet *> subnets; ///< Those that the cluster's machines are in.
    QSet<const Element *> created; ///< By CAPZ. No resource group is among them.
    QStringList notes;
};

/// Refused where CAPZ would change or delete what is not this cluster's alone, or would not create what is.
Result<Ownership> ownershipOf(const Network &network, const Element &cluster, const ExportScope &scope,
                              NetworkMode mode);

/// A refusal to create the network, with the way round.
Error refusalToCreate(const QString &reason);

} // namespace netloom::formats
