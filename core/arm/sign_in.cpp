#include "core/arm/sign_in.h"

#include "core/arm/cli_credential.h"
#include "core/arm/service_principal.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace netloom::arm {

bool isAccountId(const QString &text)
{
    static const QRegularExpression pattern(R"(\A[A-Za-z0-9][A-Za-z0-9._-]*\z)");
    return pattern.match(text).hasMatch();
}

bool namesApplication(const QProcessEnvironment &environment)
{
    // The tenant and client id alone are no sign: clusterctl's templates use the same names.
    return !environment.value("AZURE_CLIENT_SECRET").isEmpty()
           || !environment.value("AZURE_FEDERATED_TOKEN_FILE").isEmpty();
}

Result<Cloud> withAuthorityIn(const QProcessEnvironment &environment, Cloud cloud)
{
    const QString host = environment.value("AZURE_AUTHORITY_HOST");
    if (host.isEmpty())
        return cloud;
    cloud.authority =
        QUrl(host.contains("://") ? host : "https://" + host, QUrl::StrictMode)
            .adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (!cloud.authority.isValid() || !isPrivateChannel(cloud.authority)) {
        return Error::badInput(Tr::tr(
            "AZURE_AUTHORITY_HOST must be an HTTPS address. Plain HTTP is accepted for loopback addresses only."));
    }
    return cloud;
}

Result<std::shared_ptr<Credential>> chooseCredential(const Cloud &cloud, const QString &subscription,
                                                     const QProcessEnvironment &environment,
                                                     Transport &transport, Clock &clock)
{
    using Chosen = std::shared_ptr<Credential>;

    const bool isApplication = namesApplication(environment);
    if (!isApplication && isLoopback(cloud.endpoint))
        return Chosen();
    if (!isApplication && cloud.name().isEmpty()) {
        return Error::refused(Tr::tr("%1 is not one of Azure's clouds, so it is not sent your token. If you "
                                     "trust it, sign in with “netloom login --endpoint”.")
                                  .arg(cloud.endpoint.toString()));
    }

    const QString tenant = environment.value("AZURE_TENANT_ID");
    for (const QString &id : {subscription, tenant}) {
        if (!id.isEmpty() && !isAccountId(id))
            return Error::badInput(Tr::tr("\"%1\" is not the id of a tenant or subscription.").arg(id));
    }
    if (!isApplication)
        return Chosen(std::make_shared<CliCredential>(cloud.audience, subscription, environment, clock));

    for (const QString &name : QStringList{"AZURE_TENANT_ID", "AZURE_CLIENT_ID"}) {
        if (environment.value(name).isEmpty())
            return Error::badInput(Tr::tr("To sign in as an application, also set %1.").arg(name));
    }
    const Result<Cloud> issuing = withAuthorityIn(environment, cloud);
    if (!issuing)
        return issuing.error();
    return Chosen(std::make_shared<ServicePrincipal>(
        Authority(*issuing, tenant, environment.value("AZURE_CLIENT_ID"), transport, clock),
        environment.value("AZURE_CLIENT_SECRET"), environment.value("AZURE_FEDERATED_TOKEN_FILE")));
}

} // namespace netloom::arm
