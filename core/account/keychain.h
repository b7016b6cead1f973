#pragma once

#include "core/account/secret_store.h"

namespace netloom::account {

/// The system's: Secret Service or KWallet, the macOS Keychain, or Windows Credential Manager. It never falls
/// back on a file.
class Keychain final : public SecretStore
{
public:
    /// One that is not enabled fails every call, without a word to the system.
    explicit Keychain(bool isEnabled = true)
        : m_isEnabled(isEnabled)
    {}

    void read(const QString &key, QObject *context, const Callback<QString> &done) override;
    void write(const QString &key, const QString &text, QObject *context,
               const StatusCallback &done) override;
    void remove(const QString &key, QObject *context, const StatusCallback &done) override;

private:
    bool m_isEnabled;
};

} // namespace netloom::account
