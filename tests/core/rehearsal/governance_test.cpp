#include "core/arm/network_transport.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/core/rehearsal/estate.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace netloom::rehearsal {
namespace {

const QByteArray locks = "/providers/Microsoft.Authorization/locks";
const QByteArray assignments = "/providers/Microsoft.Authorization/roleAssignments";

QByteArray lockOn(const QByteArray &scope, const QByteArray &level, const QByteArray &name = "l")
{
    return "PUT " + scope + locks + '/' + name + " 'level': '" + level + '\'';
}

QByteArray guid(char digit)
{
    return "00000000-0000-0000-0000-00000000000" + QByteArray(1, digit);
}

QByteArray assign(const QByteArray &scope, char name, const QByteArray &principal = guid('9'))
{
    return "PUT " + scope + assignments + '/' + guid(name) + " 'roleDefinitionId': '" + guid('8')
           + "', 'principalId': '" + principal + '\'';
}

} // namespace

class GovernanceTest : public QObject
{
    Q_OBJECT

private slots:
    void obeysLocks_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<bool>("isRefused");
        const auto row = [](const char *name, const QByteArray &lock, const QByteArray &line,
                            bool isRefused) { QTest::newRow(name) << lock << line << isRefused; };
        row("inherited", lockOn("/subscriptions/s", "CanNotDelete"), "DELETE ~routeTables/t", true);
        row("blocks its group", lockOn("~routeTables/t", "CanNotDelete"), "DELETE ^", true);
        row("sibling", lockOn("~virtualNetworks/a", "ReadOnly"), "DELETE ~virtualNetworks/b", false);
        row("write", lockOn("^", "CanNotDelete"), "PUT ~routeTables/t", false);
        row("read-only", lockOn("~virtualNetworks/a", "ReadOnly"), subnet("s", "10.0.0.0/24"), true);
        row("itself", lockOn("^", "ReadOnly"), "DELETE ^" + locks + "/l", false);
    }

    void obeysLocks()
    {
        QFETCH(QByteArray, lock);
        QFETCH(QByteArray, line);
        QFETCH(bool, isRefused);
        QCOMPARE(codeOf(Estate().run({lock, line})), isRefused ? QString("ScopeLocked") : QString());
    }

    void listsWhatIsAboveAndBelowAScope()
    {
        Estate estate;
        estate.run({lockOn("/subscriptions/s", "CanNotDelete", "above"),
                    lockOn("~routeTables/t", "ReadOnly", "below"), assign("^", '1'),
                    assign("~virtualNetworks/a", '2'), assign("~virtualNetworks/b", '3')});
        QCOMPARE(estate.names("^" + locks), QStringList({"above", "below"}));
        QCOMPARE(estate.names("^" + locks + "?$filter=atScope()"), QStringList{"above"});
        QCOMPARE(estate.names("~virtualNetworks/a" + assignments),
                 QStringList({QString::fromUtf8(guid('1')), QString::fromUtf8(guid('2'))}));
        QCOMPARE(estate.names("^/resources"), QStringList({"n", "t", "a", "b"}));
        QCOMPARE(estate.names("/subscriptions/s/providers/Microsoft.Network/virtualNetworks"),
                 QStringList({"a", "b"}));
    }

    void assignsARoleOnceAndOnlyToWhomItKnows()
    {
        Estate estate;
        const Reply identity =
            call(estate.server, "PUT ^/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i");
        const QByteArray principal = bodyOf(identity)["properties"]["principalId"].toString().toUtf8();
        QCOMPARE(codeOf(call(estate.server, assign("^", '1', principal))), "PrincipalNotFound");
        QCOMPARE(call(estate.server,
                      assign("~routeTables/t", '2', principal) + ", 'principalType': 'ServicePrincipal'")
                     .status,
                 201);
        estate.now += 30'000;
        QCOMPARE(call(estate.server, assign("^", '1', principal)).status, 201);
        QCOMPARE(codeOf(call(estate.server, assign("^", '3', principal))), "RoleAssignmentExists");
        QCOMPARE(codeOf(call(estate.server, assign("^", '1'))), "RoleAssignmentUpdateNotPermitted");
        QCOMPARE(codeOf(call(estate.server, assign("~routeTables/none", '4'))), "ResourceNotFound");
        estate.run({"DELETE ~routeTables/t"});
        QCOMPARE(estate.names("^" + assignments).size(), 1);
    }

    void keepsLocksInItsFile()
    {
        const QTemporaryDir folder;
        Server first(folder.filePath("state"));
        call(first, "PUT ^");
        call(first, lockOn("^", "CanNotDelete"));
        Server second(folder.filePath("state"));
        QCOMPARE(codeOf(call(second, "DELETE ^")), "ScopeLocked");
    }

    void writesOnlyToRegisteredProviders()
    {
        Estate estate;
        const QByteArray provider = "/subscriptions/s/providers/Microsoft.Network";
        const auto state = [&] {
            return bodyOf(call(estate.server, "GET " + provider))["registrationState"];
        };
        QCOMPARE(state(), "Registered");
        QCOMPARE(codeOf(estate.run({"POST " + provider + "/unregister", "PUT ~routeTables/t"})),
                 "MissingSubscriptionRegistration");
        QCOMPARE(state(), "Unregistered");
        call(estate.server, "POST " + provider + "/register");
        QCOMPARE(state(), "Registering");
        estate.now += 10'000;
        QCOMPARE(call(estate.server, "PUT ~routeTables/t").status, 200);
    }

    void patchesTagsAlone()
    {
        Estate estate;
        estate.run({"PUT ~routeTables/t/routes/r 'addressPrefix': '0.0.0.0/0', 'nextHopType': 'None'",
                    "PATCH ~routeTables/t | 'tags': {'old': '1'}",
                    "PATCH ~routeTables/t | 'tags': {'new': '2'}"});
        const QJsonValue table = bodyOf(call(estate.server, "GET ~routeTables/t"));
        QCOMPARE(table["tags"], QJsonObject({{"new", "2"}}));
        QCOMPARE(table["properties"]["routes"].toArray().size(), 1);
        QCOMPARE(call(estate.server, "PATCH ~privateEndpoints/e").status, 405);
    }

    void knowsItsSurroundings()
    {
        Estate estate;
        QCOMPARE(estate.names("/tenants").size(), 1);
        QVERIFY(estate.names("/subscriptions").contains("s"));
        QVERIFY(estate.names("/subscriptions/s/locations").contains("westeurope"));
        QVERIFY(estate
                    .names("/subscriptions/s/providers/Microsoft.Network/locations/westeurope/"
                           "virtualNetworkAvailableEndpointServices")
                    .contains("Microsoft.KeyVault"));
    }

    void throttlesABurst()
    {
        qint64 now = 0;
        const Behaviour behaviour{.pace = Pace::Recorded, .now = [&] { return now; }};
        Throttle throttle;
        const auto send = [&](const char *line) {
            return throttle.admit(requestOf(line), behaviour, [] { return Reply{200}; });
        };
        const auto admitted = [&] {
            int count = 0;
            while (send("PUT ^").status == 200)
                ++count;
            return count;
        };
        QCOMPARE(admitted(), 200);
        QCOMPARE(codeOf(send("PUT ^")), "SubscriptionRequestsThrottled");
        QCOMPARE(send("GET ^").headers["x-ms-ratelimit-remaining-subscription-reads"], "249");
        now += 2000;
        QCOMPARE(admitted(), 20);
    }

    void countsCollidingWrites()
    {
        Estate estate;
        VERIFY_OK(estate.server.listen());
        arm::NetworkTransport network;
        for (const QByteArray &line : {subnet("one", "10.0.0.0/24"), subnet("two", "10.0.1.0/24")}) {
            Request request = requestOf(line);
            request.url.setPort(estate.server.url().port());
            testing::awaited<arm::Response>([&](auto... reply) {
                network.send({.method = request.method, .url = request.url, .body = request.body}, reply...);
            });
        }
        QCOMPARE(estate.server.collisions(), 1);
    }
};

NETLOOM_TEST(GovernanceTest)

} // namespace netloom::rehearsal

#include "governance_test.moc"
