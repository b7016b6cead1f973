#pragma once

#include "core/analysis/provider_defaults.h"

/// What Cluster API Provider AWS creates for a cluster without being asked.
namespace netloom::capa {

const ProviderDefaults &defaults();

/// Whether something else builds the cluster's network and groups, so that CAPA adds and changes none of
/// them.
bool isExternallyManaged(const Resource &cluster);

/// Whether CAPA adds resources of this kind only where the user has none, so that typing one ends them all.
bool addsAllOrNone(const Kind &kind);

/// Whether an IPAM pool assigns the primary block of the VPC that has these values.
bool takesBlockFromPool(const FieldValues &vpc);

} // namespace netloom::capa
