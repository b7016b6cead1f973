#pragma once

#include "core/compare/comparison.h"

/// What changes take in AWS, where CAPA does not refuse them.
namespace netloom::compare {

/// For a modelled field of something that both sides create.
Consequences ofChangingInAws(const Element &old, const Element &now, const FieldChange &change);

Consequences ofAddingInAws(const Element &now);
Consequences ofRemovingInAws(const Element &old);

/// Why CAPA's admission webhook refuses this change. Empty if it does not. It is one sentence for `all`
/// the resource's changes that are refused alike, and names them.
QString capaRefusalOf(const Element &old, const Element &now, const FieldChange &change,
                      const QList<FieldChange> &all);

} // namespace netloom::compare
