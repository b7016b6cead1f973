#pragma once

#include "core/model/design.h"

namespace netloom {

/// The design with what its clusters' APIs add by default, worked out afresh.
///
/// An open document holds its design in this form, so that an edit treats implied resources and values like
/// any others. Pass the edited design through here again: what it touched is then no longer implied.
Design withImplied(const Design &design);

/// What must be stored to get withImplied(design) back: all that was typed, and each default that an edit has
/// touched or would shift.
Design withoutImplied(const Design &design);

/// The design with that resource and those of its values no longer implied, as if the user had typed them.
Design writtenOut(Design design, ResourceId id, const QStringList &keys = {});

} // namespace netloom
