#include "app/cli/account_command.h"

#include "app/cli/outcome.h"
#include "app/cli/signing_in.h"
#include "core/account/directory.h"
#include "core/arm/sign_in.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace netloom::cli {

std::shared_ptr<account::Account> openStoredAccount(Console &console)
{
    account::Surroundings surroundings;
    if (arm::namesApplication(surroundings.environment)) {
        console.tell(
            Tr::tr("While AZURE_CLIENT_SECRET or AZURE_FEDERATED_TOKEN_FILE is set, other commands sign "
                   "in with the AZURE_* variables instead."));
    }
    surroundings.environment.remove("AZURE_CLIENT_SECRET");
    surroundings.environment.remove("AZURE_FEDERATED_TOKEN_FILE");
    return openAccount(console, surroundings);
}

Status chooseSubscription(account::Account &account, const QString &tenant, const QString &wanted)
{
    const account::SignIn signIn = account.current().value();
    account::Directory directory(account, tenant, account::Directory::Prompting::IfNeeded);
    const auto all = outcomeOf<Result<QList<account::Subscription>>>(
        [&](QObject *, const auto &done) { directory.subscriptions(done); });
    if (!all)
        return all.error();

    const Result<account::Subscription> found =
        account::findSubscription(*all, wanted.isEmpty() ? signIn.subscription : wanted);
    if (!found && !wanted.isEmpty())
        return found.error();
    account::Subscription chosen;
    if (found)
        chosen = *found;
    else if (all->size() == 1 && signIn.method != account::Method::AzureCli) // That has a default of its own.
        chosen = all->first();
    const QString asked = tenant.isEmpty() ? signIn.tenant : tenant;
    return account.choose(chosen.tenant.isEmpty() ? asked : chosen.tenant, chosen.id, chosen.name);
}

QString describe(const account::SignIn &signIn)
{
    const QString cloud = signIn.cloud.name();
    QStringList lines{Tr::tr("Signed in as %1").arg(signIn.title()),
                      Tr::tr("Method: %1").arg(nameOf(signIn.method)),
                      Tr::tr("Cloud: %1").arg(cloud.isEmpty() ? signIn.cloud.endpoint.toString() : cloud)};
    if (!signIn.tenant.isEmpty())
        lines << Tr::tr("Tenant: %1").arg(signIn.tenant);
    lines << (signIn.subscription.isEmpty()
                  ? Tr::tr("Subscription: none chosen. See “netloom account --list”.")
                  : Tr::tr("Subscription: %1 (%2)").arg(signIn.subscriptionName, signIn.subscription));
    if (signIn.method != account::Method::AzureCli)
        lines << (signIn.isInKeychain ? Tr::tr("Secret: in the keychain") : Tr::tr("Secret: not kept"));
    QString text;
    for (const QString &line : std::as_const(lines))
        text += printable(line) + '\n';
    return text;
}

} // namespace netloom::cli
