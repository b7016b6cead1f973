#include "core/account/user_grant.h"

#include "core/arm/claims.h"
#include "core/arm/sign_in.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace netloom::account {

Result<UserGrant> UserGrant::in(const arm::Authority::Answer &answer, const arm::Authority &authority)
{
    if (!answer)
        return Error::refused(Tr::tr("Signing in failed: %1").arg(answer.error().toString()));
    Result<arm::Token> token = authority.tokenIn(*answer);
    if (!token)
        return token.error();

    // It came straight from the authority over TLS, so OpenID Connect asks for no check of its signature.
    const QByteArray payload = answer->value("id_token").toString().section('.', 1, 1).toLatin1();
    const QJsonObject identity =
        QJsonDocument::fromJson(QByteArray::fromBase64(payload, QByteArray::Base64UrlEncoding)).object();
    if (const QString tenant = identity["tid"].toString(); arm::isAccountId(tenant))
        token->tenant = tenant;
    return UserGrant{*token, answer->value("refresh_token").toString(),
                     identity["preferred_username"].toString()};
}

arm::Form userTokenForm(const arm::Authority &authority, const arm::Form &proof, const QByteArray &claims)
{
    return proof
           + arm::Form{{"client_id", authority.clientId()},
                       {"scope", authority.userScope()},
                       {"claims", arm::claimsParameter(claims)}};
}

} // namespace netloom::account
