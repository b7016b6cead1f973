#pragma once

#include "core/arm/credential.h"
#include "core/arm/retry.h"
#include "core/arm/transport.h"

namespace netloom::arm {

/// Signs in as an application, with a client secret or a federated token (workload identity).
class ServicePrincipal final : public Credential
{
    Q_OBJECT

public:
    struct Settings
    {
        QUrl tokenUrl;
        QString scope;
        QString clientId;
        QString clientSecret;
        QString federatedTokenFile; ///< Used if there is no secret.
    };

    ServicePrincipal(Settings settings, Transport &transport, Clock &clock);

private:
    void fetch() override;
    void ask(Backoff backoff);
    Result<QByteArray> form() const;
    Result<Token> tokenIn(const Response &response) const;

    Settings m_settings;
    Transport &m_transport;
};

} // namespace netloom::arm
