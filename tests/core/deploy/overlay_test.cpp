#include "core/deploy/overlay.h"
#include "core/kinds/kinds.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/support/testing.h"

namespace netloom::deploy {

class OverlayTest : public QObject
{
    Q_OBJECT

private slots:
    void merges_data()
    {
        QTest::addColumn<QString>("field");
        for (const char *column : {"earlier", "live", "wanted", "merged"})
            QTest::addColumn<QByteArray>(column);
        // An empty result means no difference.
        const auto row = [](const char *name, const QString &field, const QByteArray &earlier,
                            const QByteArray &live, const QByteArray &wanted, const QByteArray &merged = {}) {
            QTest::newRow(name) << field << earlier << live << wanted << merged;
        };
        row("region's spelling", "vnet.location", "", "'West Europe'", "'westeurope'");
        row("id's case", "subnet.routeTable", "", "'/resourcegroups/G'", "'/resourceGroups/g'");
        row("order and IPv6 spelling", "vnet.addresses", "", "['FD00:0::/48', '10.0.0.0/8']",
            "['10.0.0.0/8', 'fd00::/48']");
        row("order of DNS servers", "vnet.dnsServers", "", "['1.1.1.1', '8.8.8.8']", "['8.8.8.8', '1.1.1.1']",
            "['8.8.8.8', '1.1.1.1']");
        row("absent default", "subnet.defaultOutboundAccess", "", "", "true");
        row("singular and plural", "securityRule.ports", "", "['443']", "'443'");
        row("case of free text", "securityRule.description", "", "'a'", "'A'", "'A'");
        row("someone widened a rule", "securityRule.ports", "['443']", "['443', '22']", "['443']", "['443']");
        row("Azure added a zone", "publicIp.zones", "['1', '3']", "['1', '3', '2']", "['1', '3']");
        row("a zone dropped", "publicIp.zones", "['1', '2', '3']", "['1', '2', '3']", "['1', '2']",
            "['1', '2']");
        row("Azure added locations", "subnet.serviceEndpoints", "", "[{'service': 'A', 'locations': ['*']}]",
            "[{'service': 'a'}]");
        row("other locations wanted", "subnet.serviceEndpoints", "", "[{'service': 'A', 'locations': ['*']}]",
            "[{'service': 'A', 'locations': ['x']}]", "[{'service': 'A', 'locations': ['x']}]");
        row("their item stays, ours goes", "subnet.serviceEndpoints", "[{'service': 'A'}]",
            "[{'service': 'A'}, {'service': 'B'}]", "", "[{'service': 'B'}]");
        row("their tag stays, ours goes", "vnet.tags", "{'a': '1'}", "{'A': '1', 'b': '2'}", "{'c': '3'}",
            "{'b': '2', 'c': '3'}");
        row("tag's case", "vnet.tags", "", "{'Team': 'x'}", "{'team': 'x'}");
        row("our table goes", "subnet.routeTable", "'/ours'", "'/Ours'", "", "null");
        row("their table stays", "subnet.routeTable", "'/ours'", "'/theirs'", "");
        row("back to the default", "natGateway.idleTimeout", "10", "10", "", "4");
    }

    void merges()
    {
        QFETCH(QString, field);
        QFETCH(QByteArray, earlier);
        QFETCH(QByteArray, live);
        QFETCH(QByteArray, wanted);
        QFETCH(QByteArray, merged);
        const Kind &kind = *kinds::byKey(field.section('.', 0, 0));
        const QString key = field.section('.', 1);
        const auto fields = [&](const QByteArray &text) {
            return text.isEmpty() ? Fields() : Fields{{key, testing::json("{'v': " + text + '}').value("v")}};
        };

        const QJsonObject before = newBody(kind, fields(live));
        const Overlay result = overlay(kind, before, fields(wanted), claimsFor(kind, fields(earlier)));
        QCOMPARE(result.differences.isEmpty(), merged.isEmpty());
        QCOMPARE(result.body,
                 merged.isEmpty() ? before : newBody(kind, fields(merged == "null" ? QByteArray() : merged)));
    }

    void switchesBetweenAzuresSingularAndPlural()
    {
        const Field &addresses = *kinds::subnet().field(keys::addresses);
        QJsonObject body;
        writeField(body, addresses, QJsonArray{"a", "b"});
        QCOMPARE(body, testing::json("{'properties': {'addressPrefixes': ['a', 'b']}}"));
        writeField(body, addresses, QJsonArray{"a"});
        QCOMPARE(body, testing::json("{'properties': {'addressPrefix': 'a'}}"));
    }

    void namesTheItemsThatAzureWantsNamed()
    {
        QCOMPARE(
            newBody(kinds::bastion(), {{keys::subnet, "s"}}),
            testing::json(
                "{'properties': {'ipConfigurations': [{'name': 'main', 'properties': {'subnet': {'id': 's'}}}]}}"));
    }
};

NETLOOM_TEST(OverlayTest)

} // namespace netloom::deploy

#include "overlay_test.moc"
