#include "core/arm/cloud.h"

#include "core/arm/http.h"
#include "core/base/tr.h"

namespace netloom::arm {
namespace {

struct KnownCloud
{
    QLatin1String name, endpoint, authority, audience;

    Cloud cloud() const { return {QUrl(endpoint), QUrl(authority), audience}; }
};

using namespace Qt::StringLiterals;

constexpr KnownCloud knownClouds[] = {
    {"public"_L1, "https://management.azure.com"_L1, "https://login.microsoftonline.com"_L1,
     "https://management.core.windows.net/"_L1},
    {"usgov"_L1, "https://management.usgovcloudapi.net"_L1, "https://login.microsoftonline.us"_L1,
     "https://management.core.usgovcloudapi.net/"_L1},
    {"china"_L1, "https://management.chinacloudapi.cn"_L1, "https://login.chinacloudapi.cn"_L1,
     "https://management.core.chinacloudapi.cn/"_L1},
};

int portOf(const QUrl &url)
{
    return url.port(url.scheme() == "https" ? 443 : 80);
}

} // namespace

Cloud Cloud::publicAzure()
{
    return knownClouds[0].cloud();
}

QStringList Cloud::names()
{
    QStringList names;
    for (const KnownCloud &known : knownClouds)
        names.append(known.name);
    return names;
}

Result<Cloud> Cloud::named(const QString &name)
{
    for (const KnownCloud &known : knownClouds) {
        if (name == known.name)
            return known.cloud();
    }
    return Error::badInput(
        Tr::tr("There is no cloud named \"%1\". Choose one of: %2.").arg(name, names().join(", ")));
}

Result<Cloud> Cloud::atEndpoint(const QString &url, const Cloud &signIn)
{
    const QUrl endpoint = QUrl(url, QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash);
    if (!endpoint.userInfo().isEmpty())
        return Error::badInput(Tr::tr("An endpoint must not hold a user name or password."));
    if (!endpoint.isValid() || endpoint.host().isEmpty() || endpoint.hasQuery() || endpoint.hasFragment())
        return Error::badInput(
            Tr::tr("\"%1\" is not an endpoint such as https://management.azure.com.").arg(url));
    if (!isPrivateChannel(endpoint)) {
        return Error::badInput(
            Tr::tr("The endpoint %1 must use HTTPS. Plain HTTP is accepted for loopback addresses only.")
                .arg(url));
    }
    for (const KnownCloud &known : knownClouds) {
        if (known.cloud().serves(endpoint))
            return known.cloud();
    }
    return Cloud{endpoint.path() == "/" ? endpoint.adjusted(QUrl::RemovePath) : endpoint, signIn.authority,
                 signIn.audience};
}

QString Cloud::name() const
{
    for (const KnownCloud &known : knownClouds) {
        if (known.cloud().serves(endpoint))
            return known.name;
    }
    return {};
}

bool Cloud::serves(const QUrl &url) const
{
    return url.isValid() && url.scheme() == endpoint.scheme() && url.host() == endpoint.host()
           && portOf(url) == portOf(endpoint) && url.userInfo().isEmpty();
}

QUrl Cloud::urlOf(const QString &id, const QString &apiVersion) const
{
    return QUrl::fromEncoded(endpoint.toEncoded() + QUrl::toPercentEncoding(id, "/")
                             + "?api-version=" + QUrl::toPercentEncoding(apiVersion));
}

} // namespace netloom::arm
