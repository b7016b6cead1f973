#include "core/kinds/kinds.h"
#include "core/operations/editing.h"
#include "core/operations/renumbering.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::operations {

const QByteArray estateText = R"(netloom: 1
resourceGroups:
  - name: rg
    location: westeurope
    vnets:
      - name: spoke
        addresses: [10.20.0.0/20]
        dnsServers: [10.20.2.20, 8.8.8.8]
        subnets:
          - {name: nodes, addresses: [10.20.0.0/24], routeTable: egress, securityGroup: guard}
          - {name: low, addresses: [10.20.2.0/24]}
          - name: high
            addresses: [10.20.3.0/24]
            appliances: [{name: proxy, address: 10.20.3.4}]
        peerings: [{name: hub, remote: hub}]
      - {name: hub, existing: true, addresses: [10.1.0.0/16]}
      - name: twin
        addresses: [10.99.0.0/20]
        subnets: [{name: lab, routeTable: lab}]
    routeTables:
      - name: egress
        routes: [{name: out, to: 0.0.0.0/0, via: 10.20.3.4}]
      - name: lab
        routes: [{name: back, to: 10.20.2.0/24, nextHop: None}]
    securityGroups:
      - name: guard
        rules: [{name: web, priority: 100, source: [10.20.2.0/24, 10.1.0.0/24], destination: 10.20.0.0/20}]
    privateEndpoints:
      - {name: vault, subnet: high, address: 10.20.3.10}
    aksClusters:
      - name: aks
        networkPlugin: azure
        serviceRange: 172.16.0.0/16
        authorizedRanges: [10.20.3.4/32]
        pools: [{name: system, subnet: nodes, count: 3, maxPods: 30, maxSurge: '1'}]
externalRanges:
  - {name: office, addresses: [10.2.0.0/16]}
)";

class RenumberingTest : public QObject
{
    Q_OBJECT

    static Design estate() { return sourceOf(estateText)->design(); }

    /// Each of `changes` is "KIND/NAME KEY=VALUE".
    static Design estateWith(const QStringList &changes)
    {
        Design design = estate();
        for (const QString &change : changes)
            design = withField(design, change.section(' ', 0, 0), change.section(' ', 1));
        return design;
    }

    static Result<Renumbering> run(const Design &design, const QString &command)
    {
        const Network network = resolve(design);
        const QStringList words = command.split(' ');
        if (words[0] == "move")
            return moveVnet(network, idOf(design, "vnet/" + words[1]), net::Prefix::literal(words[2]),
                            net::Prefix::literal(words[3]));
        const ResourceId subnet = idOf(design, "subnet/" + words[1]);
        if (words[0] == "join")
            return joinSubnets(network, subnet, idOf(design, "subnet/" + words[2]));
        if (words[0] == "size")
            return sizeForPools(network, subnet);
        return words[0] == "grow" ? growSubnet(network, subnet) : splitSubnet(network, subnet);
    }

