#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/test_bed.h"

namespace netloom::deploy {

using testing::json;
using testing::outline;
using testing::problemsIn;
using testing::TestBed;

class DestroyTest : public QObject
{
    Q_OBJECT

private slots:
    void deletesInReverseOrder()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const Result<Plan> plan = bed.planDestroy();
        QVERIFY(plan->isDestroy);
        QCOMPARE(plan->count(Action::Delete), 17);
        QCOMPARE(plan->changes.last().resource, bed.group);
        VERIFY_OK(bed.apply());

        const QStringList writes = bed.writes();
        QCOMPARE(writes.size(), 17);
        QVERIFY(writes.indexOf("DELETE nodes") < writes.indexOf("DELETE nat"));
        QVERIFY(writes.indexOf("DELETE nat") < writes.indexOf("DELETE nat-ip"));
        QCOMPARE(writes.last(), "DELETE shop");
        QVERIFY(bed.record().entries.isEmpty());
        QCOMPARE(outline(bed.planDestroy()), QStringList());
    }

    void goesByTheRecordWhateverBecameOfTheDesign()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.group, keys::name, "${UNSET}");
        bed.design.set(bed.nodes, keys::routeTable, "nowhere");
        bed.design.remove(bed.hub);
        VERIFY_OK(bed.destroy());
        QVERIFY(bed.live({}).isUndefined());
    }

    void destroysOnlyTheDeploymentThatIsMeant()
    {
        TestBed bed;
        bed.design.set(bed.group, keys::name, "${STAGE}");
        bed.variables = {{"STAGE", "shop"}};
        VERIFY_OK(bed.converge());
        bed.variables = {{"STAGE", "dev"}};
        VERIFY_REFUSED(bed.destroy(), "STAGE");

        bed.target.deployment = "dev";
        VERIFY_CONTAINS(bed.planDestroy()->notes.join(' '), "default");
        VERIFY_OK(bed.converge());
        VERIFY_OK(bed.destroy());
        QCOMPARE(bed.writes().last(), "DELETE dev");
        bed.target.deployment = "default";
        bed.variables = {{"STAGE", "shop"}};
        QCOMPARE(outline(bed.plan()), QStringList());
    }

    void keepsWhatHoldsSomethingForeign_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonObject>("body");
        QTest::addColumn<QStringList>("kept");
        QTest::newRow("group") << "routeTables/theirs" << json("{'location': 'westeurope'}")
                               << QStringList{"shop"};
        QTest::newRow("vnet") << "virtualNetworks/spoke/subnets/theirs"
                              << json("{'properties': {'addressPrefix': '10.1.9.0/24'}}")
                              << QStringList{"shop", "spoke"};
        QTest::newRow("table")
            << "routeTables/egress/routes/node-0"
            << json("{'properties': {'addressPrefix': '10.244.0.0/24', 'nextHopType': 'None'}}")
            << QStringList{"shop", "egress"};
    }

    void keepsWhatHoldsSomethingForeign()
    {
        QFETCH(QString, path);
        QFETCH(QJsonObject, body);
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.put(path, body);
        VERIFY_OK(bed.destroy());
        QVERIFY(bed.live(path).isObject());
        QStringList kept;
        for (const Record::Entry &entry : bed.record().entries)
            kept << entry.id.section('/', -1);
        QTEST(kept, "kept");
        QCOMPARE(bed.planDestroy()->notes.filter("stays").size(), kept.size());

        bed.remove(path);
        VERIFY_OK(bed.destroy());
        QVERIFY(bed.live({}).isUndefined());
    }

    void stopsBeforeAnyWriteWhileOthersRunInASubnet()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const QJsonObject inNodes{
            {"subnet", QJsonObject{{"id", bed.idOf("virtualNetworks/spoke/subnets/nodes")}}}};
        VERIFY_OK(bed.planDestroy());
        bed.put("networkInterfaces/node-0", {{"location", "westeurope"}, {"properties", inNodes}});
        VERIFY_REFUSED(bed.apply(), "Outdated");
        VERIFY_REFUSED(bed.apply(), "subnet/spoke/nodes holds the interfaces of");
        QCOMPARE(bed.writes(), QStringList());
        QCOMPARE(problemsIn(bed.planDestroy()), QStringList{"in-use subnet/spoke/nodes"});
    }

    void releasesWhatWasAdopted()
    {
        TestBed bed;
        bed.put({}, {{"location", "westeurope"}});
        bed.put("publicIPAddresses/bastion-ip",
                json("{'location': 'westeurope', 'sku': {'name': 'Standard'},"
                     "'properties': {'publicIPAllocationMethod': 'Static'}}"));
        bed.target.adoptions = {"all"};
        VERIFY_OK(bed.converge());
        VERIFY_OK(bed.destroy());
        QVERIFY(bed.live("bastionHosts/bastion").isUndefined());
        QVERIFY(bed.live("publicIPAddresses/bastion-ip").isObject());
        QVERIFY(bed.live("publicIPAddresses/bastion-ip")["tags"]["netloom-deployment"].isUndefined());
        QCOMPARE(bed.live({})["tags"], json("{'team': 'web'}"));
        QVERIFY(bed.record().entries.isEmpty());
    }
};

NETLOOM_TEST(DestroyTest)

} // namespace netloom::deploy

#include "destroy_test.moc"
