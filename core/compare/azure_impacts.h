#pragma once

#include "core/compare/comparison.h"

/// What changes take in Azure, where CAPZ does not refuse them.
namespace netloom::compare {

/// For a modelled field of something that both sides create.
Consequences ofChangingInAzure(const Element &old, const Element &now, const FieldChange &change);
Consequences ofRemovingInAzure(const Element &old);
/// Of changing a route or a security rule that is in use.
Consequences ofSteeringInAzure(const Kind &kind);

} // namespace netloom::compare
