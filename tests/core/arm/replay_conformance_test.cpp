#include "core/arm/client.h"
#include "tests/core/arm/support/recordings.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/simulated_clock.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/support/testing.h"

#include <QDir>

namespace netloom::arm {
namespace {

struct Replay
{
    testing::ScriptedServer server;
    testing::SimulatedClock clock;
    Client client{server.cloud(), nullptr, clock, clock};
    QList<testing::Exchange> exchanges;

    explicit Replay(const QString &file)
        : exchanges(testing::recording(file, server.url()))
    {
        for (const testing::Exchange &exchange : std::as_const(exchanges))
            server.on(exchange.request.method, exchange.request.url.path(), exchange.reply);
    }

    Outcome<Client::Done> write(const rehearsal::Request &request)
    {
        return testing::awaited<Outcome<Client::Done>>([&](auto... call) {
            if (request.method == "PUT")
                client.put(request.url, {}, {}, call...);
            else
                client.remove(request.url, call...);
        });
    }

    Outcome<QJsonArray> list(const QUrl &url)
    {
        return testing::awaited<Outcome<QJsonArray>>([&](auto... call) { client.list(url, call...); });
    }

    /// The last reply to the poll that a write asks for. Recorders did not wait for every operation.
    std::optional<rehearsal::Reply> lastReplyFor(const rehearsal::Reply &first) const
    {
        const QByteArray link = first.headers.value(
            "azure-asyncoperation", first.status == 202 ? first.headers.value("location") : "");
        if (link.isEmpty())
            return first;
        const auto last =
            std::find_if(exchanges.rbegin(), exchanges.rend(), [&](const testing::Exchange &exchange) {
                return exchange.request.url.path() == QUrl::fromEncoded(link).path();
            });
        if (last == exchanges.rend() || last->reply.status == 202 || last->reply.body.contains("InProgress"))
            return std::nullopt;
        return last->reply;
    }
};

Response responseTo(const testing::Exchange &exchange)
{
    return {exchange.reply.status, exchange.reply.headers, exchange.reply.body};
}

} // namespace

class ReplayConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void endsEachWriteAsAzureDid_data()
    {
        QTest::addColumn<QString>("file");
        const QDir folder(testing::referencePath("arm-recordings"));
        for (const QString &file :
             folder.entryList({"aso-*", "cpa-*", "cli-subnet-*", "cli-p*ing-both*", "cli-private-*",
                               "cli-aks-*", "cli-lock*", "cli-nsg-*", "cli-resource-*", "ext-aks-vnet-*"}))
            QTest::newRow(qPrintable(file)) << file;
    }

    void endsEachWriteAsAzureDid()
    {
        QFETCH(QString, file);
        Replay replay(file);
        int checked = 0;
        for (const auto &[request, reply] : std::as_const(replay.exchanges)) {
            if (request.method != "PUT" && request.method != "DELETE")
                continue;
            const Outcome<Client::Done> outcome = replay.write(request);
            const std::optional<rehearsal::Reply> last = replay.lastReplyFor(reply);
            if (!last)
                continue;
            const bool succeeded = (last->status < 300 && !last->body.contains("\"status\":\"Failed\""))
                                   || (request.method == "DELETE" && reply.status == 404);
            QVERIFY2(bool(outcome) == succeeded, request.method + ' ' + request.url.toEncoded());
            ++checked;
        }
        QVERIFY(checked > 0);
    }

    void followsEmptyPages_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("index");
        QTest::addColumn<int>("count");
        QTest::newRow("pools") << "ext-aks-pool-paging.json" << 0 << 1;
        QTest::newRow("clusters") << "cpa-aks.json" << 9 << 1;
        QTest::newRow("resources") << "cli-paging-empty-pages.json" << 0 << 0;
    }

    void followsEmptyPages()
    {
        QFETCH(QString, file);
        QFETCH(int, index);
        Replay replay(file);
        const Outcome<QJsonArray> items = replay.list(replay.exchanges[index].request.url);
        VERIFY_OK(items);
        QTEST(int(items->size()), "count");
        QCOMPARE(replay.server.requests().size(), 2);
    }

    void understandsEveryRecordedError()
    {
        const QMap<int, Retry> retried = {
            {6, Retry::Busy},       {7, Retry::Busy},       {8, Retry::Busy},
            {9, Retry::Busy},       {13, Retry::Changed},   {23, Retry::Transient},
            {26, Retry::Transient}, {27, Retry::Transient}, {28, Retry::Transient}};
        const QList<testing::Exchange> errors = testing::recording("errors.json", QUrl("http://127.0.0.1"));
        QVERIFY(errors.size() > retried.lastKey());
        for (int i = 0; i < errors.size(); ++i) {
            const Response response = responseTo(errors[i]);
            Operation operation({"PUT"}, {201, {{"azure-asyncoperation", "/op"}}});
            operation.update(response);
            const Failure failure =
                response.isSuccess() ? operation.failure().value() : Failure::of(response);
            QVERIFY2(classify(failure) == retried.value(i, Retry::Never), qPrintable(failure.toString()));
            QCOMPARE(failure.code.isEmpty(), response.body.startsWith('<'));
            QVERIFY(!failure.message.isEmpty() && !failure.message.contains("<html"));
        }
    }
};

NETLOOM_TEST(ReplayConformanceTest)

} // namespace netloom::arm

#include "replay_conformance_test.moc"
