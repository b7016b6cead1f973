#pragma once

#include "core/arm/http.h"

namespace netloom::arm {

/// The JSON with which a 401 asks for a stronger sign-in, such as one with a second factor. Empty if it has
/// none.
QByteArray claimsChallengeIn(const Response &response);

/// The `claims` parameter of a user's sign-in: `challenge`, which may be empty, and the word that Netloom
/// understands challenges.
QString claimsParameter(const QByteArray &challenge);

} // namespace netloom::arm
