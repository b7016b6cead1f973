#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/test_bed.h"

#include <QJsonDocument>

namespace netloom::deploy {

using testing::json;
using testing::outline;
using testing::TestBed;

class ApplyTest : public QObject
{
    Q_OBJECT

private slots:
    void createsEveryKindWithoutARefusedWrite()
    {
        TestBed bed;
        const Result<Plan> plan = bed.plan();
        VERIFY_OK(plan);
        QCOMPARE(bed.writes(), QStringList());
        QVERIFY(!QFile::exists(RecordFile::beside(bed.designPath).path()));
        QCOMPARE(plan->count(Action::Create), 17);
        VERIFY_CONTAINS(plan->notes.join(' '), "cluster/${CLUSTER_NAME}");

        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes().size(), 17);
        QCOMPARE(bed.record().entries.size(), 17);
        QCOMPARE(bed.live({})["tags"],
                 QJsonObject({{"team", "web"}, {"netloom-deployment", bed.record().id}}));
        QCOMPARE(bed.live("virtualNetworks/spoke/subnets/nodes")["properties"]["routeTable"]["id"],
                 bed.idOf("routeTables/egress"));
        QCOMPARE(
            bed.live("virtualNetworks/hub/virtualNetworkPeerings/to-spoke")["properties"]["peeringState"],
            "Connected");
        QVERIFY(bed.writes().indexOf("PUT ssh") < bed.writes().indexOf("PUT nodes"));
    }

