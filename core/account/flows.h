#pragma once

#include "core/account/secret_store.h"
#include "core/account/user_grant.h"

namespace netloom::account {

/// One sign-in by a user. Destroying `context` abandons it.
struct Flow
{
    arm::Authority authority;
    QByteArray claims;
    QString loginHint;
    QObject *context = nullptr;
    /// Sends the user to a page, with the code to enter there if there is one.
    std::function<void(const QUrl &page, const QString &userCode)> show;
    Callback<UserGrant> done;
};

/// The authorization code flow with PKCE, whose answer comes to a listener on loopback.
void startBrowserFlow(const Flow &flow);

void startDeviceCodeFlow(const Flow &flow);

} // namespace netloom::account
