#include "core/rules/azure_clusters/cluster_setup.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

namespace netloom::rules {

class ClusterSetupTest : public QObject
{
    Q_OBJECT

private slots:
    void integratesInOneEdit_data()
    {
        QTest::addColumn<QString>("chosen");
        QTest::newRow("a new subnet") << "";
        QTest::newRow("a chosen subnet") << "spare";
    }

    void integratesInOneEdit()
    {
        QFETCH(QString, chosen);
        const Result<Edit> edit = integrateApiServer(cluster(m_network), subnetNamed(chosen));
        VERIFY_OK(edit);
        const Design design = (*edit)(m_network.design());
        const Network after = resolve(design);
        QCOMPARE(cluster(after).hasVnetIntegration.value, true);
        QCOMPARE(cluster(after).apiServerSubnet->delegations.first().text,
                 "Microsoft.ContainerService/managedClusters");
        QCOMPARE(after.all<Subnet>().size(), chosen.isEmpty() ? 3 : 2);
        QVERIFY(!cluster(after).identities.first()->grants.isEmpty());
        QCOMPARE(listed(findingsOf(design)), "");
    }

    void refusesTheNodesOwnSubnet()
    {
        QVERIFY(!integrateApiServer(cluster(m_network), subnetNamed("nodes")));
    }

    void grantsOnlyWhatIsMissing()
    {
        const Result<Edit> edit = grantNetworkAccess(cluster(m_network));
        VERIFY_OK(edit);
        const Network after = resolve((*edit)(m_network.design()));
        QCOMPARE(after.all<Grant>().size(), 1);
        QVERIFY(!grantNetworkAccess(cluster(after)));
    }

private:
    static const AksCluster &cluster(const Network &network) { return *network.all<AksCluster>().first(); }

    const Subnet *subnetNamed(const QString &name) const
    {
        const Result<const Element *> found = m_network.select("subnet/" + name);
        return found ? (*found)->as<Subnet>() : nullptr;
    }

    const Network m_network = resolve(
        readSample(
            "vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: nodes, addresses: [10.1.0.0/24]}, "
            "{name: spare, addresses: [10.1.1.0/28]}]}], aksClusters: [{name: k, networkPlugin: azure, "
            "networkPluginMode: overlay, pools: [{name: p, mode: System, subnet: nodes}]}]")
            ->design());
};

NETLOOM_TEST(ClusterSetupTest)

} // namespace netloom::rules

#include "cluster_setup_test.moc"