    static QStringList follow()
    {
        return {"vnet/spoke addresses=10.40.0.0/20",
                "vnet/spoke dnsServers=10.40.2.20,8.8.8.8",
                "subnet/nodes addresses=10.40.0.0/24",
                "subnet/low addresses=10.40.2.0/24",
                "subnet/high addresses=10.40.3.0/24",
                "appliance/proxy address=10.40.3.4",
                "securityRule/web source=10.40.2.0/24,10.1.0.0/24",
                "securityRule/web destination=10.40.0.0/20",
                "privateEndpoint/vault address=10.40.3.10",
                "cluster/aks authorizedRanges=10.40.3.4/32",
                "route/out via=10.40.3.4",
                "route/back to=10.40.2.0/24"};
    }

private slots:
    void changesOnlyWhatWasAsked_data()
    {
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("after");
        QTest::addColumn<QString>("leftBehind");
        const auto row = [](const char *name, const QStringList &before, const QString &command,
                            const QStringList &after, const QString &leftBehind = {}) {
            QTest::newRow(name) << before << command << after << leftBehind;
        };
        row("grow", {}, "grow nodes", {"subnet/nodes addresses=10.20.0.0/23"});
        row("grow downwards", {"subnet/nodes addresses=10.20.1.0/24"}, "grow nodes",
            {"subnet/nodes addresses=10.20.0.0/23"});
        row("grow dual stack", {"subnet/nodes addresses=fd00::/64,10.20.0.0/24"}, "grow nodes",
            {"subnet/nodes addresses=fd00::/64,10.20.0.0/23"});
        row("grow under a route", {"route/back to=10.20.0.0/24"}, "grow nodes",
            {"subnet/nodes addresses=10.20.0.0/23"}, "still names 10.20.0.0/24");
        row("size down", {"pool/system count=2"}, "size nodes", {"subnet/nodes addresses=10.20.0.0/25"});
        row("size up", {"pool/system count=10"}, "size nodes", {"subnet/nodes addresses=10.20.0.0/23"});
        row("size elsewhere", {"pool/system count=20"}, "size nodes",
            {"subnet/nodes addresses=10.20.4.0/22"});
        row("size past a taken range",
            {"pool/system count=20", "externalRange/office addresses=10.20.5.0/24"}, "size nodes",
            {"subnet/nodes addresses=10.20.8.0/22"});

        const QString move = "move spoke 10.20.0.0/20 10.40.0.0/20";
        const QStringList butBack = follow().mid(0, follow().size() - 1);
        const QString twin = "vnet/twin addresses=10.20.0.0/20";
        row("move", {}, move, follow());
        row("move to a larger range", {}, "move spoke 10.20.0.0/20 10.40.0.0/16",
            follow() << "vnet/spoke addresses=10.40.0.0/16" << "securityRule/web destination=10.40.0.0/16");
        row("move away from a twin", {twin}, move, butBack);
        row("move with an unattached table", {twin, "subnet/lab routeTable="}, move, butBack,
            "may mean another network");
        row("move past a variable", {"route/back to=${TO:=10.20.2.0/24}"}, move, butBack,
            "comes from a variable");
        row("move past someone else's", {"route/back existing=true"}, move, butBack, "someone else");
        row("move out of a summary", {"route/back to=10.20.0.0/16"}, move, butBack, "not the new one");
        row("move within a summary", {"route/back to=10.0.0.0/8"}, move, butBack);
        row("move off a peer", {"vnet/hub addresses=10.20.8.0/21", "route/out via=10.20.8.4"}, move,
            follow() << "route/out via=10.20.8.4", "route/egress/out keeps 10.20.8.4");
    }
    void changesOnlyWhatWasAsked()
    {
        QFETCH(QStringList, before);
        QFETCH(QString, command);
        QFETCH(QStringList, after);
        QFETCH(QString, leftBehind);
        const Design design = estateWith(before);
        const Result<Renumbering> result = run(design, command);
        VERIFY_OK(result);
        QCOMPARE(meaningOf(result->edit(design)), meaningOf(estateWith(before + after)));
        VERIFY_CONTAINS(result->leftBehind.join('\n'), leftBehind);
        QCOMPARE(result->leftBehind.size(), leftBehind.isEmpty() ? 0 : 1);
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        const auto row = [](const QStringList &before, const QString &command, const char *reason) {
            QTest::addRow("%s: %s", qPrintable(command), reason)
                << before << command << QString::fromUtf8(reason);
        };
        row({}, "grow low", "would overlap “high”");
        row({"vnet/spoke addresses=10.20.0.0/24,10.20.2.0/23"}, "grow nodes", "reach outside");
        row({"externalRange/office addresses=10.20.1.0/28"}, "grow nodes", "externalRange/office");
        row({"cluster/aks serviceRange=10.20.1.0/24"}, "grow nodes", "cluster/aks");
        row({"subnet/low addresses=${LOW}"}, "grow nodes", "Not every range");
        row({"subnet/nodes addresses=${N:=10.20.0.0/24}"}, "grow nodes", "from a variable");
        row({"subnet/nodes existing=true"}, "split nodes", "someone else");
        row({}, "split nodes", "needs 124 addresses, and half of it would have 123");
        row({"subnet/low addresses=10.20.2.0/29"}, "split low", "smaller than a /29");
        row({"privateEndpoint/vault address=10.20.3.127"}, "split high", "uses 10.20.3.127");
        row({}, "size nodes", "already the right size");
        row({}, "size high", "No node pool");
        row({"pool/system count=${N}"}, "size nodes", "not known");
        row({"pool/system count=100"}, "size nodes", "has none free");
        row({"pool/system count=20", "route/back to=10.20.0.0/24"}, "size nodes", "route/lab/back names");
        row({"subnet/nodes addresses=10.20.1.0/24"}, "join nodes low", "not the two halves");
        row({"subnet/high securityGroup=guard"}, "join low high", "Security group");
        row({"privateEndpoint/vault existing=true"}, "join low high", "someone else");
        row({"privateEndpoint/vault subnet=${S:=high}"}, "join low high", "through a variable");
        row({"cluster/aks apiServerSubnet=low"}, "join low high", "set aside");
        row({}, "move hub 10.1.0.0/16 10.9.0.0/16", "someone else");
        row({}, "move spoke 10.20.0.0/20 10.1.16.0/20", "vnet/hub");
        row({}, "move spoke 10.20.0.0/20 10.2.0.0/20", "externalRange/office");
        row({}, "move spoke 10.20.0.0/20 172.30.0.0/20", "AKS reserves");
        row({}, "move spoke 10.20.0.0/20 127.0.0.0/20", "Azure reserves");
        row({}, "move spoke 10.20.0.0/20 10.40.0.0/23", "would not fit");
        row({}, "move spoke 10.20.0.0/20 fd00::/48", "IPv6");
        row({"subnet/low addresses=${LOW:=10.20.2.0/24}"}, "move spoke 10.20.0.0/20 10.40.0.0/20",
            "cannot follow");
    }
    void refusesWithTheReason()
    {
        QFETCH(QStringList, before);
        QFETCH(QString, command);
        QFETCH(QString, reason);
        const Result<Renumbering> result = run(estateWith(before), command);
        QVERIFY(!result);
        VERIFY_CONTAINS(result.error().message, reason);
    }

