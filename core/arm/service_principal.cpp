#include "core/arm/service_principal.h"

#include "core/base/files.h"

namespace netloom::arm {

ServicePrincipal::ServicePrincipal(Settings settings, Transport &transport, Clock &clock)
    : Credential(clock)
    , m_settings(std::move(settings))
    , m_transport(transport)
{}

void ServicePrincipal::fetch()
{
    ask({});
}

void ServicePrincipal::ask(Backoff backoff)
{
    const Result<QByteArray> body = form();
    if (!body) {
        finishFetch(body.error());
        return;
    }
    const Request request{
        "POST", m_settings.tokenUrl, {{"content-type", "application/x-www-form-urlencoded"}}, *body};
    m_transport.send(request, this, [this, backoff](const Response &response) mutable {
        if (const auto delay = backoff.next(Failure::of(response)))
            clock().after(*delay, this, [this, backoff] { ask(backoff); });
        else
            finishFetch(tokenIn(response));
    });
}

Result<QByteArray> ServicePrincipal::form() const
{
    // Not QUrlQuery, which would decode "%41" inside a secret.
    QByteArray form =
        "grant_type=client_credentials&client_id=" + QUrl::toPercentEncoding(m_settings.clientId)
        + "&scope=" + QUrl::toPercentEncoding(m_settings.scope);
    if (!m_settings.clientSecret.isEmpty())
        return form.append("&client_secret=" + QUrl::toPercentEncoding(m_settings.clientSecret));

    // Kubernetes rotates the file, so it is read each time.
    const Result<QByteArray> assertion = readFile(m_settings.federatedTokenFile);
    if (!assertion)
        return assertion.error();
    return form.append("&client_assertion_type="
                       + QUrl::toPercentEncoding("urn:ietf:params:oauth:client-assertion-type:jwt-bearer")
                       + "&client_assertion=" + assertion->trimmed().toPercentEncoding());
}

Result<Token> ServicePrincipal::tokenIn(const Response &response) const
{
    const QJsonObject body = response.json();
    const QByteArray secret = body["access_token"].toString().toLatin1();
    if (response.isSuccess() && !secret.isEmpty())
        return Token{secret, clock().now().addSecs(body["expires_in"].toVariant().toInt())};

    QString reason = body["error_description"].toString(body["error"].toString()).simplified();
    if (reason.isEmpty())
        reason = Failure::of(response).message;
    if (!m_settings.clientSecret.isEmpty())
        reason.replace(m_settings.clientSecret, "***");
    return Error::refused(tr("Signing in as the application %1 failed: %2").arg(m_settings.clientId, reason));
}

} // namespace netloom::arm
