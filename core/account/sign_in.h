#pragma once

#include "core/arm/cloud.h"

#include <optional>

namespace netloom::account {

enum class Method { AzureCli, Browser, DeviceCode, ClientSecret };

/// Who is signed in, how and where. Nothing here is secret.
struct SignIn
{
    Method method = Method::AzureCli;
    arm::Cloud cloud = arm::Cloud::publicAzure();
    QString tenant; ///< Empty for the user's own.
    QString clientId;
    QString user;
    QString subscription;
    QString subscriptionName;
    bool isInKeychain = false;

    bool operator==(const SignIn &) const = default;

    bool isInteractive() const { return method == Method::Browser || method == Method::DeviceCode; }

    /// Who this is, in a few words.
    QString title() const;

    /// Refuses what lacks an id that its method needs, or has one that is malformed.
    Status check() const;

    /// Differs with the identity and with every address that its secret or tokens would go to.
    QByteArray fingerprint() const;
    /// Differs with the tenant too, and so with the subscriptions that are in reach.
    QByteArray scope() const { return fingerprint() + tenant.toUtf8(); }
};

/// "azure-cli", "browser", "device-code" or "service-principal".
QString nameOf(Method method);

/// Gives nothing if there is no such file.
Result<std::optional<SignIn>> readSignIn(const QString &path);
Status writeSignIn(const QString &path, const SignIn &signIn);

} // namespace netloom::account
