#include "core/arm/authority.h"

#include "core/base/tr.h"

namespace netloom::arm {
namespace {

Denial denialIn(const Response &response, const Form &form)
{
    static const QStringList secretFields{"client_secret", "client_assertion", "refresh_token",
                                          "code",          "code_verifier",    "device_code"};
    const QJsonObject body = response.json();
    Denial denial{body["error"].toString(), body["error_description"].toString()};
    if (denial.error.isEmpty() && denial.description.isEmpty())
        denial.description = Failure::of(response).message;
    for (const auto &[name, value] : form) {
        if (secretFields.contains(name) && !value.isEmpty())
            denial.description.replace(value, "***");
    }
    return denial;
}

} // namespace

QByteArray formEncoded(const Form &form)
{
    // Not QUrlQuery, which would decode "%41" inside a secret.
    QByteArrayList fields;
    for (const auto &[name, value] : form) {
        if (!value.isEmpty())
            fields << name.toLatin1() + '=' + QUrl::toPercentEncoding(value);
    }
    return fields.join('&');
}

Authority::Authority(Cloud cloud, QString tenant, QString clientId, Transport &transport, Clock &clock)
    : m_cloud(std::move(cloud))
    , m_tenant(std::move(tenant))
    , m_clientId(std::move(clientId))
    , m_transport(&transport)
    , m_clock(&clock)
{}

QUrl Authority::urlOf(const QString &endpoint) const
{
    QUrl url = m_cloud.authority;
    url.setPath('/' + (m_tenant.isEmpty() ? QString("organizations") : m_tenant) + "/oauth2/v2.0/"
                + endpoint);
    return url;
}

QString Authority::applicationScope() const
{
    return m_cloud.audience + "/.default";
}

QString Authority::userScope() const
{
    return applicationScope() + " offline_access openid profile";
}

void Authority::post(const QString &endpoint, const Form &form, QObject *context,
                     const std::function<void(const Answer &)> &done, Backoff backoff) const
{
    const Request request{
        "POST", urlOf(endpoint), {{"content-type", "application/x-www-form-urlencoded"}}, formEncoded(form)};
    m_transport->send(request, context, [=, self = *this](const Response &response) mutable {
        if (response.isSuccess())
            return done(response.json());
        const auto delay = backoff.next(Failure::of(response));
        if (!delay)
            return done(denialIn(response, form));
        self.clock().after(*delay, context, [=] { self.post(endpoint, form, context, done, backoff); });
    });
}

void Authority::requestApplicationToken(const Form &proof, QObject *context,
                                        const std::function<void(const Result<Token> &)> &done) const
{
    const Form form{
        {"grant_type", "client_credentials"}, {"client_id", m_clientId}, {"scope", applicationScope()}};
    post("token", form + proof, context, [self = *this, done](const Answer &answer) {
        if (answer)
            return done(self.tokenIn(*answer));
        done(Error::refused(Tr::tr("Signing in as the application %1 failed: %2")
                                .arg(self.clientId(), answer.error().toString())));
    });
}

Result<Token> Authority::tokenIn(const QJsonObject &answer) const
{
    constexpr int assumedLifeSeconds = 300;
    const QByteArray secret = answer["access_token"].toString().toLatin1();
    if (secret.isEmpty())
        return Error::failed(Tr::tr("The answer of %1 holds no token.").arg(m_cloud.authority.host()));
    const int life = answer["expires_in"].toVariant().toInt();
    return Token{.secret = secret,
                 .expiry = m_clock->now().addSecs(life > 0 ? life : assumedLifeSeconds),
                 .tenant = m_tenant};
}

} // namespace netloom::arm
