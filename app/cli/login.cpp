#include "app/cli/account_command.h"
#include "app/cli/outcome.h"
#include "app/cli/secret_input.h"
#include "app/cli/signing_in.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

namespace netloom::cli {
namespace {

using account::Method;

/// Nothing if no flag names one.
Result<std::optional<Method>> methodOf(const Command &command)
{
    QList<Method> named{Method::AzureCli, Method::Browser, Method::DeviceCode, Method::ClientSecret};
    named.removeIf([&](Method method) { return !command.has(nameOf(method)); });
    if (named.size() > 1)
        return Error::badInput(
            Tr::tr("Choose one of --azure-cli, --browser, --device-code and --service-principal."));
    if (!named.isEmpty())
        return std::optional(named.first());
    return command.has("client-id") ? std::optional(Method::Browser) : std::nullopt;
}

/// With no method named, the earlier sign-in is made again. A new one takes only its app registration.
Result<account::SignIn> signInOf(const Command &command, const account::SignIn &earlier)
{
    const Result<std::optional<Method>> method = methodOf(command);
    if (!method)
        return method.error();
    account::SignIn wanted = *method ? account::SignIn{.method = **method} : earlier;
    if (wanted.isInteractive() && earlier.isInteractive())
        wanted.clientId = earlier.clientId;
    if (*method == Method::ClientSecret) {
        wanted.tenant = qEnvironmentVariable("AZURE_TENANT_ID");
        wanted.clientId = qEnvironmentVariable("AZURE_CLIENT_ID");
    }
    if (command.has("client-id"))
        wanted.clientId = command.value("client-id");
    if (command.has("tenant") || command.has("cloud") || command.has("endpoint"))
        wanted.subscription.clear();
    if (command.has("tenant"))
        wanted.tenant = command.value("tenant");

    if (wanted.method == Method::AzureCli && command.has("client-id"))
        return Error::badInput(Tr::tr("--azure-cli takes no --client-id."));
    if (wanted.method != Method::AzureCli && wanted.clientId.isEmpty()) {
        return Error::badInput(
            Tr::tr("Give the id of your app registration with --client-id. Without one, run "
                   "“az login” and then “netloom login --azure-cli”."));
    }
    const Result<arm::Cloud> cloud = cloudOf(command, wanted.cloud);
    if (const Status usable = cloud ? wanted.check() : cloud.error(); !usable)
        return usable.error();
    wanted.cloud = *cloud;
    return wanted;
}

QString clientSecretFor(const account::SignIn &signIn, Console &console)
{
    if (signIn.method != Method::ClientSecret)
        return {};
    const QString secret = qEnvironmentVariable("AZURE_CLIENT_SECRET");
    return secret.isEmpty() ? readSecret(console, Tr::tr("Enter the client secret:")) : secret;
}

Result<Exit> runLogin(const Command &command)
{
    Console &console = command.console();
    const std::shared_ptr<account::Account> account = openStoredAccount(console);
    const Result<account::SignIn> wanted = signInOf(command, account->current().value_or(account::SignIn()));
    if (!wanted)
        return wanted.error();
    const QString secret = clientSecretFor(*wanted, console);
    const auto signedIn = outcomeOf<Status>([&](auto... call) { account->signIn(*wanted, secret, call...); });
    if (!signedIn)
        return signedIn.error();

    const Status chosen = chooseSubscription(*account, {}, command.value("subscription"));
    console.print(describe(account->current().value_or(*wanted)));
    if (chosen)
        return Exit::Done;
    console.tell(Tr::tr("No subscription was chosen: %1").arg(chosen.error().toString()));
    return command.has("subscription") ? Exit::No : Exit::Done;
}

} // namespace

Verb loginVerb()
{
    const QList<QCommandLineOption> options{
        {"azure-cli", Tr::tr("Uses the sign-in of the Azure CLI. This is the default at first.")},
        {"browser", Tr::tr("Signs in with this computer's browser.")},
        {"device-code", Tr::tr("Signs in with a code that you enter on any device.")},
        {"service-principal",
         Tr::tr("Signs in as an application. Its secret comes from AZURE_CLIENT_SECRET or standard input.")},
        {"client-id", Tr::tr("The id of your app registration."), "ID"},
        {"tenant", Tr::tr("The tenant's id or domain name."), "TENANT"},
        {"subscription", Tr::tr("The subscription to work in, by id or name."), "ID"}};
    return {"login", {}, Tr::tr("Signs in to Azure."), options + cloudOptions(), runLogin};
}

} // namespace netloom::cli
