#include "tests/app/shell.h"
#include "tests/core/account/support/fake_entra.h"
#include "tests/core/account/support/private_keyring.h"
#include "tests/support/testing.h"

namespace netloom::cli {
namespace {

/// A user at a terminal, who does what its prompts ask.
struct Terminal
{
    testing::FakeEntra entra;
    Shell shell;

    Terminal()
    {
        shell.setVariable("AZURE_AUTHORITY_HOST", entra.authority());
        shell.setVariable("BROWSER", "cmake -E true");
    }

    void use(const testing::PrivateKeyring &keyring)
    {
        shell.setVariable("NETLOOM_KEYCHAIN", {});
        shell.setVariable("DBUS_SESSION_BUS_ADDRESS", keyring.busAddress());
    }

    /// The servers are in this process, so its event loop must run meanwhile.
    Run netloom(const QString &commandLine, const QByteArray &input = {})
    {
        QProcess process;
        QByteArray errors;
        process.setReadChannel(QProcess::StandardError);
        QObject::connect(&process, &QProcess::readyRead, [&] {
            while (process.canReadLine()) {
                const QByteArray line = process.readLine();
                errors += line;
                if (line.startsWith("http://"))
                    entra.browse(QUrl::fromEncoded(line.trimmed()));
                else if (line.endsWith("enter the code WDJB-MJHT\n"))
                    entra.enterCode();
            }
        });
        shell.start(process, commandLine);
        process.write(input);
        process.closeWriteChannel();
        const bool hasEnded =
            QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 120'000);
        return {hasEnded && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), errors};
    }

    Run login(const QString &options, const QByteArray &input = {})
    {
        return netloom("login --endpoint " + entra.endpoint() + ' ' + options, input);
    }

    Run deploy(const QString &verb)
    {
        shell.write("shop.yaml",
                    "netloom: 1\nname: shop\nresourceGroups:\n  - {name: shop, location: westeurope}\n");
        return netloom(verb + " shop.yaml --endpoint " + entra.endpoint());
    }
};

} // namespace

class AccountCommandsTest : public QObject
{
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void aSignInServesLaterCommandsUntilLogout()
    {
        const testing::PrivateKeyring keyring;
        Terminal user;
        user.use(keyring);
        Run run = user.login("--browser --client-id app");
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.output, "Signed in as ada@example.com\n");
        VERIFY_CONTAINS(run.output, "Secret: in the keychain\n");
        run = user.deploy("plan");
        VERIFY_CONTAINS(run.errors, "Choose a subscription");

        VERIFY_EXIT(user.netloom("account --subscription nowhere"), 1);
        run = user.netloom("account --subscription production");
        VERIFY_CONTAINS(run.output, "Production (sub-prod)");
        QCOMPARE(user.netloom("account --list").output,
                 "sub-dev  development\nsub-old  Old  (disabled)\nsub-prod  Production  (chosen)\n");
        QCOMPARE(user.netloom("account --list-tenants").output,
                 "guest  guest.example\nhome  Home & Co  (chosen)\n");
        run = user.netloom("plan shop.yaml --format json");
        VERIFY_CONTAINS(run.output, "/subscriptions/sub-prod/");
        QCOMPARE(user.entra.prompts, 1);

        user.entra.writesNeedMfa = true;
        run = user.deploy("apply --yes");
        VERIFY_EXIT(run, 0);
        VERIFY_CONTAINS(run.errors, "stronger sign-in");
        QVERIFY(!run.errors.contains("refresh-") && !run.errors.contains("access-"));
        run = user.netloom("account --tenant guest");
        VERIFY_CONTAINS(run.output, "Tenant: guest\nSubscription: Partner");
        QCOMPARE(user.entra.prompts, 2);

        VERIFY_EXIT(user.netloom("logout"), 0);
        QCOMPARE(keyring.itemCount(), 0);
        VERIFY_EXIT(user.netloom("account"), 1);

        VERIFY_EXIT(user.login("--service-principal --tenant home --client-id app --subscription sub-dev",
                               "s3cret+%41\n"),
                    0);
        run = user.deploy("plan --format json");
        VERIFY_CONTAINS(run.output, "/subscriptions/sub-dev/");
        QCOMPARE(user.entra.tokenRequests.last()["grant_type"], "client_credentials");
    }
#endif

    void withoutAKeychainEachCommandSignsInAndSaysWhy()
    {
        Terminal user;
        const Run login = user.login("--device-code --client-id app --tenant guest");
        VERIFY_EXIT(login, 0);
        VERIFY_CONTAINS(login.errors, "stays in memory");
        VERIFY_CONTAINS(login.output, "Partner (sub-guest)\nSecret: not kept\n");
        const Run plan = user.deploy("plan");
        VERIFY_EXIT(plan, 0);
        VERIFY_CONTAINS(plan.errors, "No keychain has your sign-in.");
        VERIFY_EXIT(user.netloom("logout"), 0);
    }

    void takesAnApplicationFromTheEnvironment()
    {
        Terminal user;
        user.shell.setVariable("AZURE_TENANT_ID", "guest");
        user.shell.setVariable("AZURE_CLIENT_ID", "app");
        user.shell.setVariable("AZURE_CLIENT_SECRET", "s3cret+%41");
        const Run run = user.login("--service-principal");
        VERIFY_CONTAINS(run.output, "the application app\n");
        VERIFY_CONTAINS(run.errors, "variables instead");
    }

    void refusesWrongUsageBeforeAnyRequest()
    {
        Terminal user;
        for (const QString &options : QStringList{
                 "--browser", "--browser --device-code --client-id app",
                 "--service-principal --client-id app", "--service-principal --client-id app --tenant home",
                 "--service-principal --client-secret x", "--azure-cli --client-id app",
                 "--client-id app --tenant a/b", "--client-id app --cloud mars"})
            VERIFY_EXIT(user.login(options), 2);
        VERIFY_EXIT(user.netloom("account --list --list-tenants"), 2);
        VERIFY_EXIT(user.netloom("logout"), 0);
        QVERIFY(user.entra.tokenRequests.isEmpty() && user.entra.prompts == 0);
    }
};

NETLOOM_TEST(AccountCommandsTest)

} // namespace netloom::cli

#include "account_commands_test.moc"
