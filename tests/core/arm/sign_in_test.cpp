#include "core/arm/claims.h"
#include "core/arm/client.h"
#include "core/arm/denial.h"
#include "core/arm/sign_in.h"
#include "core/base/files.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/simulated_clock.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace netloom::arm {
namespace {

/// No request goes to the cloud itself: these tests only ask for tokens.
struct Account
{
    testing::ScriptedServer authority;
    testing::SimulatedClock clock;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::shared_ptr<Credential> credential;

    Account()
    {
        environment.insert("PATH", FAKE_CLI_FOLDER);
        environment.insert("AZURE_AUTHORITY_HOST", authority.url().toString());
    }

    void beApplication(const QString &variable, const QString &value, const rehearsal::Reply &reply)
    {
        environment.insert("AZURE_TENANT_ID", "tenant");
        environment.insert("AZURE_CLIENT_ID", "app");
        environment.insert(variable, value);
        authority.on("POST", "/tenant/oauth2/v2.0/token", reply);
    }

    Result<Token> token(const QString &subscription = {})
    {
        if (!credential) {
            const auto chosen =
                chooseCredential(Cloud::publicAzure(), subscription, environment, clock, clock);
            if (!chosen)
                return chosen.error();
            credential = *chosen;
        }
        return testing::awaited<Result<Token>>([&](auto... call) { credential->token(call...); });
    }
};

rehearsal::Reply granted()
{
    return rehearsal::Reply::json(200, {{"access_token", "granted"}, {"expires_in", 3600}});
}

} // namespace

class SignInTest : public QObject
{
    Q_OBJECT

private slots:
    void sendsTheSecretIntactAndFetchesOnce()
    {
        Account account;
        account.beApplication("AZURE_CLIENT_SECRET", "a+b%41&=", {503});
        account.authority.on("POST", "/tenant/oauth2/v2.0/token", granted());
        QCOMPARE(account.token()->secret, "granted");
        QCOMPARE(account.token()->secret, "granted");
        QCOMPARE(account.authority.requests().size(), 2);
        QCOMPARE(account.authority.requests().last().body,
                 "grant_type=client_credentials&client_id=app&scope=https%3A%2F%2Fmanagement.core.windows.net"
                 "%2F%2F.default&client_secret=a%2Bb%2541%26%3D");
    }

    void readsTheFederatedTokenAnewForEachRenewal()
    {
        const QTemporaryDir folder;
        Account account;
        account.beApplication("AZURE_FEDERATED_TOKEN_FILE", folder.filePath("jwt"), granted());
        VERIFY_CONTAINS(account.token().error().toString(), "jwt: Cannot read");
        for (const QByteArray &assertion : QByteArrayList{"first", "second"}) {
            VERIFY_OK(writeFile(folder.filePath("jwt"), assertion + '\n'));
            VERIFY_OK(account.token());
            QVERIFY(account.authority.requests().last().body.endsWith("&client_assertion=" + assertion));
            account.clock.advance(std::chrono::minutes(56));
        }
    }

    void explainsARefusalWithoutTheSecret()
    {
        Account account;
        account.beApplication(
            "AZURE_CLIENT_SECRET", "hunter2",
            rehearsal::Reply::json(401, {{"error_description", "AADSTS7000215: hunter2 is wrong."}}));
        VERIFY_CONTAINS(account.token().error().message, "AADSTS7000215: *** is wrong.");
    }

    void refusesIncompleteOrUnsafeVariables()
    {
        Account account;
        account.environment.insert("AZURE_CLIENT_SECRET", "secret");
        VERIFY_CONTAINS(account.token().error().message, "AZURE_TENANT_ID");
        account.beApplication("AZURE_AUTHORITY_HOST", "http://login.invalid", granted());
        const auto chosen =
            chooseCredential(Cloud::publicAzure(), {}, account.environment, account.clock, account.clock);
        VERIFY_CONTAINS(chosen.error().message, "HTTPS");
        VERIFY_CONTAINS(Account().token("a & b").error().message, "not the id");
    }

    void borrowsTheTokenOfTheCli()
    {
        Account account;
        account.environment.insert(
            "FAKE_AZ_OUTPUT",
            "{\"accessToken\": \"ARGS\", \"expires_on\": 1900000000, \"subscription\": \"s1\"}");
        const Result<Token> token = account.token("s1");
        VERIFY_OK(token);
        QCOMPARE(
            token->secret,
            "account get-access-token -o json --resource https://management.core.windows.net/ --subscription s1");
        QCOMPARE(token->expiry.toSecsSinceEpoch(), 1900000000);
        QCOMPARE(token->subscription, "s1");
    }

    void readsTheLocalTimeOfAnOlderCli()
    {
        Account account;
        account.environment.insert("FAKE_AZ_OUTPUT",
                                   "{\"accessToken\": \"t\", \"expiresOn\": \"2030-01-02 03:04:05.000000\"}");
        QCOMPARE(account.token()->expiry, QDateTime(QDate(2030, 1, 2), QTime(3, 4, 5)));
    }

