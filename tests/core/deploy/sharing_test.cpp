#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/test_bed.h"

namespace netloom::deploy {

using testing::json;
using testing::outline;
using testing::problemsIn;
using testing::TestBed;

/// A subscription that the design shares with other people and with controllers.
class SharingTest : public QObject
{
    Q_OBJECT

private slots:
    void adoptsAParentWithTheChildrenThatAreDrawn()
    {
        TestBed bed;
        bed.design.set(bed.group, keys::existing, "true");
        bed.put({}, {{"location", "westeurope"}});
        bed.put("networkSecurityGroups/web", {{"location", "westeurope"}});
        bed.put("routeTables/egress", {{"location", "westeurope"}});
        bed.put("routeTables/egress/routes/default",
                json("{'properties': {'addressPrefix': '0.0.0.0/0', 'nextHopType': 'None'}}"));
        bed.put("routeTables/egress/routes/theirs",
                json("{'properties': {'addressPrefix': '10.9.0.0/16', 'nextHopType': 'None'}}"));

        bed.target.adoptions = {"routeTable/egress"};
        QVERIFY(!bed.plan());
        QCOMPARE(bed.deployment.adoptable(), QStringList{"securityGroup/web"});
        bed.target.comparesForeign = true;
        QCOMPARE(problemsIn(bed.plan()), QStringList{"foreign securityGroup/web"});
        VERIFY_REFUSED(bed.apply(), "did not create it");

        bed.target.adoptions = {"all"};
        VERIFY_OK(bed.converge());
        QVERIFY(bed.record().find(bed.idOf("routeTables/egress/routes/default"))->isAdopted);
        QVERIFY(!bed.record().find(bed.idOf("routeTables/egress/routes/theirs")));
        QVERIFY(!bed.record().find(bed.idOf("virtualNetworks/hub"))->isAdopted);
    }

    void showsHowAControllersResourcesDiffer_data()
    {
        QTest::addColumn<QJsonObject>("group");
        QTest::addColumn<QJsonObject>("tags");
        QTest::addColumn<QString>("message");
        QTest::newRow("CAPZ") << json("{'location': 'westeurope'}")
                              << json("{'sigs.k8s.io_cluster-api-provider-azure_cluster_c1': 'owned'}")
                              << "managed by CAPZ";
        QTest::newRow("node resource group")
            << json("{'location': 'westeurope', 'managedBy': '/subscriptions/s1/resourcegroups/g/providers/"
                    "Microsoft.ContainerService/managedClusters/c'}")
            << QJsonObject() << "managed by AKS";
    }

    void showsHowAControllersResourcesDiffer()
    {
        QFETCH(QJsonObject, group);
        QFETCH(QJsonObject, tags);
        QFETCH(QString, message);
        TestBed bed;
        bed.design.set(bed.group, keys::existing, "true");
        bed.put({}, group);
        bed.put("routeTables/egress", {{"location", "westeurope"}, {"tags", tags}});
        bed.put("routeTables/egress/routes/default",
                json("{'properties': {'addressPrefix': '0.0.0.0/0', 'nextHopType': 'None'}}"));
        bed.target.adoptions = {"all"};

        const Result<Plan> plan = bed.plan();
        QCOMPARE(problemsIn(plan),
                 QStringList({"controlled routeTable/egress", "controlled route/egress/default"}));
        VERIFY_CONTAINS(toText(*plan), "via: (none) -> 10.0.1.4");
        VERIFY_REFUSED(bed.apply(), message);
        QCOMPARE(bed.writes(), QStringList());
    }

    void givesABastionAPublicIpAndTakesItAway()
    {
        TestBed bed;
        bed.design.remove(bed.bastionIp);
        VERIFY_CONTAINS(toText(*bed.plan()), "names no public IP");
        VERIFY_OK(bed.converge());
        QCOMPARE(addressOfBastion(bed), bed.idOf("publicIPAddresses/bastion-ip"));
        QCOMPARE(bed.live("publicIPAddresses/bastion-ip")["sku"]["name"], "Standard");

        bed.design.remove(bed.bastion);
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList({"DELETE bastion", "DELETE bastion-ip"}));
    }

