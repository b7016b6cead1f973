#include "core/account/directory.h"
#include "tests/core/account/support/fake_entra.h"
#include "tests/core/account/support/memory_store.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/simulated_clock.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace netloom::account {

using testing::awaited;
using Written = arm::Outcome<arm::Client::Done>;

/// A computer, and a user who does what each prompt asks.
struct Desk
{
    testing::FakeEntra entra;
    testing::SimulatedClock clock;
    testing::MemoryStore keychain;
    QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::function<void(const Prompt &)> answer = [this](const Prompt &prompt) {
        prompt.userCode.isEmpty() ? entra.browse(prompt.page) : entra.enterCode();
    };
    std::unique_ptr<Account> account;

    Desk()
    {
        environment.insert("PATH", FAKE_CLI_FOLDER);
        environment.insert("AZURE_AUTHORITY_HOST", entra.authority());
        restart();
    }

    void restart()
    {
        account =
            std::make_unique<Account>(Surroundings{&clock, &clock, environment, &keychain, folder.path()});
        QObject::connect(&account->prompter(), &Prompter::opened,
                         [this](const Prompt &prompt) { answer(prompt); });
    }

    Status signIn(Method method, const QString &secret = {}, const QString &tenant = {})
    {
        const SignIn wanted{method, entra.cloud(), tenant, "app"};
        return awaited<Status>([&](auto... call) { account->signIn(wanted, secret, call...); });
    }

    Result<arm::Token> token()
    {
        const Account::Chosen credential = account->credentialFor(entra.cloud(), {});
        if (!credential)
            return credential.error();
        return awaited<Result<arm::Token>>([&](auto... call) { (*credential)->token(call...); });
    }

    arm::Client client() { return {entra.cloud(), *account->credentialFor(entra.cloud(), {}), clock, clock}; }

    /// Writes three groups at once, and gives the errors.
    QStringList write(arm::Client &client)
    {
        return awaited<QStringList>([&](QObject *context, auto done) {
            const auto errors = std::make_shared<QStringList>();
            for (const QString &name : QStringList{"a", "b", "c"}) {
                client.put(entra.cloud().urlOf("/subscriptions/sub-dev/resourceGroups/" + name, "2021-04-01"),
                           {{"location", "westeurope"}}, {}, context, [=](const Written &written) {
                               errors->append(written ? QString() : written.error().toString());
                               if (errors->size() == 3)
                                   done(errors->filter(" "));
                           });
            }
        });
    }

    QByteArray file() const { return testing::contentOf(folder.filePath("account.json")); }
};

class AccountTest : public QObject
{
    Q_OBJECT

private slots:
    void aUserStaysSignedInWithTheNewestRefreshToken()
    {
        for (const Method method : {Method::Browser, Method::DeviceCode}) {
            Desk desk;
            VERIFY_OK(desk.signIn(method));
            QCOMPARE(desk.account->current()->user, "ada@example.com");
            QCOMPARE(desk.account->current()->tenant, "home");
            for (int run = 0; run < 3; ++run) {
                desk.restart();
                const QString newest = desk.entra.newestRefreshToken;
                VERIFY_OK(desk.token());
                QCOMPARE(desk.entra.tokenRequests.last()["refresh_token"], newest);
            }
            QCOMPARE(desk.entra.prompts, 1);
            QVERIFY(!desk.file().contains("refresh-") && !desk.file().contains("access-"));

            VERIFY_OK(awaited<Status>([&](auto... call) { desk.account->signOut(call...); }));
            QVERIFY(desk.keychain.entries.isEmpty());
            desk.restart();
            QVERIFY(!desk.account->current());
        }
    }

