#pragma once

#include "core/arm/authority.h"

namespace netloom::account {

/// What a user's sign-in, or its renewal, gives.
struct UserGrant
{
    arm::Token token;
    QString refreshToken;
    QString user; ///< Empty if the answer has no id token.

    static Result<UserGrant> in(const arm::Authority::Answer &answer, const arm::Authority &authority);
};

/// The form that trades `proof` for a user's tokens. `claims` is a challenge, or empty.
arm::Form userTokenForm(const arm::Authority &authority, const arm::Form &proof, const QByteArray &claims);

} // namespace netloom::account