    void leavesAnAdoptedBastionItsAddress()
    {
        TestBed bed;
        bed.design.set(bed.bastionIp, keys::name, "theirs");
        VERIFY_OK(bed.converge());
        bed.target.deployment = "heir";
        bed.target.adoptions = {"all"};
        bed.design.remove(bed.bastionIp);
        VERIFY_CONTAINS(toText(*bed.plan()), "! foreign: It is taken from another deployment");
        VERIFY_OK(bed.converge());
        QCOMPARE(addressOfBastion(bed), bed.idOf("publicIPAddresses/theirs"));
        QVERIFY(bed.live("publicIPAddresses/bastion-ip").isUndefined());
    }

    void writesTheHubsHalfOnlyIfItIsDrawnAsOurs()
    {
        TestBed bed;
        for (const ResourceId id : {bed.group, bed.hub})
            bed.design.set(id, keys::existing, "true");
        for (const ResourceId id : {bed.toSpoke, bed.bastion, bed.bastionSubnet})
            bed.design.remove(id);
        bed.put({}, {{"location", "westeurope"}});
        bed.put(
            "virtualNetworks/hub",
            json(
                "{'location': 'westeurope', 'properties': {'addressSpace': {'addressPrefixes': ['10.0.0.0/16']}}}"));
        QCOMPARE(bed.plan()->notes.filter("until the owner of hub adds the other half").size(), 1);
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.live("virtualNetworks/hub")["properties"]["virtualNetworkPeerings"], QJsonArray());

        bed.design.add(kinds::peering(), bed.hub, {{keys::name, "to-spoke"}, {keys::remote, bed.spoke}});
        const Result<Plan> plan = bed.plan();
        QVERIFY(plan->changes.first().has(Caution::Type::Foreign));
        QCOMPARE(plan->notes.filter("other half"), QStringList());
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList{"PUT to-spoke"});
        VERIFY_OK(bed.destroy());
        QCOMPARE(bed.live("virtualNetworks/hub")["properties"]["virtualNetworkPeerings"], QJsonArray());
    }

    void deletesNothingForASecondSetOfVariables_data()
    {
        QTest::addColumn<ResourceId>("resource");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QStringList>("values");
        const testing::Shop shop;
        QTest::newRow("group") << shop.group << keys::name << QStringList{"dev", "prod"};
        QTest::newRow("region") << shop.group << keys::location << QStringList{"westeurope", "northeurope"};
        QTest::newRow("subnet") << shop.pods << keys::name << QStringList{"dev", "prod"};
        QTest::newRow("zone") << shop.natIp << keys::zones << QStringList{"1", "2"};
        QTest::newRow("SKU") << shop.bastion << keys::sku << QStringList{"Standard", "Basic"};
    }

    void deletesNothingForASecondSetOfVariables()
    {
        QFETCH(ResourceId, resource);
        QFETCH(QString, key);
        QFETCH(QStringList, values);
        TestBed bed;
        bed.design.set(resource, key, "${VALUE}");
        bed.variables = {{"VALUE", values.first()}};
        VERIFY_OK(bed.converge());

        bed.variables = {{"VALUE", values.last()}};
        VERIFY_REFUSED(bed.converge(), "VALUE");
        QCOMPARE(bed.writes(), QStringList());
        bed.target.deployment = "second";
        QCOMPARE(bool(bed.converge()), resource == bed.group && key == keys::name);
        QCOMPARE(bed.writes().filter("DELETE"), QStringList());
    }

private:
    static QJsonValue addressOfBastion(TestBed &bed)
    {
        return bed.live("bastionHosts/bastion")["properties"]["ipConfigurations"][0]["properties"]
                                               ["publicIPAddress"]["id"];
    }
};

NETLOOM_TEST(SharingTest)

} // namespace netloom::deploy

#include "sharing_test.moc"
