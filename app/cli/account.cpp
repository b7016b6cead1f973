#include "app/cli/account_command.h"
#include "app/cli/outcome.h"
#include "app/cli/verbs.h"
#include "core/account/directory.h"
#include "core/base/text.h"
#include "core/base/tr.h"

namespace netloom::cli {
namespace {

/// The id comes first, for scripts.
QString listLine(const QString &id, const QString &name, const QString &remark)
{
    return printable(QStringList{id, name, remark}.join("  ").trimmed()) + '\n';
}

Result<Exit> listTenants(account::Directory &directory, const account::SignIn &signIn, Console &console)
{
    const auto tenants = outcomeOf<Result<QList<account::Tenant>>>(
        [&](QObject *, const auto &done) { directory.tenants(done); });
    if (!tenants)
        return tenants.error();
    for (const account::Tenant &tenant : *tenants) {
        const bool isChosen = equalsIgnoringCase(tenant.id, signIn.tenant);
        console.print(listLine(tenant.id, tenant.name, isChosen ? Tr::tr("(chosen)") : QString()));
    }
    return Exit::Done;
}

Result<Exit> listSubscriptions(account::Directory &directory, const account::SignIn &signIn, Console &console)
{
    const auto subscriptions = outcomeOf<Result<QList<account::Subscription>>>(
        [&](QObject *, const auto &done) { directory.subscriptions(done); });
    if (!subscriptions)
        return subscriptions.error();
    for (const account::Subscription &subscription : *subscriptions) {
        const QString state = subscription.isEnabled ? QString() : Tr::tr("(disabled)");
        const bool isChosen = equalsIgnoringCase(subscription.id, signIn.subscription);
        console.print(listLine(subscription.id, subscription.name, isChosen ? Tr::tr("(chosen)") : state));
    }
    if (subscriptions->isEmpty())
        console.tell(
            Tr::tr("You have no subscription in this tenant. See “netloom account --list-tenants”."));
    return Exit::Done;
}

Result<Exit> runAccount(const Command &command)
{
    Console &console = command.console();
    const bool isListing = command.has("list") || command.has("list-tenants");
    if (isListing && (command.has("subscription") || command.has("list") == command.has("list-tenants")))
        return Error::badInput(Tr::tr("Choose one of --list, --list-tenants and --subscription."));
    const std::shared_ptr<account::Account> account = openStoredAccount(console);
    if (const Status read = account->reload(); !read)
        return read.error();
    if (!account->current())
        return Error::refused(Tr::tr("You are not signed in. Run “netloom login”."));
    const account::SignIn signIn = *account->current();

    if (isListing) {
        account::Directory directory(*account, command.value("tenant"),
                                     account::Directory::Prompting::IfNeeded);
        return (command.has("list") ? listSubscriptions : listTenants)(directory, signIn, console);
    }
    if (command.has("tenant") || command.has("subscription")) {
        const Status chosen =
            chooseSubscription(*account, command.value("tenant"), command.value("subscription"));
        if (!chosen)
            return chosen.error();
    }
    console.print(describe(account->current().value_or(signIn)));
    return Exit::Done;
}

} // namespace

Verb accountVerb()
{
    return {"account",
            {},
            Tr::tr("Shows who is signed in, and lists and chooses tenants and subscriptions."),
            {{"list", Tr::tr("Lists the tenant's subscriptions.")},
             {"list-tenants", Tr::tr("Lists your tenants.")},
             {"tenant", Tr::tr("Goes to another tenant. With --list, only looks at it."), "TENANT"},
             {"subscription", Tr::tr("Chooses the subscription to work in, by id or name."), "ID"}},
            runAccount};
}

} // namespace netloom::cli
