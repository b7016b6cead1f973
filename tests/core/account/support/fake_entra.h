#pragma once

#include "core/arm/cloud.h"
#include "core/rehearsal/server.h"

#include <QNetworkAccessManager>

namespace netloom::testing {

using Fields = QMap<QString, QString>;

Fields fieldsIn(const QByteArray &form);

/// Microsoft Entra ID as its documentation describes it, and an ARM that takes only its tokens, on loopback.
///
/// The application is "app", with the secret "s3cret+%41". The tenant "home" has the subscriptions "sub-dev",
/// "sub-prod" and the disabled "sub-old", and the tenant "guest" has "sub-guest".
class FakeEntra
{
public:
    FakeEntra();

    QString authority() const { return m_authority.url().toString(); }
    QString endpoint() const { return m_arm.url().toString(); }
    arm::Cloud cloud() const { return *arm::Cloud::atEndpoint(endpoint()); }

    /// Opens a page as a browser would, and signs in there.
    void browse(const QUrl &page);
    void enterCode() { m_isCodeEntered = true; }
    /// Ends every refresh token's life.
    void revoke() { m_refreshTokens.clear(); }

    QString user = "ada@example.com";
    QString denial;         ///< An OAuth error with which to answer a user's sign-in.
    QStringList pollErrors; ///< What the next polls for a device code hear.
    bool writesNeedMfa = false;
    bool grantsMfa = true; ///< Whether a sign-in that is asked for it has a second factor.

    int prompts = 0;
    QString newestRefreshToken;
    QList<Fields> tokenRequests; ///< With the "tenant" of their URL.
    QList<rehearsal::Request> armRequests;

private:
    struct Session
    {
        QString tenant;
        bool hasMfa = false;
    };

    rehearsal::Reply serveAuthority(const rehearsal::Request &request);
    rehearsal::Reply authorize(const Fields &query);
    rehearsal::Reply redeem(const Fields &form);
    rehearsal::Reply grant(const Session &session);
    std::optional<rehearsal::Reply> guardArm(const rehearsal::Request &request);

    Fields m_authorization; ///< What began the user's latest sign-in.
    bool m_isCodeEntered = false;
    QMap<QString, Session> m_accessTokens;
    QMap<QString, Session> m_refreshTokens;
    rehearsal::HttpServer m_authority;
    rehearsal::Server m_arm;
    QNetworkAccessManager m_browser;
};

} // namespace netloom::testing
