#include "core/arm/cli_credential.h"

#include "core/arm/sign_in.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace netloom::arm {
namespace {

QDateTime expiryIn(const QJsonObject &output, const QDateTime &now)
{
    if (const qint64 seconds = output["expires_on"].toVariant().toLongLong(); seconds > 0)
        return QDateTime::fromSecsSinceEpoch(seconds);
    // Older versions give only local time.
    const QDateTime local =
        QDateTime::fromString(output["expiresOn"].toString().replace(' ', 'T'), Qt::ISODateWithMs);
    constexpr int assumedLifeSeconds = 300;
    return local.isValid() ? local : now.addSecs(assumedLifeSeconds);
}

} // namespace

CliCredential::CliCredential(QString audience, QString subscription, const QProcessEnvironment &environment,
                             Clock &clock)
    : Credential(clock)
    , m_audience(std::move(audience))
    , m_subscription(std::move(subscription))
{
    // On Windows this finds az.cmd, which QProcess would not find by the bare name.
    const QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    m_process.setProgram(QStandardPaths::findExecutable("az", folders));
    m_process.setProcessEnvironment(environment);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setArguments(arguments());

    m_watchdog.setSingleShot(true);
    m_watchdog.setInterval(std::chrono::minutes(1));
    connect(&m_watchdog, &QTimer::timeout, &m_process, &QProcess::kill);
    connect(&m_process, &QProcess::finished, this, [this] {
        m_watchdog.stop();
        finishFetch(readOutput());
    });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finishFetch(Error::failed(tr("Cannot start the Azure CLI: %1").arg(m_process.errorString())));
    });
}

CliCredential::~CliCredential()
{
    m_process.disconnect(this);
    m_process.close();
}

QStringList CliCredential::arguments() const
{
    QStringList arguments = {"account", "get-access-token", "-o", "json", "--resource", m_audience};
    const QString tenant = m_process.processEnvironment().value("AZURE_TENANT_ID");
    // The CLI takes one of the two.
    if (!m_subscription.isEmpty())
        arguments << "--subscription" << m_subscription;
    else if (!tenant.isEmpty())
        arguments << "--tenant" << tenant;
    return arguments;
}

void CliCredential::fetch()
{
    if (m_process.program().isEmpty()) {
        finishFetch(Error::refused(tr(
            "You are not signed in to Azure. Run \"netloom login\", or \"az login\" with the Azure CLI, or set "
            "AZURE_TENANT_ID, AZURE_CLIENT_ID and AZURE_CLIENT_SECRET. A rehearsal (--rehearse) needs no "
            "account.")));
        return;
    }
    m_watchdog.start();
    m_process.start();
}

Status CliCredential::canAnswer(const Token &token, const QByteArray &claims) const
{
    // Double quotes serve in every shell, and none of these values can hold one.
    QStringList command{"az login"};
    if (isAccountId(token.tenant))
        command << "--tenant " + token.tenant;
    command << QString(R"(--scope "%1/.default" --claims-challenge "%2")")
                   .arg(m_audience, QString::fromLatin1(claims.toBase64()));
    return Error::refused(tr("Azure asks for a stronger sign-in, such as one with a second factor. Run this, "
                             "and then try again:\n%1")
                              .arg(command.join(' ')));
}

Result<Token> CliCredential::readOutput()
{
    const QJsonObject output = QJsonDocument::fromJson(m_process.readAllStandardOutput()).object();
    const QString complaint = QString::fromLocal8Bit(m_process.readAllStandardError()).simplified();
    if (m_process.exitStatus() == QProcess::CrashExit)
        return Error::failed(tr("The Azure CLI crashed, or gave no token within a minute."));
    if (m_process.exitCode() != 0) {
        return Error::refused(
            tr("The Azure CLI gave no token. Run \"az login\" and try again. It said: %1").arg(complaint));
    }
    const QByteArray secret = output["accessToken"].toString().toLatin1();
    if (secret.isEmpty())
        return Error::failed(tr("The Azure CLI's answer holds no token."));
    return Token{secret, expiryIn(output, clock().now()), output["subscription"].toString(),
                 output["tenant"].toString()};
}

} // namespace netloom::arm