    void showsAChangeInTheDesignsTerms()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.pods, keys::routeTable, bed.table);
        const Result<Plan> plan = bed.plan();
        VERIFY_CONTAINS(toText(*plan), "  ~ update subnet/spoke/pods\n      routeTable: (none) -> egress\n");
        QCOMPARE(summaryOf(*plan), "0 to create, 1 to update, 0 to replace, 0 to delete.");
        const QJsonValue change = QJsonDocument::fromJson(toJson(*plan))["changes"][0];
        QCOMPARE(change["action"], "update");
        QCOMPARE(change["id"], bed.idOf("virtualNetworks/spoke/subnets/pods"));
        QCOMPARE(change["fields"], QJsonArray{json("{'key': 'routeTable', 'from': null, 'to': 'egress'}")});
        QCOMPARE(plan->changes.first().resource, bed.pods);
    }

    void givesTheSamePlanTwice()
    {
        TestBed bed;
        QCOMPARE(toJson(*bed.plan()), toJson(*bed.plan()));
    }

    void takesBackWhatItSet()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.remove(bed.table);
        bed.design.set(bed.nodes, keys::serviceEndpoints, {});
        bed.design.set(bed.toHub, keys::allowForwardedTraffic, {});
        bed.design.set(bed.natIp, keys::dnsLabel, {});
        bed.design.set(bed.group, keys::tags, {});
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live("routeTables/egress").isUndefined());
        QCOMPARE(bed.live("virtualNetworks/spoke/subnets/nodes")["properties"]["serviceEndpoints"],
                 QJsonArray());
        QCOMPARE(
            bed.live(
                "virtualNetworks/spoke/virtualNetworkPeerings/to-hub")["properties"]["allowForwardedTraffic"],
            false);
        QVERIFY(bed.live("publicIPAddresses/nat-ip")["properties"]["dnsSettings"].isUndefined());
        QCOMPARE(bed.live({})["tags"].toObject().keys(), QStringList{"netloom-deployment"});
    }

    void keepsWhatOthersAdded()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const QString pods = "virtualNetworks/spoke/subnets/pods";
        bed.put("routeTables/egress/routes/node-0",
                json("{'properties': {'addressPrefix': '10.244.0.0/24', 'nextHopType': 'None'}}"));
        bed.put("virtualNetworks/spoke/subnets/theirs",
                json("{'properties': {'addressPrefix': '10.1.9.0/24'}}"));
        bed.put("routeTables/aks", {{"location", "westeurope"}});
        bed.putProperty(pods, "routeTable", QJsonObject{{"id", bed.idOf("routeTables/aks")}});
        bed.putProperty("virtualNetworks/spoke", "flowTimeoutInMinutes", 9);
        bed.putTag("routeTables/egress", "cost-centre", "42");
        QCOMPARE(outline(bed.plan()), QStringList());

        bed.design.set(bed.table, keys::disableBgpPropagation, "true");
        bed.design.set(bed.spoke, keys::encryption, "true");
        bed.design.set(bed.pods, keys::privateEndpointPolicies, "Enabled");
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes().size(), 3);
        QCOMPARE(bed.live("routeTables/egress")["properties"]["routes"].toArray().size(), 2);
        QCOMPARE(bed.live("routeTables/egress")["tags"]["cost-centre"], "42");
        QCOMPARE(bed.live("virtualNetworks/spoke")["properties"]["subnets"].toArray().size(), 3);
        QCOMPARE(bed.live("virtualNetworks/spoke")["properties"]["flowTimeoutInMinutes"], 9);
        QCOMPARE(bed.live(pods)["properties"]["routeTable"]["id"], bed.idOf("routeTables/aks"));
    }

    void repairsDrift()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.putProperty("networkSecurityGroups/web/securityRules/ssh", "access", "Allow");
        bed.remove("routeTables/egress/routes/default");
        bed.remove("virtualNetworks/hub/virtualNetworkPeerings/to-spoke");
        QCOMPARE(outline(bed.plan()),
                 QStringList({"create peering/hub/to-spoke", "create route/egress/default",
                              "replace peering/spoke/to-hub", "update securityRule/web/ssh"}));
        VERIFY_OK(bed.converge());
    }

    void carriesOut_data()
    {
        using Edit = std::function<void(testing::Shop &)>;
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QStringList>("changes");
        const auto row = [](const char *name, const Edit &edit, const QStringList &changes) {
            QTest::newRow(name) << edit << changes;
        };
        using Shop = testing::Shop;

        row("renamed subnet", [](Shop &s) { s.design.set(s.pods, keys::name, "apps"); },
            {"create subnet/spoke/apps", "delete subnet/spoke/pods"});
        row("name in another case", [](Shop &s) { s.design.set(s.table, keys::name, "Egress"); }, {});
        row("renamed table", [](Shop &s) { s.design.set(s.table, keys::name, "out"); },
            {"create route/out/default", "create routeTable/out", "delete route/egress/default",
             "delete routeTable/egress", "update subnet/spoke/nodes"});
        row("renamed gateway keeps its IP", [](Shop &s) { s.design.set(s.nat, keys::name, "out"); },
            {"create natGateway/out", "delete natGateway/nat", "update subnet/spoke/nodes"});
        row("renamed peering", [](Shop &s) { s.design.set(s.toHub, keys::name, "hub"); },
            {"create peering/spoke/hub", "delete peering/spoke/to-hub", "replace peering/hub/to-spoke"});
        row("half a peering removed", [](Shop &s) { s.design.remove(s.toHub); },
            {"delete peering/spoke/to-hub"});
        row("gateway's IP in another zone",
            [](Shop &s) { s.design.set(s.natIp, keys::zones, Value::textList({"2"})); },
            {"replace publicIp/nat-ip", "update natGateway/nat"});
        row("bastion's IP in a zone",
            [](Shop &s) { s.design.set(s.bastionIp, keys::zones, Value::textList({"1"})); },
            {"replace bastion/bastion", "replace publicIp/bastion-ip"});
        row("priorities shifted",
            [](Shop &s) {
                s.design.set(s.https, keys::priority, "110");
                s.design.set(s.ssh, keys::priority, "120");
            },
            {"update securityRule/web/https", "update securityRule/web/ssh"});
        row("priorities traded",
            [](Shop &s) {
                s.design.set(s.https, keys::priority, "110");
                s.design.set(s.ssh, keys::priority, "100");
            },
            {"replace securityRule/web/https", "update securityRule/web/ssh"});
        row("vnet renumbered",
            [](Shop &s) {
                s.design.set(s.spoke, keys::addresses, Value::textList({"10.2.0.0/16"}));
                s.design.set(s.nodes, keys::addresses, Value::textList({"10.2.0.0/24"}));
                s.design.remove(s.pods);
            },
            {"delete subnet/spoke/pods", "update peering/hub/to-spoke", "update subnet/spoke/nodes",
             "update vnet/spoke"});
    }

    void carriesOut()
    {
        QFETCH(std::function<void(testing::Shop &)>, edit);
        TestBed bed;
        VERIFY_OK(bed.converge());
        edit(bed);
        QTEST(outline(bed.plan()), "changes");
        VERIFY_OK(bed.converge());
        QCOMPARE(std::ranges::count(bed.progress, Progress::State::Retrying, &Progress::state), 0);
    }

    void movesEverythingToAnotherRegion()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.putTag("virtualNetworks/hub", "cost-centre", "42");
        bed.design.set(bed.group, keys::location, "northeurope");
        const Result<Plan> plan = bed.plan();
        QCOMPARE(plan->count(Action::Replace), 17);
        VERIFY_CONTAINS(toText(*plan), "location: westeurope -> northeurope (forces replacement)");
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.live("virtualNetworks/hub")["location"], "northeurope");
        QCOMPARE(bed.live("virtualNetworks/hub")["tags"]["cost-centre"], "42");
    }

    void deletesAllThatLeavesTheDesign()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design = {};
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes().size(), 17);
        QVERIFY(bed.live({}).isUndefined());
        QVERIFY(realDeploymentsOf(bed.designPath)->isEmpty());
    }

    void encodesNames()
    {
        TestBed bed;
        bed.design.set(bed.group, keys::name, QString::fromUtf8("café(1)"));
        VERIFY_OK(bed.converge());
        QVERIFY(bed.writes().contains(QString::fromUtf8("PUT café(1)")));

        bed.design.set(bed.route, keys::name, "a?b#c");
        VERIFY_REFUSED(bed.converge(), "Resource name a?b#c is invalid");
        for (const char *name : {"..", "a/routes/b", ""}) {
            bed.design.set(bed.route, keys::name, QString::fromUtf8(name));
            VERIFY_REFUSED(bed.plan(), "no valid id");
        }
    }

    void saysWhichImportedFieldsItLeavesOut()
    {
        TestBed bed;
        Resource hub = bed.design[bed.hub];
        hub.kept = yaml::Node().withAt(yaml::parsePath(u"VirtualNetwork.spec.flowTimeoutInMinutes"),
                                       yaml::Node::bare("9"));
        bed.design.replace(hub);
        QCOMPARE(bed.plan()->notes.filter("flowTimeoutInMinutes").size(), 1);
    }
};

NETLOOM_TEST(ApplyTest)

} // namespace netloom::deploy

#include "apply_test.moc"
