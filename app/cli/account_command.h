#pragma once

#include "app/cli/console.h"
#include "core/account/account.h"

namespace netloom::cli {

/// The stored sign-in, even where the AZURE_* variables would win over it. The user is told if they would.
std::shared_ptr<account::Account> openStoredAccount(Console &console);

/// Goes to `tenant`, or stays in the current one if that is empty, and chooses the subscription that `wanted`
/// names. Without one, it keeps the earlier choice or takes the only one there is.
Status chooseSubscription(account::Account &account, const QString &tenant, const QString &wanted);

QString describe(const account::SignIn &signIn);

} // namespace netloom::cli
