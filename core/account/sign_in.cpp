#include "core/account/sign_in.h"

#include "core/arm/http.h"
#include "core/arm/sign_in.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace netloom::account {
namespace {

constexpr int signInFormat = 1;
const QStringList methodNames{"azure-cli", "browser", "device-code", "service-principal"};

bool isKnownAudience(const QString &audience)
{
    return std::ranges::any_of(arm::Cloud::names(), [&](const QString &name) {
        return arm::Cloud::named(name)->audience == audience;
    });
}

std::optional<SignIn> signInOf(const QJsonObject &json)
{
    const qsizetype method = methodNames.indexOf(json["method"].toString());
    const Result<arm::Cloud> cloud = arm::Cloud::atEndpoint(json["endpoint"].toString());
    const QUrl authority(json["authority"].toString());
    if (json["format"].toInt() != signInFormat || method < 0 || !cloud || !arm::isPrivateChannel(authority)
        || !isKnownAudience(json["audience"].toString()))
        return std::nullopt;
    const SignIn signIn{.method = Method(method),
                        .cloud = {cloud->endpoint, authority, json["audience"].toString()},
                        .tenant = json["tenant"].toString(),
                        .clientId = json["clientId"].toString(),
                        .user = json["user"].toString(),
                        .subscription = json["subscription"].toString(),
                        .subscriptionName = json["subscriptionName"].toString(),
                        .isInKeychain = json["inKeychain"].toBool()};
    return signIn.check() ? std::optional(signIn) : std::nullopt;
}

} // namespace

QString SignIn::title() const
{
    if (method == Method::AzureCli)
        return Tr::tr("the Azure CLI's user");
    if (method == Method::ClientSecret)
        return Tr::tr("the application %1").arg(clientId);
    return user.isEmpty() ? Tr::tr("a user of the application %1").arg(clientId) : user;
}

Status SignIn::check() const
{
    if (method != Method::AzureCli && clientId.isEmpty())
        return Error::badInput(Tr::tr("This way to sign in needs the client id of an app registration."));
    if (method == Method::ClientSecret && tenant.isEmpty())
        return Error::badInput(Tr::tr("To sign in as an application, name its tenant."));
    for (const QString &id : {tenant, clientId, subscription}) {
        if (!id.isEmpty() && !arm::isAccountId(id))
            return Error::badInput(Tr::tr("“%1” is not the id of a tenant, client or subscription.").arg(id));
    }
    return {};
}

QByteArray SignIn::fingerprint() const
{
    return QJsonDocument(QJsonArray{isInteractive(), cloud.endpoint.toString(), cloud.authority.toString(),
                                    cloud.audience, clientId, user})
        .toJson(QJsonDocument::Compact);
}

QString nameOf(Method method)
{
    return methodNames[int(method)];
}

Result<std::optional<SignIn>> readSignIn(const QString &path)
{
    if (!QFileInfo::exists(path))
        return std::optional<SignIn>();
    const Result<QByteArray> content = readFile(path);
    if (!content)
        return content.error();
    const QJsonObject json = QJsonDocument::fromJson(*content).object();
    if (json["format"].toInt() > signInFormat)
        return Error::badInput(Tr::tr("A newer Netloom made this sign-in. Use that, or sign in again."),
                               path);
    const std::optional<SignIn> signIn = signInOf(json);
    if (!signIn)
        return Error::badInput(Tr::tr("The record of your sign-in is damaged. Sign in again."), path);
    return signIn;
}

Status writeSignIn(const QString &path, const SignIn &signIn)
{
    const QJsonObject json{{"format", signInFormat},
                           {"method", nameOf(signIn.method)},
                           {"endpoint", signIn.cloud.endpoint.toString()},
                           {"authority", signIn.cloud.authority.toString()},
                           {"audience", signIn.cloud.audience},
                           {"tenant", signIn.tenant},
                           {"clientId", signIn.clientId},
                           {"user", signIn.user},
                           {"subscription", signIn.subscription},
                           {"subscriptionName", signIn.subscriptionName},
                           {"inKeychain", signIn.isInKeychain}};
    QDir().mkpath(QFileInfo(path).path());
    return writeFile(path, QJsonDocument(json).toJson());
}

} // namespace netloom::account
