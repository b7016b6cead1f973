#include "core/arm/client.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/simulated_clock.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/support/testing.h"

#include <QTcpServer>

namespace netloom::arm {
namespace {

using rehearsal::Reply;
using testing::awaited;
using testing::json;

class NumberedTokens final : public Credential
{
public:
    explicit NumberedTokens(Clock &clock)
        : Credential(clock)
    {}

private:
    void fetch() override
    {
        finishFetch(Token{"token" + QByteArray::number(++m_count), clock().now().addSecs(3600)});
    }

    int m_count = 0;
};

struct Connection
{
    testing::ScriptedServer server;
    testing::SimulatedClock clock;
    Client client{server.cloud(), std::make_shared<NumberedTokens>(clock), clock, clock};

    Outcome<Client::Found> get()
    {
        return awaited<Outcome<Client::Found>>([&](auto... call) { client.get(server.url("/r"), call...); });
    }

    Outcome<QJsonArray> list()
    {
        return awaited<Outcome<QJsonArray>>([&](auto... call) { client.list(server.url("/r"), call...); });
    }

    Outcome<Client::Done> put(const Watch &watch = {})
    {
        return awaited<Outcome<Client::Done>>(
            [&](auto... call) { client.put(server.url("/r"), {}, "W/\"1\"", call..., watch); });
    }

    void acceptPut(const QUrl &pollUrl)
    {
        server.on("PUT", "/r",
                  {201,
                   {{"azure-asyncoperation", pollUrl.toEncoded()},
                    {"retry-after", "7"},
                    {"x-ms-request-id", "w1"}}});
    }

    void answerPoll(const QByteArray &body) { server.on("GET", "/op", Reply::json(200, json(body))); }
};

} // namespace

class ClientTest : public QObject
{
    Q_OBJECT

private slots:
    void pollsUntilAFinalState()
    {
        Connection c;
        c.acceptPut(c.server.url("/op?t=1&s=a%2Bb%2F"));
        c.answerPoll("{'status': 'CreatingAgentPools: 0/1'}");
        c.server.on("GET", "/op", {503, {}, "<html>"});
        c.server.on("GET", "/op", Reply::error(404, "NotFound", "Not yet."));
        c.answerPoll("{'status': 'succeeded'}");
        VERIFY_OK(c.put());
        QCOMPARE(c.server.requests().size(), 5);
        QCOMPARE(c.server.requests().first().headers["if-match"], "W/\"1\"");
        QCOMPARE(c.server.requests().last().url.query(QUrl::FullyEncoded), "t=1&s=a%2Bb%2F");
        QVERIFY(c.clock.elapsedSeconds() >= 7);
    }

    void reportsAFailedOperationWithTheIdOfTheWrite()
    {
        Connection c;
        c.acceptPut(c.server.url("/op"));
        c.answerPoll(
            "{'status': 'Failed', 'error': {'code': 'Full', 'message': 'No room.', 'details': [{'message': 'At all.'}]}}");
        QCOMPARE(c.put().error().toString(), "No room. At all. (Full, request id w1)");
    }

    void takesARefusalAtTheLocationAsTheOutcome()
    {
        Connection c;
        c.server.on("PUT", "/r", {202, {{"location", "/op"}}});
        c.server.on("GET", "/op", {202});
        c.server.on("GET", "/op", {503});
        c.server.on("GET", "/op", Reply::error(400, "RetryableError", "Try again."));
        QCOMPARE(classify(c.put().error()), Retry::Busy);
        QCOMPARE(c.server.requests().size(), 4);
    }

    void fallsBackOnTheProvisioningState()
    {
        Connection c;
        c.server.on("PUT", "/r", Reply::json(201, json("{'properties': {'provisioningState': 'Creating'}}")));
        c.server.on("GET", "/r",
                    Reply::json(200, json("{'properties': {'provisioningState': 'Cancelled'}}")));
        VERIFY_CONTAINS(c.put().error().message, "Cancelled");
    }

    void renewsItsTokenAndThenGivesUpOnAnEndlessOperation()
    {
        Connection c;
        c.acceptPut(c.server.url("/op"));
        c.server.on("GET", "/op", {200, {{"retry-after", "600"}}, "{}"});
        const QString message = c.put().error().message;
        VERIFY_CONTAINS(message, "has not finished");
        QCOMPARE(c.server.requests().last().headers["authorization"], "Bearer token3");
    }

    void doesNotTakeASleepingLaptopForATimeOut()
    {
        Connection c;
        c.acceptPut(c.server.url("/op"));
        c.answerPoll("{'status': 'InProgress'}");
        c.answerPoll("{'status': 'InProgress'}");
        c.answerPoll("{'status': 'Succeeded'}");
        c.clock.after(std::chrono::seconds(1), this,
                      [&clock = c.clock] { clock.advance(std::chrono::hours(14)); });
        VERIFY_OK(c.put());
        QCOMPARE(c.server.requests().size(), 4);
    }

