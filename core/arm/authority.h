#pragma once

#include "core/arm/clock.h"
#include "core/arm/cloud.h"
#include "core/arm/credential.h"
#include "core/arm/denial.h"
#include "core/arm/retry.h"
#include "core/arm/transport.h"

namespace netloom::arm {

using Form = QList<std::pair<QString, QString>>;

/// For a request's body or a URL's query. Leaves out the fields that are empty.
QByteArray formEncoded(const Form &form);

/// Microsoft Entra ID, as one application in one tenant speaks to it. A copy may be used and dropped while
/// its calls go on.
class Authority
{
public:
    using Answer = Result<QJsonObject, Denial>;

    Authority(Cloud cloud, QString tenant, QString clientId, Transport &transport, Clock &clock);

    const QString &clientId() const { return m_clientId; }
    Clock &clock() const { return *m_clock; }

    /// `endpoint` is "authorize", "devicecode" or "token".
    QUrl urlOf(const QString &endpoint) const;
    QString applicationScope() const;
    /// Also asks for a refresh token and the user's name.
    QString userScope() const;

    /// Retries passing faults. No secret of the form shows in a denial.
    void post(const QString &endpoint, const Form &form, QObject *context,
              const std::function<void(const Answer &)> &done, Backoff backoff = {}) const;

    /// Signs in as the application itself. `proof` is its secret or assertion.
    void requestApplicationToken(const Form &proof, QObject *context,
                                 const std::function<void(const Result<Token> &)> &done) const;

    Result<Token> tokenIn(const QJsonObject &answer) const;

private:
    Cloud m_cloud;
    QString m_tenant;
    QString m_clientId;
    Transport *m_transport;
    Clock *m_clock;
};

} // namespace netloom::arm
