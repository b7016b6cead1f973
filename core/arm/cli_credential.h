#pragma once

#include "core/arm/credential.h"

#include <QProcess>
#include <QTimer>

namespace netloom::arm {

/// Borrows the token of whoever ran `az login`.
class CliCredential final : public Credential
{
    Q_OBJECT

public:
    /// `az` is looked for on the PATH of `environment`. `subscription` picks the tenant, or else
    /// AZURE_TENANT_ID does.
    CliCredential(QString audience, QString subscription, const QProcessEnvironment &environment,
                  Clock &clock);
    ~CliCredential() override;

private:
    void fetch() override;
    Status canAnswer(const Token &token, const QByteArray &claims) const override;
    QStringList arguments() const;
    Result<Token> readOutput();

    QString m_audience;
    QString m_subscription;
    QProcess m_process;
    QTimer m_watchdog;
};

} // namespace netloom::arm
