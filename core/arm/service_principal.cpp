#include "core/arm/service_principal.h"

#include "core/base/files.h"

namespace netloom::arm {

ServicePrincipal::ServicePrincipal(Authority authority, QString clientSecret, QString federatedTokenFile)
    : Credential(authority.clock())
    , m_authority(std::move(authority))
    , m_clientSecret(std::move(clientSecret))
    , m_federatedTokenFile(std::move(federatedTokenFile))
{}

void ServicePrincipal::fetch()
{
    const Result<Form> form = proof();
    if (!form)
        return finishFetch(form.error());
    m_authority.requestApplicationToken(*form, this,
                                        [this](const Result<Token> &token) { finishFetch(token); });
}

Result<Form> ServicePrincipal::proof() const
{
    if (!m_clientSecret.isEmpty())
        return Form{{"client_secret", m_clientSecret}};

    // Kubernetes rotates the file, so it is read each time.
    const Result<QByteArray> assertion = readFile(m_federatedTokenFile);
    if (!assertion)
        return assertion.error();
    return Form{{"client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"},
                {"client_assertion", QString::fromUtf8(assertion->trimmed())}};
}

} // namespace netloom::arm
