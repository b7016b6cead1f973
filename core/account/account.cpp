#include "core/account/account.h"

#include "core/account/stored_credential.h"
#include "core/arm/cli_credential.h"
#include "core/arm/sign_in.h"

#include <QCryptographicHash>
#include <QDir>

namespace netloom::account {

Account::Account(const Surroundings &surroundings)
    : m_keychain(surroundings.environment.value("NETLOOM_KEYCHAIN") != "off")
    , m_clock(surroundings.clock ? *surroundings.clock : m_systemClock)
    , m_transport(surroundings.transport ? *surroundings.transport : m_networkTransport)
    , m_environment(surroundings.environment)
    , m_folder(QDir(surroundings.folder).absolutePath())
    , m_vault(surroundings.secrets ? *surroundings.secrets : m_keychain, m_folder + "/locks/keychain")
{
    // A file that cannot be read is reported when a credential is asked for.
    if (const auto stored = readSignIn(settingsFile()))
        m_signIn = *stored;
}

Status Account::reload()
{
    const Result<std::optional<SignIn>> stored = readSignIn(settingsFile());
    const std::optional<SignIn> earlier = std::exchange(m_signIn, stored ? *stored : std::nullopt);
    if (earlier != m_signIn) {
        if (!earlier || !m_signIn || earlier->fingerprint() != m_signIn->fingerprint())
            m_unkeptSecret.clear();
        QMetaObject::invokeMethod(this, &Account::changed, Qt::QueuedConnection);
    }
    return stored ? Status() : stored.error();
}

bool Account::isOverridden() const
{
    return arm::namesApplication(m_environment);
}

arm::Cloud Account::cloud() const
{
    if (m_signIn && !isOverridden())
        return m_signIn->cloud;
    for (const QString &name : arm::Cloud::names()) {
        const arm::Cloud known = *arm::Cloud::named(name);
        if (const Result<arm::Cloud> issuing = arm::withAuthorityIn(m_environment, known);
            issuing && *issuing == known)
            return known;
    }
    return arm::Cloud::publicAzure();
}

void Account::signIn(SignIn wanted, const QString &clientSecret, QObject *context, const StatusCallback &done)
{
    const Result<arm::Cloud> cloud = arm::withAuthorityIn(m_environment, wanted.cloud);
    Status usable = cloud ? wanted.check() : cloud.error();
    if (usable && wanted.method == Method::ClientSecret && clientSecret.isEmpty())
        usable = Error::badInput(tr("The client secret is empty."));
    if (!usable)
        return m_clock.after({}, context, [done, usable] { done(usable); });
    wanted.cloud = *cloud;

    if (wanted.isInteractive())
        return signInAsUser(wanted, context, done);
    if (wanted.method == Method::ClientSecret) {
        return authorityOf(wanted).requestApplicationToken(
            {{"client_secret", clientSecret}}, context, [=, this](const Result<arm::Token> &token) {
                token ? adopt(wanted, clientSecret, context, done) : done(token.error());
            });
    }
    arm::Credential *cli = credentialOf(wanted, {}, false).release();
    cli->setParent(context);
    cli->token(context, [=, this](const Result<arm::Token> &token) {
        cli->deleteLater();
        token ? adopt(wanted, {}, context, done) : done(token.error());
    });
}

void Account::signInAsUser(SignIn wanted, QObject *context, const StatusCallback &done)
{
    m_prompter.ask(
        authorityOf(wanted), {wanted.method}, context, [=, this](const Result<UserGrant> &grant) mutable {
            if (!grant)
                return done(grant.error());
            if (grant->refreshToken.isEmpty())
                return done(Error::failed(tr("The sign-in gave no refresh token, so it would not last.")));
            wanted.user = grant->user;
            wanted.tenant = grant->token.tenant;
            adopt(wanted, grant->refreshToken, context, done);
        });
}

void Account::adopt(SignIn signIn, const QString &secret, QObject *context, const StatusCallback &done)
{
    signIn.isInKeychain = false;
    if (secret.isEmpty())
        return settle(signIn, {}, context, done);
    // Once the keychain has been asked, the sign-in is recorded whether or not anyone still waits for it.
    m_vault.write(secretNameOf(signIn), secret, this,
                  [=, this, waiter = QPointer(context)](const Status &kept) mutable {
                      signIn.isInKeychain = bool(kept);
                      if (!kept)
                          emit secretNotKept(kept.error().message);
                      settle(signIn, kept ? QString() : secret, waiter, done);
                  });
}

/// `context` may be null.
void Account::settle(const SignIn &signIn, const QString &unkeptSecret, QObject *context,
                     const StatusCallback &done)
{
    const Result<std::optional<SignIn>> stored = readSignIn(settingsFile());
    const SignIn earlier = stored ? stored->value_or(SignIn()) : SignIn();
    const Status saved = save(signIn);
    if (saved)
        m_unkeptSecret = unkeptSecret;

    const SignIn &winner = saved ? signIn : earlier;
    const SignIn &loser = saved ? earlier : signIn;
    const bool sharesSecret = winner.isInKeychain && winner.fingerprint() == loser.fingerprint();
    if (loser.isInKeychain && !sharesSecret)
        m_vault.remove(secretNameOf(loser), context, [done, saved](const Status &) { done(saved); });
    else if (context)
        m_clock.after({}, context, [done, saved] { done(saved); });
}

void Account::signOut(QObject *context, const StatusCallback &done)
{
    const Result<std::optional<SignIn>> stored = readSignIn(settingsFile());
    if (QFile file(settingsFile()); file.exists() && !file.remove()) {
        const Error error = Error::failed(file.errorString(), file.fileName());
        return m_clock.after({}, context, [done, error] { done(error); });
    }
    m_signIn.reset();
    m_unkeptSecret.clear();
    QMetaObject::invokeMethod(this, &Account::changed, Qt::QueuedConnection);

    const SignIn earlier = stored ? stored->value_or(SignIn()) : SignIn();
    if (!earlier.isInKeychain)
        return m_clock.after({}, context, [done] { done({}); });
    const QString name = secretNameOf(earlier);
    m_vault.remove(name, context, [done, name](const Status &removed) {
        if (removed)
            return done(removed);
        done(Error::failed(
            tr("You are signed out, but the keychain still has the secret, in the entries named "
               "netloom/%1. It said: %2")
                .arg(name, removed.error().message)));
    });
}

Status Account::choose(const QString &tenant, const QString &subscription, const QString &subscriptionName)
{
    if (!m_signIn || !isStillSignedIn(SignIn(*m_signIn)))
        return Error::refused(tr("You are not signed in, or have signed in anew elsewhere."));
    SignIn chosen = *m_signIn;
    chosen.tenant = tenant;
    chosen.subscription = subscription;
    chosen.subscriptionName = subscriptionName;
    const Status usable = chosen.check();
    return usable ? save(chosen) : usable;
}

Status Account::save(const SignIn &signIn)
{
    if (Status written = writeSignIn(settingsFile(), signIn); !written)
        return written;
    m_signIn = signIn;
    QMetaObject::invokeMethod(this, &Account::changed, Qt::QueuedConnection);
    return {};
}

Account::Chosen Account::credentialFor(const arm::Cloud &cloud, const QString &subscription)
{
    if (const Status read = reload(); !read && !isOverridden())
        return read.error();
    if (m_signIn && !isOverridden()) {
        if (!subscription.isEmpty() && !arm::isAccountId(subscription))
            return Error::badInput(tr("“%1” is not the id of a subscription.").arg(subscription));
        if (m_signIn->cloud.endpoint == cloud.endpoint)
            return std::shared_ptr(credentialOf(*m_signIn, subscription, true));
        // To fall back on the Azure CLI would be to act as someone whom the user did not choose.
        if (m_signIn->method != Method::AzureCli && !arm::isLoopback(cloud.endpoint)) {
            return Error::refused(
                tr("You are signed in to %1, so your token is not sent to %2. Sign in there first.")
                    .arg(m_signIn->cloud.endpoint.toString(), cloud.endpoint.toString()));
        }
    }
    return arm::chooseCredential(cloud, subscription, m_environment, m_transport, m_clock);
}

Account::Chosen Account::credentialInTenant(const QString &tenant, bool mayPrompt)
{
    if (isOverridden())
        return credentialFor(cloud(), {});
    if (!m_signIn)
        return Error::refused(tr("You are not signed in. Run “netloom login”."));
    SignIn visitor = *m_signIn;
    if (!tenant.isEmpty()) {
        visitor.tenant = tenant;
        visitor.subscription.clear();
    }
    if (const Status usable = visitor.check(); !usable)
        return usable.error();
    return std::shared_ptr(credentialOf(visitor, {}, mayPrompt));
}

std::unique_ptr<arm::Credential> Account::credentialOf(SignIn signIn, const QString &subscription,
                                                       bool mayPrompt)
{
    if (signIn.method != Method::AzureCli)
        return std::make_unique<StoredCredential>(*this, std::move(signIn), mayPrompt);
    QProcessEnvironment environment = m_environment;
    if (!signIn.tenant.isEmpty() || !arm::isAccountId(environment.value("AZURE_TENANT_ID")))
        environment.insert("AZURE_TENANT_ID", signIn.tenant);
    return std::make_unique<arm::CliCredential>(signIn.cloud.audience,
                                                subscription.isEmpty() ? signIn.subscription : subscription,
                                                environment, m_clock);
}

/// An edited account file leads to another name, and so cannot send the secret to another host.
QString Account::secretNameOf(const SignIn &signIn) const
{
    const QByteArray hash =
        QCryptographicHash::hash(m_folder.toUtf8() + signIn.fingerprint(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(16).toHex());
}

arm::Authority Account::authorityOf(const SignIn &signIn) const
{
    return {signIn.cloud, signIn.tenant, signIn.clientId, m_transport, m_clock};
}

bool Account::isStillSignedIn(const SignIn &signIn)
{
    return reload() && m_signIn && m_signIn->fingerprint() == signIn.fingerprint();
}

void Account::readSecret(const SignIn &signIn, QObject *context, const Callback<QString> &done)
{
    if (!isStillSignedIn(signIn))
        m_clock.after({}, context, [done] { done(Error::refused(tr("You have signed out."))); });
    else if (m_signIn->isInKeychain && m_unkeptSecret.isEmpty())
        m_vault.read(secretNameOf(signIn), context, [done](const Result<QString> &secret) {
            done(secret
                     ? secret
                     : Error::failed(
                           tr("Cannot read your sign-in from the keychain: %1").arg(secret.error().message)));
        });
    else
        m_clock.after({}, context, [done, secret = m_unkeptSecret] { done(secret); });
}

void Account::rotateSecret(const SignIn &signIn, const QString &secret, QObject *context,
                           const std::function<void()> &done)
{
    if (secret.isEmpty() || !isStillSignedIn(signIn))
        return m_clock.after({}, context, done);
    m_unkeptSecret = secret;
    if (!m_signIn->isInKeychain)
        return m_clock.after({}, context, done);
    m_vault.write(secretNameOf(signIn), secret, context, [this, secret, done](const Status &kept) {
        if (!kept)
            emit secretNotKept(kept.error().message);
        else if (m_unkeptSecret == secret)
            m_unkeptSecret.clear();
        done();
    });
}

} // namespace netloom::account
