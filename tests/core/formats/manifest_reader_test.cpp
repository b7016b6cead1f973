#include "core/kinds/kinds.h"
#include "core/yaml/writer.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class ManifestReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsCloudAndObjectNamesApart()
    {
        const auto source = sourceOf(m_plain);
        const Resource &subnet = source->design()[idOf(source->design(), "subnet/lab-nodes")];
        QCOMPARE(subnet.name(), "nodes");
        QCOMPARE(subnet.value(keys::objectName).text(), "lab-nodes");
        QCOMPARE(source->design()[subnet.parent()].name(), "lab-vnet");
        QCOMPARE(source->map().placeOf(subnet.id, keys::addresses).line, 33);
        QCOMPARE(source->map().placeOf(subnet.parent(), keys::addresses, 1).line, 23);
    }

    void keepsWhatIsNotModelled()
    {
        const Design design = sourceOf(m_plain)->design();
        QCOMPARE(
            yaml::write({design[idOf(design, "vnet/lab-vnet")].kept}),
            "VirtualNetwork:\n  metadata:\n    labels: {team: platform}\n  spec:\n    enableDdosProtection: false\n");
        QCOMPARE(yaml::write({design[idOf(design, "pool/system")].kept}),
                 "ManagedClustersAgentPool:\n  spec:\n    osDiskSizeGB: 64\n");
        QCOMPARE(design.keptObjects().size(), 1);
        QVERIFY(resolve(design).find(idOf(design, "subnet/nodes"))->hasUnmodelledUsers);
    }

    void takesValuesFromClusterApi()
    {
        const auto source = sourceOf(sample("template.yaml"));
        const Design &design = source->design();
        const Resource &cluster = design[idOf(design, "cluster/${CLUSTER_NAME}")];
        QCOMPARE(cluster.value(keys::serviceRange).text(), "172.16.0.0/16");
        QCOMPARE(source->map().placeOf(cluster.id, keys::serviceRange).line, 10);
        QCOMPARE(cluster.value(keys::version).text(), "1.33.2");
        QCOMPARE(design[idOf(design, "pool/system")].value(keys::count).text(), "2");
        QVERIFY(design.keptObjects().isEmpty());
    }

    void doesNotPaperOverWhatIsMissing()
    {
        const Network network =
            resolve(sourceOf(QByteArray(m_plain).replace("  sourcePortRange: \"*\"\n", ""))->design());
        QVERIFY(network.all<SecurityRule>().first()->source.ports.items.isEmpty());
    }

    void followsOnlyWhatAsoWouldFollow_data()
    {
        QTest::addColumn<QByteArray>("reference");
        QTest::newRow("wrong kind") << QByteArray("kind: RouteTable, name: lab-nsg}");
        QTest::newRow("wrong case") << QByteArray("kind: NetworkSecurityGroup, name: LAB-nsg}");
    }

    void followsOnlyWhatAsoWouldFollow()
    {
        QFETCH(QByteArray, reference);
        const Network network = resolve(
            sourceOf(QByteArray(m_plain).replace("kind: NetworkSecurityGroup, name: lab-nsg}", reference))
                ->design());
        QVERIFY(network.all<Subnet>().first()->securityGroup.isGiven);
        QVERIFY(!network.all<Subnet>().first()->securityGroup);
    }

    void staysWithinANamespace()
    {
        const QByteArray text = QByteArray(m_plain).replace("name: lab-nodes\n  namespace: infra",
                                                            "name: lab-nodes\n  namespace: prod");
        QVERIFY(!resolve(sourceOf(text)->design()).all<Subnet>().first()->vnet);
    }

    void refusesAMisspeltKind()
    {
        const auto source = read({{"net.yaml", QByteArray(m_plain).replace("\nkind: VirtualNetworksSubnet",
                                                                           "\nkind: VirtualNetworkSubnet")}});
        QVERIFY(!source);
        VERIFY_CONTAINS(source.error().message, "Did you mean “VirtualNetworksSubnet”?");
    }

    void keepsObjectsThatOnlyLookOdd()
    {
        const QByteArray text =
            m_plain
            + "---\napiVersion: batch/v1\nkind: Job\nmetadata: {generateName: a-}\n"
              "---\napiVersion: a.example/v1\nkind: AllowList\nmetadata: {name: a}\nitems: [x]\n";
        QCOMPARE(sourceOf(text)->design().keptObjects().size(), 3);
    }

    void countsAPoolInTwoPlacesOnce()
    {
        const QByteArray text =
            m_plain
            + "---\napiVersion: containerservice.azure.com/v1api20240901\nkind: ManagedClustersAgentPool\n"
              "metadata: {name: lab-system}\nspec: {azureName: system, owner: {name: lab}, count: 1}\n";
        const auto source = sourceOf(text);
        QCOMPARE(resolve(source->design()).all<NodePool>().size(), 1);
        QCOMPARE(rendered(*source, withField(source->design(), "pool/system", "count=4")).count("count: 4"),
                 2);
    }

    void readsALiveListLikeTheCleanFile()
    {
        const Design design = sourceOf(R"({"apiVersion": "v1", "kind": "List", "items": [{
            "apiVersion": "resources.azure.com/v1api20200601", "kind": "ResourceGroup",
            "metadata": {"name": "lab", "uid": "1", "resourceVersion": "7", "annotations": {
                "serviceoperator.azure.com/resource-id": "/subscriptions/1", "serviceoperator.azure.com/reconcile-policy": "skip"}},
            "spec": {"location": "westeurope"}, "status": {"id": "x"}}]})")
                                  ->design();
        QCOMPARE(design.size(), 1);
        QVERIFY(design.resources().first()->kept.isEmpty());
        QVERIFY(design.keptObjects().isEmpty());
        QVERIFY(!resolve(design).elements().first()->isDesigned());
    }

    void keepsARoleAssignmentForSomeoneElse()
    {
        const Design design =
            sourceOf(m_plain
                     + "---\napiVersion: authorization.azure.com/v1api20220401\nkind: RoleAssignment\n"
                       "metadata: {name: reader}\nspec: {principalId: someone}\n")
                ->design();
        QCOMPARE(design.keptObjects().size(), 2);
    }

    void leavesSecretsInTheirFile()
    {
        const QByteArray secret =
            "---\napiVersion: v1\nkind: Secret\nmetadata: {name: sp}\nstringData:\n  password: ";
        const auto source = sourceOf(m_plain + secret + "hunter2\n");
        QCOMPARE(source->design().keptObjects().size(), 1);
        VERIFY_CONTAINS(source->notes().value(0), "“sp” stays in net.yaml");
        VERIFY_CONTAINS(rendered(*source, withField(source->design(), "pool/system", "count=4")), "hunter2");
        QCOMPARE(sourceOf(m_plain + secret + "${PASSWORD}\n")->design().keptObjects().size(), 2);
    }

    void refusesAnObjectThatItWouldOverlook()
    {
        const auto source = read({{"net.yaml", m_plain + "---\nkind: RouteTable\nmetadata: {name: a}\n"}});
        QVERIFY(!source);
        QCOMPARE(source.error().line, m_plain.count('\n') + 2);
    }

private:
    const QByteArray m_plain = sample("plain-aso.yaml");
};

NETLOOM_TEST(ManifestReaderTest)

} // namespace netloom::formats

#include "manifest_reader_test.moc"
