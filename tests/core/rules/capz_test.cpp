#include "core/analysis/address_plan.h"
#include "core/analysis/address_planning.h"
#include "core/analysis/kubeadm_elements.h"
#include "tests/core/rules/cases.h"
#include "tests/core/rules/checks.h"
#include "tests/support/testing.h"

namespace netloom::rules {

class CapzTest : public QObject
{
    Q_OBJECT

private slots:
    void raisesNoFalseAlarm_data()
    {
        QTest::addColumn<QString>("sample");
        const QString object =
            "---\napiVersion: infrastructure.cluster.x-k8s.io/v1beta1\nkind: %1\nmetadata: {name: cc}\nspec: {%2}\n";
        const QString peering = "vnet: {peerings: [{remoteVnetName: hub}]}";
        const QString patch = filled(object, "AzureCluster",
                                     "networkSpec: {" + peering + ", subnets: [{name: a, role: node}]}");
        QTest::newRow("defaults") << azureClusterWith({});
        QTest::newRow("patch") << patch;
        QTest::newRow("patch and base") << azureClusterWith(peering) + patch;
        QTest::newRow("control-plane beside cluster") << azureClusterWith(
            "vnet: {cidrBlocks: [10.5.0.0/16]}, subnets: [{name: a, role: control-plane, cidrBlocks: [10.5.0.0/24]}, {name: b, role: cluster, cidrBlocks: [10.5.1.0/24]}]");
        QTest::newRow("hosted control plane") << azureClusterWith(
            "vnet: {cidrBlocks: [10.5.0.0/16]}, subnets: [{name: b, role: node, cidrBlocks: [10.5.1.0/24]}]",
            "controlPlaneEnabled: false");
        QTest::newRow("AKS without pools") << managedPlaneWith("outboundType: userAssignedNATGateway");
        QTest::newRow("AKS without its Cluster") << filled(
            object, "AzureManagedControlPlane",
            "location: eastus, identityRef: {name: i}, dnsServiceIP: 172.16.0.10, virtualNetwork: {name: vn, subnet: {name: s, cidrBlock: 10.0.0.0/24}}");
        QTest::newRow("drawn, for applying first") << R"(
            vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: a, addresses: [10.1.0.0/24]},
                {name: b, addresses: [10.1.1.0/24], securityGroup: g}, {name: AzureBastionSubnet, addresses: [10.1.2.0/26]}]}],
            securityGroups: [{name: g, rules: [{name: r, priority: 100, protocol: Esp, ports: [80, 443]}]}],
            bastions: [{name: b, sku: Premium, subnet: AzureBastionSubnet}],
            kubeadmClusters: [{name: kk, controlPlaneSubnet: a, nodeSubnets: [b]}])";
    }

    void raisesNoFalseAlarm()
    {
        QFETCH(QString, sample);
        QCOMPARE(listed(findingsOf(readSample(sample)->design()), Severity::Warning), QString());
    }

    void takesTheApiServerAlongWhenItsSubnetMoves()
    {
        const Design design = readSample(R"(
            vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: b, addresses: [10.1.0.0/24]}, {name: a, addresses: [10.1.0.0/24]}]}],
            kubeadmClusters: [{name: kk, controlPlaneSubnet: a, nodeSubnets: [b], apiServer: Internal, apiServerAddress: 10.1.0.77}])")
                                  ->design();
        const QList<Fix> fixes = findingsOf(design, "subnet-overlap").value(0).fixes;
        QCOMPARE(fixes.size(), 1);
        QCOMPARE(resolve(fixes.first().edit(design)).all<KubeadmCluster>().first()->apiServerAddress.text,
                 "10.1.1.77");
    }

    void plansAroundMachinesAndTheirRanges()
    {
        const Network network = resolve(readSample(R"(
            vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: a, addresses: [10.1.0.0/24]}]}],
            kubeadmClusters: [{name: kk, controlPlaneSubnet: a, nodeSubnets: [a], controlPlaneCount: 3,
                podRanges: [10.1.1.0/24], serviceRanges: [10.2.0.0/16], machineGroups: [{name: w, count: 5}]}])")
                                            ->design());
        const QList<planning::PlanRow> plan = planning::addressPlan(network);
        QCOMPARE(plan.size(), 3);
        QCOMPARE(plan.first().parts.front().used.value_or(0), 8U);
        QCOMPARE(plan.first().parts.front().needed.value_or(0), 10U);
        QCOMPARE(planning::nextSubnetRange(*network.all<Vnet>().first()).value_or(net::Prefix()).toString(),
                 "10.1.2.0/24");
        QCOMPARE(planning::nextVnetRange(network).value_or(net::Prefix()).toString(), "10.3.0.0/16");
    }
};

NETLOOM_TEST(CapzTest)

} // namespace netloom::rules

#include "capz_test.moc"