    void theListenerTakesOnlyItsOwnState()
    {
        Desk desk;
        QList<int> statuses;
        desk.answer = [&](const Prompt &prompt) {
            const QString redirect =
                testing::fieldsIn(prompt.page.query(QUrl::FullyEncoded).toLatin1())["redirect_uri"];
            for (const QString &path : QStringList{"/?code=x&state=other", "/?code=x", "/favicon.ico"}) {
                const QUrl url(QString("http://127.0.0.1:%1").arg(QUrl(redirect).port()) + path);
                desk.clock.send({"GET", url}, desk.account.get(), [&, prompt](const arm::Response &response) {
                    if ((statuses << response.status).size() == 3)
                        desk.entra.browse(prompt.page);
                });
            }
        };
        VERIFY_OK(desk.signIn(Method::Browser));
        QCOMPARE(statuses, QList<int>(3, 400));
        QCOMPARE(desk.entra.tokenRequests.size(), 1);
    }

    void aFailedSignInKeepsTheEarlierOne()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::DeviceCode));
        desk.entra.denial = "access_denied";
        VERIFY_CONTAINS(desk.signIn(Method::Browser).error().message,
                        "AADSTS65001: Not agreed.\nThe application lacks");
        VERIFY_CONTAINS(desk.signIn(Method::ClientSecret, "wrong", "home").error().message, "secret's value");
        VERIFY_CONTAINS(desk.signIn(Method::Browser, {}, "a/b").error().message, "not the id");
        desk.entra.pollErrors << "authorization_declined";
        QCOMPARE(desk.signIn(Method::DeviceCode).error().message, "The sign-in was declined.");
        desk.answer = [&](const Prompt &) { desk.account->prompter().cancel(); };
        VERIFY_CONTAINS(desk.signIn(Method::Browser).error().message, "cancelled");
        VERIFY_OK(desk.token());
    }

    void pollsAtThePaceAskedForUntilTheCodeExpires()
    {
        Desk desk;
        desk.entra.pollErrors << "authorization_pending" << "slow_down" << "authorization_pending";
        VERIFY_OK(desk.signIn(Method::DeviceCode));
        QCOMPARE(desk.clock.elapsedSeconds(), 1 + 1 + 6 + 6);
        desk.answer = [&](const Prompt &) { desk.clock.advance(std::chrono::minutes(15)); };
        VERIFY_CONTAINS(desk.signIn(Method::DeviceCode).error().message, "expired");
    }

    void anApplicationsSecretLivesInTheKeychainAlone()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::Browser));
        VERIFY_OK(desk.signIn(Method::ClientSecret, "s3cret+%41", "home"));
        QCOMPARE(desk.keychain.entries.size(), 2);
        QVERIFY(!desk.file().contains("s3cret"));
        desk.restart();
        VERIFY_OK(desk.token());
        desk.keychain.entries.clear();
        VERIFY_CONTAINS(desk.token().error().message, "AZURE_CLIENT_SECRET");
    }

    void withoutAKeychainTheSecretStaysInMemory()
    {
        Desk desk;
        desk.keychain.callsLeft = 0;
        const QSignalSpy told(desk.account.get(), &Account::secretNotKept);
        VERIFY_OK(desk.signIn(Method::Browser));
        VERIFY_OK(desk.token());
        VERIFY_OK(desk.token());
        QCOMPARE(told.size(), 1);
        QCOMPARE(desk.entra.prompts, 1);
        desk.restart();
        VERIFY_OK(desk.token());
        QCOMPARE(desk.entra.prompts, 2);
    }

    void renewsDuringLongWorkButNotAfterASignOut()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::Browser));
        arm::Client client = desk.client();
        QSet<QByteArray> tokens;
        for (int hour = 0; hour < 3; ++hour) {
            QCOMPARE(desk.write(client), QStringList());
            tokens << desk.entra.armRequests.last().headers["authorization"];
            desk.clock.advance(std::chrono::hours(1));
        }
        QCOMPARE(tokens.size(), 3);
        QCOMPARE(desk.entra.prompts, 1);

        Account other({&desk.clock, &desk.clock, desk.environment, &desk.keychain, desk.folder.path()});
        VERIFY_OK(awaited<Status>([&](auto... call) { other.signOut(call...); }));
        VERIFY_CONTAINS(desk.write(client).value(0), "signed out");
        QVERIFY(desk.keychain.entries.isEmpty());
    }

    void anExpiredSignInIsMadeAgainByTheSameUser()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::Browser));
        desk.entra.revoke();
        desk.entra.user = "eve@example.com";
        VERIFY_CONTAINS(desk.token().error().message, "began as ada@example.com");
        desk.entra.user = "Ada@example.com";
        VERIFY_OK(desk.token());
        desk.entra.revoke();
        desk.account->prompter().disconnect();
        VERIFY_CONTAINS(desk.token().error().message, "AADSTS700082");
    }

    void aChallengeBringsOnePrompt_data()
    {
        QTest::addColumn<bool>("isBrowser");
        QTest::addColumn<QString>("error");
        QTest::newRow("browser") << true << "";
        QTest::newRow("device code") << false << "";
        QTest::newRow("to no avail") << true << "did not accept";
        QTest::newRow("cancelled") << false << "cancelled";
    }

    void aChallengeBringsOnePrompt()
    {
        QFETCH(bool, isBrowser);
        QFETCH(QString, error);
        Desk desk;
        VERIFY_OK(desk.signIn(isBrowser ? Method::Browser : Method::DeviceCode));
        desk.entra.writesNeedMfa = true;
        desk.entra.grantsMfa = error.isEmpty();
        if (error == "cancelled")
            desk.answer = [&](const Prompt &) { desk.account->prompter().cancel(); };
        arm::Client client = desk.client();
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(desk.write(client).filter(error).size(), error.isEmpty() ? 0 : 3);
            desk.clock.advance(std::chrono::minutes(error.isEmpty() ? 60 : 1));
        }
        QCOMPARE(desk.entra.prompts, 2);
    }

    void theTokenGoesOnlyWhereTheUserSignedIn()
    {
        Desk desk;
        testing::ScriptedServer elsewhere;
        VERIFY_OK(desk.signIn(Method::Browser));
        QVERIFY(!*desk.account->credentialFor(elsewhere.cloud(), {}));
        for (const arm::Cloud &cloud :
             {arm::Cloud::publicAzure(), *arm::Cloud::atEndpoint("https://arm.invalid")})
            VERIFY_CONTAINS(desk.account->credentialFor(cloud, {}).error().message, "not sent");

        // Neither the variable nor an edited file moves the refresh token to another authority.
        desk.environment.insert("AZURE_AUTHORITY_HOST", elsewhere.url().toString());
        desk.restart();
        VERIFY_OK(desk.token());
        desk.account->prompter().disconnect();
        VERIFY_OK(
            writeFile(desk.folder.filePath("account.json"),
                      desk.file().replace(desk.entra.authority().toUtf8(), elsewhere.url().toEncoded())));
        VERIFY_CONTAINS(desk.token().error().message, "sign in again");
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void noSecretFollowsARedirectOrALink()
    {
        Desk desk;
        testing::ScriptedServer first;
        testing::ScriptedServer elsewhere;
        const QByteArray away = elsewhere.url("/x").toEncoded();
        first.on("POST", "/home/oauth2/v2.0/token", {307, {{"location", away}}});
        first.on("GET", "/tenants", {307, {{"location", away}}});
        first.on("GET", "/subscriptions",
                 rehearsal::Reply::json(200, {{"nextLink", QString::fromUtf8(away)}}));
        first.on("PUT", "/r", {201, {{"azure-asyncoperation", away}}});
        VERIFY_OK(awaited<Status>([&](auto... call) {
            desk.account->signIn({Method::Browser, first.cloud(), {}, "app"}, {}, call...);
        }));
        {
            Directory directory(*desk.account, {}, Directory::Prompting::Never);
            QVERIFY(!awaited<Result<QList<Tenant>>>([&](QObject *, auto done) { directory.tenants(done); }));
            QVERIFY(!awaited<Result<QList<Subscription>>>(
                [&](QObject *, auto done) { directory.subscriptions(done); }));
            arm::Client client(first.cloud(), *desk.account->credentialFor(first.cloud(), {}), desk.clock,
                               desk.clock);
            QVERIFY(!awaited<Written>([&](auto... call) { client.put(first.url("/r"), {}, {}, call...); }));
        }
        desk.environment.insert("AZURE_AUTHORITY_HOST", first.url().toString());
        desk.restart();
        QVERIFY(!desk.signIn(Method::ClientSecret, "s3cret+%41", "home"));
        QCOMPARE(first.requests().size(), 4);
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void theEnvironmentWins()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::Browser));
        desk.environment.insert("AZURE_TENANT_ID", "guest");
        desk.environment.insert("AZURE_CLIENT_ID", "app");
        desk.environment.insert("AZURE_CLIENT_SECRET", "s3cret+%41");
        desk.restart();
        QCOMPARE(desk.token()->tenant, "guest");
        QCOMPARE(desk.entra.tokenRequests.last()["grant_type"], "client_credentials");
    }

    void asksTheCliForTheChosenTenantOrSubscription()
    {
        Desk desk;
        VERIFY_CONTAINS(desk.signIn(Method::AzureCli).error().message, "az login");
        desk.environment.insert("FAKE_AZ_OUTPUT", "{\"accessToken\": \"ARGS\"}");
        desk.restart();
        VERIFY_OK(desk.signIn(Method::AzureCli, {}, "guest"));
        QVERIFY(desk.token()->secret.endsWith("--tenant guest"));
        VERIFY_OK(desk.account->choose("guest", "sub-guest"));
        QVERIFY(desk.token()->secret.endsWith("--subscription sub-guest"));
        QVERIFY(desk.keychain.entries.isEmpty());
    }

    void refusesAFileThatItCannotTrust()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::Browser));
        const QByteArray good = desk.file();
        const QList<QByteArrayList> edits{{"\"format\": 1", "\"format\": 2", "newer"},
                                          {"}", "", "damaged"},
                                          {"browser", "telepathy", "damaged"},
                                          {"\"home\"", "\"a b\"", "damaged"},
                                          {"core.windows.net", "example", "damaged"}};
        for (const QByteArrayList &edit : edits) {
            VERIFY_OK(
                writeFile(desk.folder.filePath("account.json"), QByteArray(good).replace(edit[0], edit[1])));
            VERIFY_CONTAINS(desk.token().error().toString().toUtf8(), edit[2]);
        }
        VERIFY_OK(desk.signIn(Method::Browser));
        QCOMPARE(desk.file(), good);
    }

    void listsWhatTheAccountCanSee()
    {
        Desk desk;
        VERIFY_OK(desk.signIn(Method::Browser));
        Directory home(*desk.account, {}, Directory::Prompting::Never);
        Directory guest(*desk.account, "guest", Directory::Prompting::Never);
        const auto subscriptionsOf = [](Directory &directory) {
            return *awaited<Result<QList<Subscription>>>(
                [&](QObject *, auto done) { directory.subscriptions(done); });
        };
        const auto tenants =
            awaited<Result<QList<Tenant>>>([&](QObject *, auto done) { home.tenants(done); });
        QCOMPARE(tenants->first().name, "guest.example");
        const QList<Subscription> own = subscriptionsOf(home);
        QCOMPARE(own.first().id, "sub-dev");
        QVERIFY(own[0].isEnabled && !own[1].isEnabled);
        QCOMPARE(findSubscription(own, "production")->id, "sub-prod");
        VERIFY_CONTAINS(findSubscription(own + own, "Old").error().message, "Several");
        QCOMPARE(subscriptionsOf(guest).first().id, "sub-guest");
        QCOMPARE(*awaited<Result<QStringList>>([&](QObject *, auto done) { home.regions("sub-dev", done); }),
                 (QStringList{"atlantis", "westeurope"}));
        QCOMPARE(*awaited<Result<QStringList>>(
                     [&](QObject *, auto done) { home.endpointServices("sub-dev", "westeurope", done); }),
                 (QStringList{"Microsoft.Novel", "Microsoft.Storage"}));
    }
};

NETLOOM_TEST(AccountTest)

} // namespace netloom::account

#include "account_test.moc"