    void aNewHalfHasTheAttachmentsAndJoinsBack()
    {
        const Design whole = estateWith({"pool/system count=1"});
        const Result<Renumbering> split = run(whole, "split nodes");
        VERIFY_OK(split);
        const Design halves = split->edit(whole);
        QCOMPARE(textOfField(halves, idOf(halves, "subnet/nodes"), keys::addresses), "10.20.0.0/25");
        QCOMPARE(textOfField(halves, split->selected, keys::addresses), "10.20.0.128/25");
        QCOMPARE(textOfField(halves, split->selected, keys::securityGroup), "guard");
        QCOMPARE(textOfField(halves, split->selected, keys::routeTable), "egress");

        const Result<Renumbering> join = run(halves, "join nodes-2 nodes");
        VERIFY_OK(join);
        QCOMPARE(meaningOf(join->edit(halves)), meaningOf(whole));
    }

    void usersMoveOverInAJoin()
    {
        const Result<Renumbering> join = run(estate(), "join low high");
        VERIFY_OK(join);
        const Network network = resolve(join->edit(estate()));
        const Subnet *low = network.all<PrivateEndpoint>().constFirst()->subnet.target;
        QCOMPARE(low->ranges.first().text, "10.20.2.0/23");
        QCOMPARE(network.all<Appliance>().constFirst()->subnet, low);
        QVERIFY(!network.select("subnet/high"));
    }
};

NETLOOM_TEST(RenumberingTest)

} // namespace netloom::operations

#include "renumbering_test.moc"
