#pragma once

#include "core/account/keychain.h"
#include "core/account/prompter.h"
#include "core/account/vault.h"
#include "core/arm/network_transport.h"
#include "core/base/files.h"

#include <QProcessEnvironment>

#include <memory>

namespace netloom::account {

/// What an account uses of the world. Tests pass their own.
struct Surroundings
{
    arm::Transport *transport = nullptr; ///< Real HTTP if null.
    arm::Clock *clock = nullptr;         ///< The system's if null.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    SecretStore *secrets = nullptr; ///< The system's keychain if null.
    QString folder = userDataFolder();
};

/// The user's sign-in, which the window and the command line share through the data folder and the keychain.
///
/// Nothing here blocks. It must outlive the credentials that it gives, and the contexts of its calls.
class Account : public QObject
{
    Q_OBJECT

public:
    using Chosen = Result<std::shared_ptr<arm::Credential>>;

    explicit Account(const Surroundings &surroundings = {});

    /// As last read or written.
    const std::optional<SignIn> &current() const { return m_signIn; }
    /// Takes in what another process has changed.
    Status reload();

    /// Whether the AZURE_* variables name an application, which wins over current().
    bool isOverridden() const;
    /// That of the sign-in that counts, or else the one whose authority AZURE_AUTHORITY_HOST names, or the
    /// public one.
    arm::Cloud cloud() const;

    /// Replaces the earlier sign-in only if it succeeds. `clientSecret` is for Method::ClientSecret.
    void signIn(SignIn wanted, const QString &clientSecret, QObject *context, const StatusCallback &done);
    /// An error means that the secret may still be in the keychain.
    void signOut(QObject *context, const StatusCallback &done);
    /// Remembers where the user works. The subscription may be empty.
    Status choose(const QString &tenant, const QString &subscription, const QString &subscriptionName = {});

    /// What signs requests to `cloud`: the application in the environment, this sign-in if it was made for
    /// that very endpoint, or else what arm::chooseCredential() allows. It may prompt the user.
    Chosen credentialFor(const arm::Cloud &cloud, const QString &subscription);
    /// For looking around a tenant of cloud(), or the current one if `tenant` is empty.
    Chosen credentialInTenant(const QString &tenant, bool mayPrompt);

    Prompter &prompter() { return m_prompter; }
    const QProcessEnvironment &environment() const { return m_environment; }
    arm::Transport &transport() const { return m_transport; }
    arm::Clock &clock() const { return m_clock; }

signals:
    void changed();
    /// The keychain did not take a secret, which stays in memory.
    void secretNotKept(const QString &reason);

private:
    friend class StoredCredential;

    QString settingsFile() const { return m_folder + "/account.json"; }
    QString secretNameOf(const SignIn &signIn) const;
    arm::Authority authorityOf(const SignIn &signIn) const;
    std::unique_ptr<arm::Credential> credentialOf(SignIn signIn, const QString &subscription, bool mayPrompt);

    void signInAsUser(SignIn wanted, QObject *context, const StatusCallback &done);
    void adopt(SignIn signIn, const QString &secret, QObject *context, const StatusCallback &done);
    void settle(const SignIn &signIn, const QString &unkeptSecret, QObject *context,
                const StatusCallback &done);
    Status save(const SignIn &signIn);

    bool isStillSignedIn(const SignIn &signIn);
    void readSecret(const SignIn &signIn, QObject *context, const Callback<QString> &done);
    void rotateSecret(const SignIn &signIn, const QString &secret, QObject *context,
                      const std::function<void()> &done);

    arm::SystemClock m_systemClock;
    arm::NetworkTransport m_networkTransport;
    Keychain m_keychain;
    arm::Clock &m_clock;
    arm::Transport &m_transport;
    QProcessEnvironment m_environment;
    QString m_folder;
    Vault m_vault;
    Prompter m_prompter;
    std::optional<SignIn> m_signIn;
    QString m_unkeptSecret; ///< That of m_signIn, if the keychain does not have it.
};

} // namespace netloom::account