    void saysHowToSignIn()
    {
        VERIFY_CONTAINS(Account().token().error().message, "Please run 'az login'");

        const QTemporaryDir empty;
        Account withoutCli;
        withoutCli.environment.insert("PATH", empty.path());
        VERIFY_CONTAINS(withoutCli.token().error().message, "--rehearse");
    }

    void servesOnWithTheOldTokenWhileARenewalFails()
    {
        Account account;
        account.beApplication("AZURE_CLIENT_SECRET", "secret", granted());
        account.authority.on("POST", "/tenant/oauth2/v2.0/token", {400});
        VERIFY_OK(account.token());
        account.clock.advance(std::chrono::minutes(56));
        QCOMPARE(account.token()->secret, "granted");
        QCOMPARE(account.authority.requests().size(), 2);
        account.clock.advance(std::chrono::minutes(5));
        QVERIFY(!account.token());
    }

    void advisesOnEntrasCodes()
    {
        const QMap<int, QString> advice{
            {7000215, "secret's value"}, {7000222, "has expired"},   {700016, "client id"},
            {700027, "federated"},       {900023, "no such tenant"}, {50011, "http://localhost"},
            {50076, "multi-factor"},     {50079, "Set up"},          {700082, "Sign in again"},
            {65001, "consent"},          {53003, "Conditional"},     {7000218, "public client flows"}};
        for (const auto &[code, words] : advice.asKeyValueRange()) {
            const Denial denial{"invalid_client", QString("AADSTS%1: No.\r\nTrace ID: 7").arg(code)};
            VERIFY_CONTAINS(denial.toString().section('\n', 0, 0), "No. Trace ID: 7");
            VERIFY_CONTAINS(denial.toString().section('\n', 1), words);
        }
        QCOMPARE((Denial{"x", "AADSTS500111: No."}.toString()), "AADSTS500111: No.");
    }

    void readsOnlyRealChallenges()
    {
        const auto claimsIn = [](int status, QByteArray header) {
            return claimsChallengeIn({status, {{"www-authenticate", header.replace('\'', '"')}}});
        };
        QCOMPARE(claimsIn(401, "Bearer realm='', error='insufficient_claims', claims='eyJhIjoxfQ=='"),
                 "{\"a\":1}");
        QCOMPARE(claimsIn(401, "PoP nonce='n', Bearer claims='eyJhIjoxfQ',error='insufficient_claims'"),
                 "{\"a\":1}");
        QCOMPARE(claimsIn(401, "Bearer error='invalid_token', claims='eyJhIjoxfQ=='"), "");
        QCOMPARE(claimsIn(401, "Bearer error='insufficient_claims', claims='bm8='"), "");
        QCOMPARE(claimsIn(200, "Bearer error='insufficient_claims', claims='eyJhIjoxfQ=='"), "");
    }

    void givesTheCommandThatAnswersAChallengeToTheCli()
    {
        Account account;
        account.environment.insert("FAKE_AZ_OUTPUT", "{\"accessToken\": \"t\", \"tenant\": \"t1\"}");
        VERIFY_OK(account.token());
        testing::ScriptedServer azure;
        rehearsal::Reply challenge = rehearsal::Reply::error(401, "RequestDisallowedByAzure", "Use MFA.");
        challenge.headers.insert("www-authenticate",
                                 "Bearer error=\"insufficient_claims\", claims=\"eyJhIjoxfQ==\"");
        azure.on("PUT", "/r", challenge);
        Client client(azure.cloud(), account.credential, account.clock, account.clock);
        const auto put = testing::awaited<Outcome<Client::Done>>(
            [&](auto... call) { client.put(azure.url("/r"), {}, {}, call...); });
        VERIFY_CONTAINS(put.error().toString(), "Use MFA.");
        QCOMPARE(put.error().toString().section('\n', -1),
                 "az login --tenant t1 --scope \"https://management.core.windows.net//.default\" "
                 "--claims-challenge \"eyJhIjoxfQ==\"");
        QCOMPARE(azure.requests().size(), 1);
    }

    void keepsTheUsersTokenFromAnUnknownEndpoint()
    {
        Account account;
        const auto chosen = chooseCredential(*Cloud::atEndpoint("https://arm.invalid"), {},
                                             account.environment, account.clock, account.clock);
        VERIFY_CONTAINS(chosen.error().message, "not sent your token");
    }

    void keepsTheUsersTokenFromALoopbackEndpoint()
    {
        Account account;
        QVERIFY(!*chooseCredential(account.authority.cloud(), {}, account.environment, account.clock,
                                   account.clock));
    }
};

NETLOOM_TEST(SignInTest)

} // namespace netloom::arm

#include "sign_in_test.moc"
