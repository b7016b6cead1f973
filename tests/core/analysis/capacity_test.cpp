#include "core/analysis/capacity.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::capacity {

class CapacityTest : public QObject
{
    Q_OBJECT

private slots:
    void addsUpWhatASubnetMustHold_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("pool");
        QTest::addColumn<int>("now");
        QTest::addColumn<int>("atPeak");
        const QString overlay = "networkPlugin: azure, networkPluginMode: overlay";
        QTest::newRow("node subnet") << "networkPlugin: azure" << "subnet: a, count: 31, maxSurge: 3"
                                     << 31 * 31 << 1054;
        QTest::newRow("surge rounds up") << overlay << "subnet: a, count: 11" << 11 << 13;
        QTest::newRow("autoscaling") << overlay
                                     << "subnet: a, count: 3, autoscale: true, maxCount: 20, maxSurge: 33%"
                                     << 3 << 27;
        QTest::newRow("maxCount alone is idle")
            << "networkPlugin: kubenet" << "subnet: a, count: 3, maxCount: 20" << 3 << 4;
        QTest::newRow("static blocks")
            << "networkPlugin: azure"
            << "subnet: b, podSubnet: a, podAllocation: StaticBlock, count: 2, maxPods: 32" << 2 * 48
            << 3 * 48;
    }

    void addsUpWhatASubnetMustHold()
    {
        QFETCH(QString, cluster);
        QFETCH(QString, pool);
        const QString text =
            "netloom: 1\nresourceGroups:\n- name: g\n  vnets: [{name: v, subnets: [{name: a}, {name: b}]}]\n"
            "  aksClusters: [{name: k, %1, pools: [{name: p, %2}]}]\n";
        const Network network = resolve(sourceOf(text.arg(cluster, pool).toUtf8())->design());
        const std::optional<Demand> demand = demandOn(*network.all<Subnet>().first());
        QVERIFY(demand);
        QTEST(int(demand->now), "now");
        QTEST(int(demand->atPeak), "atPeak");
    }

    void allowsForTheFiveReservedAddresses()
    {
        QCOMPARE(lengthFor(1019), 22);
        QCOMPARE(lengthFor(1020), 21);
        QCOMPARE(lengthFor(1), 29);
    }
};

NETLOOM_TEST(CapacityTest)

} // namespace netloom::capacity

#include "capacity_test.moc"
