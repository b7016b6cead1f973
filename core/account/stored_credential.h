#pragma once

#include "core/account/sign_in.h"
#include "core/account/user_grant.h"

namespace netloom::account {

class Account;

/// Gets tokens with an account's refresh token or client secret. Where a user's no longer serves, it has them
/// sign in again.
class StoredCredential final : public arm::Credential
{
    Q_OBJECT

public:
    StoredCredential(Account &account, SignIn signIn, bool mayPrompt);

private:
    void fetch() override;
    Status canAnswer(const arm::Token &token, const QByteArray &claims) const override;

    void useSecret(const QString &secret);
    void askUser(const QString &reason);
    void take(const Result<UserGrant> &grant);
    void finish(Result<arm::Token> token);

    Account &m_account;
    SignIn m_signIn;
    arm::Authority m_authority;
    bool m_mayPrompt;
};

} // namespace netloom::account
