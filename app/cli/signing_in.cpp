#include "app/cli/signing_in.h"

#include "core/base/tr.h"

#include <QProcess>

namespace netloom::cli {
namespace {

/// The command line links no GUI module, which is where Qt's own way lives.
void openInBrowser(const QUrl &page)
{
#if defined(Q_OS_WIN)
    QStringList command{"rundll32", "url.dll,FileProtocolHandler"};
#elif defined(Q_OS_MACOS)
    QStringList command{"open"};
#else
    QStringList command{"xdg-open"};
#endif
    if (const QStringList own = QProcess::splitCommand(qEnvironmentVariable("BROWSER")); !own.isEmpty())
        command = own;
    QProcess browser;
    browser.setProgram(command.takeFirst());
    browser.setArguments(command << page.toString(QUrl::FullyEncoded));
    browser.setStandardInputFile(QProcess::nullDevice());
    browser.setStandardOutputFile(QProcess::nullDevice());
    browser.setStandardErrorFile(QProcess::nullDevice());
    browser.startDetached();
}

void showPrompt(Console &console, const account::Prompt &prompt)
{
    const QString page = prompt.page.toString(QUrl::FullyEncoded);
    if (!prompt.reason.isEmpty())
        console.tell(prompt.reason);
    if (!prompt.userCode.isEmpty())
        return console.tell(Tr::tr("To sign in, open %1 and enter the code %2").arg(page, prompt.userCode));
    console.tell(Tr::tr("Sign in with your browser. If it does not open, go to:\n%1").arg(page));
    openInBrowser(prompt.page);
}

} // namespace

std::shared_ptr<account::Account> openAccount(Console &console, const account::Surroundings &surroundings)
{
    auto opened = std::make_shared<account::Account>(surroundings);
    QObject::connect(&opened->prompter(), &account::Prompter::opened, opened.get(),
                     [&console](const account::Prompt &prompt) { showPrompt(console, prompt); });
    QObject::connect(
        opened.get(), &account::Account::secretNotKept, opened.get(), [&console](const QString &reason) {
            console.tell(
                Tr::tr("No keychain took the secret of this sign-in, so it stays in memory and is gone when "
                       "this command ends. The reason: %1")
                    .arg(reason));
        });
    return opened;
}

Result<arm::Cloud> cloudOf(const Command &command, const arm::Cloud &usual)
{
    const Result<QString> name = command.choice("cloud", arm::Cloud::names());
    if (!name)
        return name.error();
    const arm::Cloud named = command.has("cloud") ? *arm::Cloud::named(*name) : usual;
    return command.has("endpoint") ? arm::Cloud::atEndpoint(command.value("endpoint"), named) : named;
}

QList<QCommandLineOption> cloudOptions()
{
    return {{"cloud", Tr::tr("The Azure cloud: %1.").arg(arm::Cloud::names().join(", ")), "CLOUD"},
            {"endpoint", Tr::tr("The address of Azure Resource Manager. Plain HTTP is for loopback only."),
             "URL"}};
}

} // namespace netloom::cli
