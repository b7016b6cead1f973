#pragma once

#include "core/arm/authority.h"

namespace netloom::arm {

/// Signs in as an application, with a client secret or a federated token (workload identity).
class ServicePrincipal final : public Credential
{
    Q_OBJECT

public:
    /// The file is used if there is no secret.
    ServicePrincipal(Authority authority, QString clientSecret, QString federatedTokenFile);

private:
    void fetch() override;
    Result<Form> proof() const;

    Authority m_authority;
    QString m_clientSecret;
    QString m_federatedTokenFile;
};

} // namespace netloom::arm
