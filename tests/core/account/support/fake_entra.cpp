#include "tests/core/account/support/fake_entra.h"

#include "tests/core/arm/support/scripted_server.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace netloom::testing {
namespace {

using rehearsal::Reply;

QString base64Url(const QByteArray &bytes)
{
    return QString::fromLatin1(
        bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

Reply oauthError(const QString &error, const QString &description = {})
{
    return Reply::json(400, {{"error", error}, {"error_description", description}});
}

QByteArray directoryPage(const QString &path, const QString &tenant)
{
    if (path == "/tenants")
        return "{'tenantId': 'home', 'displayName': 'Home & Co'}, {'tenantId': 'guest', 'defaultDomain': 'guest.example'}";
    if (path == "/subscriptions" && tenant == "guest")
        return "{'subscriptionId': 'sub-guest', 'displayName': 'Partner', 'tenantId': 'guest', 'state': 'Enabled'}";
    if (path == "/subscriptions") {
        return "{'subscriptionId': 'sub-prod', 'displayName': 'Production', 'tenantId': 'home', 'state': 'Enabled'},"
               "{'subscriptionId': 'sub-old', 'displayName': 'Old', 'tenantId': 'home', 'state': 'Disabled'},"
               "{'subscriptionId': 'sub-dev', 'displayName': 'development', 'tenantId': 'home', 'state': 'Warned'}";
    }
    if (path.endsWith("/locations")) {
        return "{'name': 'westeurope', 'metadata': {'regionType': 'Physical'}}, {'name': 'edge', 'type': 'EdgeZone'},"
               "{'name': 'europe', 'metadata': {'regionType': 'Logical'}}, {'name': 'atlantis', 'type': 'Region'}";
    }
    if (path.endsWith("/Microsoft.Network/locations/westeurope/virtualNetworkAvailableEndpointServices"))
        return "{'name': 'Microsoft.Storage'}, {'name': 'Microsoft.Novel'}";
    return {};
}

} // namespace

Fields fieldsIn(const QByteArray &form)
{
    Fields fields;
    for (const QString &field : QString::fromLatin1(form).replace('+', ' ').split('&'))
        fields.insert(field.section('=', 0, 0), QUrl::fromPercentEncoding(field.section('=', 1).toLatin1()));
    return fields;
}

FakeEntra::FakeEntra()
    : m_authority([this](const rehearsal::Request &request) { return serveAuthority(request); })
    , m_arm({}, {.pace = rehearsal::Pace::Instant})
{
    m_browser.setProxy(QNetworkProxy::NoProxy);
    m_arm.setInterceptor([this](const rehearsal::Request &request) { return guardArm(request); });
    if (!m_authority.listen() || !m_arm.listen())
        qFatal("Cannot listen on loopback.");
}

void FakeEntra::browse(const QUrl &page)
{
    if (page.host() != "127.0.0.1")
        qFatal("The page is not on loopback.");
    m_browser.get(QNetworkRequest(page));
}

Reply FakeEntra::serveAuthority(const rehearsal::Request &request)
{
    const QString endpoint = request.url.fileName();
    Fields fields =
        fieldsIn(request.method == "GET" ? request.url.query(QUrl::FullyEncoded).toLatin1() : request.body);
    fields.insert("tenant", request.url.path().section('/', 1, 1).replace("organizations", "home"));
    if (fields["client_id"] != "app")
        return oauthError("unauthorized_client", "AADSTS700016: Application not found.");
    if (endpoint == "token")
        return redeem(fields);

    // Qt sometimes repeats a GET on a connection that it has used before.
    if (request.method != "GET" || fields != m_authorization)
        ++prompts;
    m_authorization = fields;
    if (endpoint == "authorize")
        return authorize(fields);
    m_isCodeEntered = false;
    return Reply::json(200, {{"device_code", "device-secret"},
                             {"user_code", "WDJB-MJHT"},
                             {"verification_uri", authority() + "/device"},
                             {"interval", 1},
                             {"expires_in", 900}});
}

Reply FakeEntra::authorize(const Fields &query)
{
    const QString answer = denial.isEmpty()
                               ? QString("code=the%2Bcode")
                               : "error=" + denial + "&error_description=AADSTS65001%3a+Not+agreed.";
    const QString target = QString(query["redirect_uri"]).replace("//localhost:", "//127.0.0.1:");
    return {302, {{"location", QString(target + "/?" + answer + "&state=" + query["state"]).toUtf8()}}};
}

Reply FakeEntra::redeem(const Fields &form)
{
    tokenRequests << form;
    const QString type = form["grant_type"];
    if (type == "client_credentials") {
        return form["client_secret"] == "s3cret+%41"
                   ? grant({form["tenant"], true})
                   : oauthError("invalid_client", "AADSTS7000215: Invalid secret.");
    }
    if (type == "refresh_token") {
        if (!m_refreshTokens.contains(form["refresh_token"]))
            return oauthError("invalid_grant", "AADSTS700082: The refresh token has expired.");
        const bool hasMfa = m_refreshTokens[form["refresh_token"]].hasMfa;
        return form["claims"].contains("acrs") && !hasMfa
                   ? oauthError("interaction_required", "AADSTS50076: Use MFA.")
                   : grant({form["tenant"], hasMfa});
    }
    if (type == "authorization_code") {
        const QByteArray hash =
            QCryptographicHash::hash(form["code_verifier"].toLatin1(), QCryptographicHash::Sha256);
        if (form["code"] != "the+code" || form["code_verifier"].size() < 43
            || m_authorization["code_challenge_method"] != "S256"
            || m_authorization["code_challenge"] != base64Url(hash)
            || m_authorization["redirect_uri"] != form["redirect_uri"])
            return oauthError("invalid_grant", "The code or its verifier is wrong.");
    } else if (form["device_code"] != "device-secret") {
        return oauthError("bad_verification_code");
    } else if (!pollErrors.isEmpty()) {
        return oauthError(pollErrors.takeFirst());
    } else if (!m_isCodeEntered) {
        return oauthError("authorization_pending");
    }
    return grant({form["tenant"], grantsMfa && m_authorization["claims"].contains("acrs")});
}

Reply FakeEntra::grant(const Session &session)
{
    const QString accessToken = "access-" + QString::number(m_accessTokens.size());
    m_accessTokens.insert(accessToken, session);
    QJsonObject body{{"access_token", accessToken}, {"expires_in", 3600}};
    if (tokenRequests.last().value("scope").contains("offline_access")) {
        newestRefreshToken = QString("refresh-%1-").arg(m_accessTokens.size()).leftJustified(3000, 'r');
        m_refreshTokens.insert(newestRefreshToken, session);
        const QJsonDocument identity(QJsonObject{{"tid", session.tenant}, {"preferred_username", user}});
        body.insert("refresh_token", newestRefreshToken);
        body.insert("id_token", QString("e30." + base64Url(identity.toJson()) + ".c2ln"));
    }
    return Reply::json(200, body);
}

std::optional<Reply> FakeEntra::guardArm(const rehearsal::Request &request)
{
    armRequests << request;
    const auto session =
        m_accessTokens.constFind(QString::fromLatin1(request.headers["authorization"].mid(7)));
    if (session == m_accessTokens.cend())
        return Reply::error(401, "InvalidAuthenticationToken", "The access token is invalid.");
    if (writesNeedMfa && request.method != "GET" && !session->hasMfa) {
        const QJsonDocument claims(json("{'access_token': {'acrs': {'essential': true, 'values': ['p1']}}}"));
        Reply reply = Reply::error(401, "RequestDisallowedByAzure", "Use MFA.");
        reply.headers.insert("www-authenticate", "Bearer error=\"insufficient_claims\", claims=\""
                                                     + claims.toJson().toBase64() + '"');
        return reply;
    }
    const QByteArray page = directoryPage(request.url.path(), session->tenant);
    return page.isEmpty() ? std::nullopt : std::optional(Reply::json(200, json("{'value': [" + page + "]}")));
}

} // namespace netloom::testing
