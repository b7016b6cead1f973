#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/test_bed.h"

namespace netloom::deploy {

using testing::json;
using testing::outline;
using testing::TestBed;

class OwnershipTest : public QObject
{
    Q_OBJECT

private slots:
    void adoptsByNameOnlyAndNeverDeletesWhatItAdopted()
    {
        TestBed bed;
        bed.put({}, {{"location", "westeurope"}});
        bed.put("routeTables/egress", {{"location", "westeurope"}});
        bed.put("routeTables/egress/routes/default",
                json("{'properties': {'addressPrefix': '0.0.0.0/0', 'nextHopType': 'None'}}"));
        VERIFY_REFUSED(bed.plan(), "routeTable/egress exists already");
        QCOMPARE(bed.deployment.adoptable(),
                 QStringList({"resourceGroup/shop", "routeTable/egress", "route/egress/default"}));
        VERIFY_REFUSED(bed.apply(), "no plan");
        QCOMPARE(bed.writes(), QStringList());

        bed.target.adoptions = bed.deployment.adoptable();
        VERIFY_OK(bed.converge());
        bed.target.adoptions.clear();
        QCOMPARE(outline(bed.plan()), QStringList());

        bed.design.set(bed.table, keys::location, "northeurope");
        VERIFY_REFUSED(bed.converge(), "it was adopted");

        bed.design = {};
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.live("routeTables/egress/routes/default")["properties"]["nextHopIpAddress"], "10.0.1.4");
        QVERIFY(bed.live("routeTables/egress")["tags"]["netloom-deployment"].isUndefined());
        QVERIFY(bed.live("virtualNetworks/hub").isUndefined());
        QVERIFY(bed.record().entries.isEmpty());
    }

    void leavesAControllersResourcesAlone()
    {
        const QString capzTag = "sigs.k8s.io_cluster-api-provider-azure_cluster_c1";
        TestBed bed;
        bed.design.set(bed.hub, keys::tags, Value::map({{capzTag, "owned"}}));
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live("virtualNetworks/hub")["tags"][capzTag].isUndefined());

        bed.putTag("virtualNetworks/hub", capzTag, "owned");
        bed.target.adoptions = {"vnet/hub"};
        VERIFY_REFUSED(bed.converge(), "subnet/hub/AzureBastionSubnet is managed by CAPZ");
        QCOMPARE(bed.deployment.adoptable(), QStringList());

