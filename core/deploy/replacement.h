#pragma once

#include "core/deploy/overlay.h"

namespace netloom::deploy {

/// Whether Azure cannot make this change to `live` in place. For some fields that depends on the direction.
bool forcesReplacement(const Kind &kind, const QJsonObject &live, const Difference &difference);

/// Whether some changes to the field force a replacement.
bool mayForceReplacement(const Kind &kind, const Field &field);

} // namespace netloom::deploy