    void asksAnUrgentOperationEarlyOnlyOnceItsResourceHasSettled()
    {
        Connection c;
        const QByteArray updating =
            QByteArray("{'properties': {'provisioningState': 'Updating'}}").replace('\'', '"');
        c.server.on("PUT", "/r", {201, {{"azure-asyncoperation", "/op"}, {"retry-after", "10"}}, updating});
        c.server.on("GET", "/r", {200, {}, updating});
        c.server.on("GET", "/r", {200, {}, "{}"});
        c.answerPoll(
            "{'status': 'Canceled', 'error': {'code': 'CanceledAndSupersededDueToAnotherOperation'}}");
        QCOMPARE(classify(c.put({.isUrgent = true}).error()), Retry::Changed);
        QCOMPARE(c.server.requests().size(), 4);
        QCOMPARE(c.clock.elapsedSeconds(), 2);
    }

    void retriesReads()
    {
        Connection c;
        c.server.on("GET", "/r", {});
        c.server.on("GET", "/r", {502});
        c.server.on("GET", "/r", {429, {{"retry-after", "40"}}});
        c.server.on("GET", "/r", Reply::json(200, json("{'name': 'r'}")));
        QCOMPARE((*c.get())->value("name"), "r");
        QVERIFY(c.clock.elapsedSeconds() >= 40);
    }

    void givesUpOnAServerThatKeepsFailing()
    {
        Connection c;
        c.server.on("GET", "/r", {500});
        QCOMPARE(c.get().error().status, 500);
        QCOMPARE(c.server.requests().size(), 6);
    }

    void pausesEveryCallWhenThrottled()
    {
        Connection c;
        c.server.on("PUT", "/r", {429, {{"retry-after", "30"}}});
        c.server.on("GET", "/r", {404});
        QCOMPARE(classify(c.put().error()), Retry::Throttled);
        QVERIFY(!*c.get());
        QCOMPARE(c.clock.elapsedSeconds(), 30);
    }

    void triesOneNewTokenAfterA401()
    {
        Connection c;
        c.server.on("GET", "/r", Reply::error(401, "ExpiredAuthenticationToken", "Expired."));
        QCOMPARE(c.get().error().code, "ExpiredAuthenticationToken");
        QCOMPARE(c.server.requests().size(), 2);
        QCOMPARE(c.server.requests().last().headers["authorization"], "Bearer token2");
    }

    void takesNeitherAWebPageNorAWrongSubscriptionForAnAnswer()
    {
        Connection c;
        c.server.on("GET", "/r", {200, {}, "<html>Sign in to the guest network</html>"});
        c.server.on("GET", "/r", Reply::error(404, "SubscriptionNotFound", "No such subscription."));
        QVERIFY(c.get().error().message.contains("not JSON"));
        QCOMPARE(c.get().error().code, "SubscriptionNotFound");
    }

    void takesNoMalformedPageForTheEndOfAList()
    {
        Connection c;
        c.server.on("GET", "/r", Reply::json(200, {{"value", "none"}}));
        c.server.on("GET", "/r", Reply::json(200, {{"value", QJsonArray()}, {"nextLink", 2}}));
        VERIFY_CONTAINS(c.list().error().message, "is missing");
        VERIFY_CONTAINS(c.list().error().message, "is missing");
    }

    void stopsWhenPagesLeadInACircle()
    {
        Connection c;
        c.server.on("GET", "/r", Reply::json(200, {{"nextLink", c.server.url("/r").toString()}}));
        VERIFY_CONTAINS(c.list().error().message, "circle");
    }

    void neverFollowsALinkToAnotherHost()
    {
        testing::ScriptedServer other;
        Connection c;
        c.acceptPut(other.url("/op"));
        c.server.on("GET", "/r", Reply::json(200, {{"nextLink", other.url("/r").toString()}}));
        c.server.on("GET", "/r", {307, {{"location", other.url("/r").toEncoded()}}});
        VERIFY_CONTAINS(c.put().error().message, "does not follow");
        QVERIFY(c.list().error().message.contains("does not follow"));
        QCOMPARE(c.get().error().status, 307);
        QVERIFY(other.requests().isEmpty());
    }

    void abandonsACallWithItsContext()
    {
        Connection c;
        c.acceptPut(c.server.url("/op"));
        c.server.on("GET", "/r", {404});
        bool heard = false;
        auto context = std::make_unique<QObject>();
        c.clock.send({"PUT", c.server.url("/r")}, context.get(), [&](const Response &) { heard = true; });
        c.client.put(c.server.url("/r"), {}, {}, context.get(), [&](const auto &) { heard = true; });
        context.reset();
        VERIFY_OK(c.get());
        QVERIFY(!heard);
    }

    void timesOutOnASilentServer()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        NetworkTransport transport(std::chrono::milliseconds(50));
        const Request request{"GET", QUrl("http://127.0.0.1:" + QString::number(silent.serverPort()))};
        const auto response = awaited<Response>([&](auto... call) { transport.send(request, call...); });
        VERIFY_CONTAINS(response.networkError, "in time");
        QCOMPARE(classify(Failure::of(response)), Retry::Transient);
    }
};

NETLOOM_TEST(ClientTest)

} // namespace netloom::arm

#include "client_test.moc"
