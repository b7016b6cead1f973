#include "core/arm/sign_in.h"

#include "core/arm/cli_credential.h"
#include "core/arm/service_principal.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace netloom::arm {
namespace {

Result<QUrl> authorityOf(const Cloud &cloud, const QProcessEnvironment &environment)
{
    const QString host = environment.value("AZURE_AUTHORITY_HOST");
    if (host.isEmpty())
        return cloud.authority;
    const QUrl url(host.contains("://") ? host : "https://" + host, QUrl::StrictMode);
    if (!url.isValid() || !isPrivateChannel(url)) {
        return Error::badInput(Tr::tr(
            "AZURE_AUTHORITY_HOST must be an HTTPS address. Plain HTTP is accepted for loopback addresses only."));
    }
    return url;
}

Result<ServicePrincipal::Settings> applicationIn(const QProcessEnvironment &environment, const Cloud &cloud)
{
    for (const QString &name : QStringList{"AZURE_TENANT_ID", "AZURE_CLIENT_ID"}) {
        if (environment.value(name).isEmpty())
            return Error::badInput(Tr::tr("To sign in as an application, also set %1.").arg(name));
    }
    const Result<QUrl> authority = authorityOf(cloud, environment);
    if (!authority)
        return authority.error();

    QUrl tokenUrl = *authority;
    tokenUrl.setPath('/' + environment.value("AZURE_TENANT_ID") + "/oauth2/v2.0/token");
    return ServicePrincipal::Settings{.tokenUrl = tokenUrl,
                                      .scope = cloud.audience + "/.default",
                                      .clientId = environment.value("AZURE_CLIENT_ID"),
                                      .clientSecret = environment.value("AZURE_CLIENT_SECRET"),
                                      .federatedTokenFile = environment.value("AZURE_FEDERATED_TOKEN_FILE")};
}

} // namespace

bool isAccountId(const QString &text)
{
    static const QRegularExpression pattern(R"(\A[A-Za-z0-9][A-Za-z0-9._-]*\z)");
    return pattern.match(text).hasMatch();
}

Result<std::shared_ptr<Credential>> chooseCredential(const Cloud &cloud, const QString &subscription,
                                                     const QProcessEnvironment &environment,
                                                     Transport &transport, Clock &clock)
{
    using Chosen = std::shared_ptr<Credential>;

    // The tenant and client id alone are no sign: clusterctl's templates use the same names.
    const bool isApplication = !environment.value("AZURE_CLIENT_SECRET").isEmpty()
                               || !environment.value("AZURE_FEDERATED_TOKEN_FILE").isEmpty();
    if (!isApplication && isLoopback(cloud.endpoint))
        return Chosen();

    for (const QString &id : {subscription, environment.value("AZURE_TENANT_ID")}) {
        if (!id.isEmpty() && !isAccountId(id))
            return Error::badInput(Tr::tr("\"%1\" is not the id of a tenant or subscription.").arg(id));
    }
    if (!isApplication)
        return Chosen(std::make_shared<CliCredential>(cloud.audience, subscription, environment, clock));

    const Result<ServicePrincipal::Settings> settings = applicationIn(environment, cloud);
    if (!settings)
        return settings.error();
    return Chosen(std::make_shared<ServicePrincipal>(*settings, transport, clock));
}

} // namespace netloom::arm