        bed.target.adoptions.clear();
        bed.design = {};
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live("virtualNetworks/hub/subnets/AzureBastionSubnet").isObject());
    }

    void keepsDeploymentsApart()
    {
        TestBed bed;
        bed.design.set(bed.group, keys::name, "${STAGE:=shop}");
        VERIFY_OK(bed.converge());
        bed.variables = {{"STAGE", "shop"}};
        QCOMPARE(outline(bed.plan()), QStringList());

        bed.target.deployment = "prod";
        VERIFY_REFUSED(bed.plan(), "belongs to another deployment");
        bed.variables = {{"STAGE", "prod"}};
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes().filter("DELETE"), QStringList());
        QCOMPARE(realDeploymentsOf(bed.designPath)->size(), 2);

        bed.target.deployment = "default";
        VERIFY_REFUSED(bed.plan(), "STAGE");
    }

    void needsOnlyTheVariablesOfWhatItWrites()
    {
        TestBed bed;
        bed.design.set(bed.hub, keys::credential, "${SECRET_NAME}");
        bed.design.set(bed.route, keys::via, "${FIREWALL}");
        QCOMPARE(outline(bed.plan()),
                 QStringList{"The variable FIREWALL is not set, and route/egress/default needs it."});
        bed.variables = {{"FIREWALL", "10.0.1.4"}};
        VERIFY_OK(bed.converge());
        bed.variables = {{"FIREWALL", "10.0.1.5"}};
        QCOMPARE(outline(bed.plan()), QStringList{"update route/egress/default"});
    }

    void refusesAnotherSubscriptionThanTheGroupNames()
    {
        TestBed bed;
        bed.design.set(bed.group, keys::subscription, "s2");
        VERIFY_REFUSED(bed.plan(), "subscription s2, but subscription s1");
        bed.target.subscription.clear();
        QCOMPARE(bed.plan()->record.key.subscription, "s2");
    }

    void onlyReadsWhatExists()
    {
        TestBed bed;
        bed.design.set(bed.group, keys::existing, "true");
        bed.design.set(bed.hub, keys::existing, "true");
        bed.put({}, {{"location", "westeurope"}});
        VERIFY_REFUSED(bed.converge(), "takes vnet/hub to exist");

        bed.put(
            "virtualNetworks/hub",
            json(
                "{'location': 'westeurope', 'properties': {'addressSpace': {'addressPrefixes': ['10.0.0.0/20']}}}"));
        VERIFY_OK(bed.converge());
        QVERIFY(bed.writes().contains("PUT to-spoke"));
        QVERIFY(!bed.writes().contains("PUT hub") && !bed.writes().contains("PUT shop"));
    }

    void releasesWhatIsMarkedAsExistingLater()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.table, keys::existing, "true");
        QCOMPARE(outline(bed.plan()), QStringList{"update routeTable/egress"});
        VERIFY_OK(bed.converge());
        QVERIFY(!bed.record().find(bed.idOf("routeTables/egress")));
        QVERIFY(bed.live("routeTables/egress/routes/default").isObject());
    }

    void sparesWhatHoldsSomethingForeign()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const QJsonObject inNodes{
            {"subnet", QJsonObject{{"id", bed.idOf("virtualNetworks/spoke/subnets/nodes")}}}};
        bed.put("networkInterfaces/node-0", {{"location", "westeurope"}, {"properties", inNodes}});
        bed.design.set(bed.spoke, keys::location, "northeurope");
        VERIFY_REFUSED(bed.converge(), "NODE-0, which Netloom may not delete");

        bed.design = {};
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.plan()->notes.filter("resourceGroup/shop").size(), 1);
        QVERIFY(bed.live("virtualNetworks/spoke/subnets/nodes")["properties"]["natGateway"].isObject());
        QVERIFY(bed.live("routeTables/egress/routes/default").isObject());
        QVERIFY(bed.live("networkSecurityGroups/web/securityRules/ssh").isObject());
        QVERIFY(bed.live("virtualNetworks/hub").isUndefined());

        bed.remove("networkInterfaces/node-0");
        VERIFY_OK(bed.converge());
        QVERIFY(bed.live({}).isUndefined());
    }

    void sparesATableThatSomeoneElseAttached()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const QJsonObject properties{{"addressPrefix", "10.1.9.0/24"},
                                     {"routeTable", QJsonObject{{"id", bed.idOf("routeTables/egress")}}}};
        bed.put("virtualNetworks/spoke/subnets/theirs", {{"properties", properties}});
        bed.design.remove(bed.table);
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList{"PUT nodes"});
    }

    void doesNotDeleteASuccessorOfTheSameName()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.putTag("routeTables/egress", "netloom-deployment", QJsonValue::Undefined);
        bed.design.remove(bed.table);
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList{"PUT nodes"});
    }

    void looksAgainBeforeEachWrite()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.remove(bed.table);
        bed.design.set(bed.pods, keys::name, "apps");
        bed.design.set(bed.pods, keys::addresses, "10.1.2.0/24");
        VERIFY_OK(bed.plan());
        bool hasInterfered = false;
        connect(&bed.deployment, &Deployment::progressed, [&] {
            if (std::exchange(hasInterfered, true))
                return;
            bed.put("routeTables/egress/routes/late",
                    json("{'properties': {'addressPrefix': '10.244.0.0/24', 'nextHopType': 'None'}}"));
            bed.put("virtualNetworks/spoke/subnets/apps",
                    json("{'properties': {'addressPrefix': '10.1.3.0/24'}}"));
        });

        VERIFY_REFUSED(bed.apply(), "routes/late");
        QVERIFY(bed.live("routeTables/egress/routes/late").isObject());
        QCOMPARE(bed.live("virtualNetworks/spoke/subnets/apps")["properties"]["addressPrefix"],
                 "10.1.3.0/24");
        VERIFY_REFUSED(bed.plan(), "subnet/spoke/apps exists already");
    }
};

NETLOOM_TEST(OwnershipTest)

} // namespace netloom::deploy

#include "ownership_test.moc"
