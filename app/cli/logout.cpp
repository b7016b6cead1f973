#include "app/cli/account_command.h"
#include "app/cli/outcome.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

namespace netloom::cli {
namespace {

Result<Exit> runLogout(const Command &command)
{
    const std::shared_ptr<account::Account> account = openStoredAccount(command.console());
    const std::optional<account::SignIn> earlier = account->current();
    if (const auto status = outcomeOf<Status>([&](auto... call) { account->signOut(call...); }); !status)
        return status.error();
    if (!earlier)
        command.console().tell(Tr::tr("You were not signed in."));
    else if (earlier->method == account::Method::AzureCli)
        command.console().tell(Tr::tr("Signed out. The Azure CLI stays signed in until “az logout”."));
    else
        command.console().tell(Tr::tr("Signed out."));
    return Exit::Done;
}

} // namespace

Verb logoutVerb()
{
    return {"logout", {}, Tr::tr("Signs out, and removes the secret from the keychain."), {}, runLogout};
}

} // namespace netloom::cli
