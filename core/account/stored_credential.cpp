#include "core/account/stored_credential.h"

#include "core/account/account.h"
#include "core/base/text.h"

namespace netloom::account {

StoredCredential::StoredCredential(Account &account, SignIn signIn, bool mayPrompt)
    : Credential(account.clock())
    , m_account(account)
    , m_signIn(std::move(signIn))
    , m_authority(account.authorityOf(m_signIn))
    , m_mayPrompt(mayPrompt)
{}

void StoredCredential::fetch()
{
    m_account.readSecret(m_signIn, this, [this](const Result<QString> &secret) {
        secret ? useSecret(*secret) : finish(secret.error());
    });
}

Status StoredCredential::canAnswer(const arm::Token &token, const QByteArray &claims) const
{
    return m_signIn.isInteractive() ? Status() : Credential::canAnswer(token, claims);
}

void StoredCredential::useSecret(const QString &secret)
{
    if (!m_signIn.isInteractive()) {
        if (secret.isEmpty()) {
            return finish(
                Error::refused(tr("No keychain has the secret of the application %1. Sign in again, or "
                                  "set AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET.")
                                   .arg(m_signIn.clientId)));
        }
        return m_authority.requestApplicationToken(
            {{"client_secret", secret}}, this, [this](const Result<arm::Token> &token) { finish(token); });
    }
    if (secret.isEmpty())
        return askUser(tr("No keychain has your sign-in."));

    const arm::Form proof{{"grant_type", "refresh_token"}, {"refresh_token", secret}};
    m_authority.post("token", userTokenForm(m_authority, proof, claims()), this,
                     [this](const arm::Authority::Answer &answer) {
                         if (answer || !answer.error().needsInteraction())
                             take(UserGrant::in(answer, m_authority));
                         else if (claims().isEmpty())
                             askUser(answer.error().toString());
                         else
                             askUser(
                                 tr("Azure asks for a stronger sign-in, such as one with a second factor."));
                     });
}

void StoredCredential::askUser(const QString &reason)
{
    if (!m_mayPrompt || !m_account.prompter().isAttended())
        return finish(Error::refused(tr("You need to sign in again. %1").arg(reason)));
    const Prompter::Request request{m_signIn.method, claims(), m_signIn.user, reason};
    m_account.prompter().ask(m_authority, request, this, [this](const Result<UserGrant> &grant) {
        const bool isSameUser = grant && equalsIgnoringCase(grant->user, m_signIn.user);
        // Whoever did not finish one prompt is not shown another for each step that is left.
        m_mayPrompt = isSameUser;
        if (grant && !isSameUser)
            finish(Error::refused(
                tr("That was %1, but this work began as %2.").arg(grant->user, m_signIn.user)));
        else
            take(grant);
    });
}

void StoredCredential::take(const Result<UserGrant> &grant)
{
    if (!grant)
        return finish(grant.error());
    m_account.rotateSecret(m_signIn, grant->refreshToken, this,
                           [this, token = grant->token] { finish(token); });
}

void StoredCredential::finish(Result<arm::Token> token)
{
    if (token)
        token->subscription = m_signIn.subscription;
    finishFetch(token);
}

} // namespace netloom::account
