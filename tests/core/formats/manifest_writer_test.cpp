#include "core/kinds/kinds.h"
#include "core/model/edits.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class ManifestWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyWhatAnEditTouches_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QByteArray>("lines");
        const auto plain = [](const char *name, const char *selector, const char *assignment,
                              const QByteArray &lines) {
            QTest::newRow(name) << "plain-aso.yaml" << selector << assignment << lines;
        };
        plain(
            "keeps quotes and comment", "vnet/lab-vnet", "addresses=10.3.0.0/16, 10.2.0.0/16",
            "-      - '10.1.0.0/16' # agreed with the office\n+      - '10.3.0.0/16' # agreed with the office\n");
        plain("keeps the plural", "subnet/nodes", "addresses=10.1.1.0/24",
              "-  addressPrefixes: [10.1.0.0/24]\n+  addressPrefixes: [10.1.1.0/24]\n");
        plain("turns to the plural", "securityRule/lab-web", "ports=80,443",
              "-  destinationPortRange: \"443\"\n+  destinationPortRanges:\n+    - \"80\"\n+    - \"443\"\n");
        plain("renames in Azure alone", "securityGroup/lab-nsg", "name=Front", "+  azureName: Front\n");
        plain("edits a listed pool", "pool/system", "count=3",
              "-      count: 1 # enough for now\n+      count: 3 # enough for now\n");
        plain(
            "detaches", "subnet/nodes", "securityGroup=",
            "-  networkSecurityGroup:\n-    reference: {group: network.azure.com, kind: NetworkSecurityGroup, name: lab-nsg}\n");

        const auto inTemplate = [](const char *name, const char *selector, const char *assignment,
                                   const QByteArray &lines) {
            QTest::newRow(name) << "template.yaml" << selector << assignment << lines;
        };
        inTemplate("a range in the Cluster", "cluster/${CLUSTER_NAME}", "serviceRange=172.17.0.0/16",
                   "-      cidrBlocks: [172.16.0.0/16]\n+      cidrBlocks: [172.17.0.0/16]\n");
        inTemplate("a new range", "cluster/${CLUSTER_NAME}", "podRange=192.168.0.0/16",
                   "+        podCidr: 192.168.0.0/16\n");
        inTemplate("the version", "cluster/${CLUSTER_NAME}", "version=1.34.0",
                   "-  version: v1.33.2\n+  version: v1.34.0\n");
        inTemplate("the replicas", "pool/system", "count=${N:=4}", "-  replicas: 2\n+  replicas: ${N:=4}\n");
    }

    void changesOnlyWhatAnEditTouches()
    {
        QFETCH(QString, file);
        QFETCH(QString, selector);
        QFETCH(QString, assignment);
        QFETCH(QByteArray, lines);
        for (const QByteArray &lineEnd : {QByteArray("\n"), QByteArray("\r\n")}) {
            const QByteArray text = sample(file).replace("\n", lineEnd);
            const auto source = sourceOf(text);
            QCOMPARE(changedLines(text, rendered(*source, withField(source->design(), selector, assignment))),
                     QByteArray(lines).replace("\n", lineEnd));
        }
    }

    void addsBesideTheOwner_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("subnetLine");
        QTest::newRow("plain") << "plain-aso.yaml" << QByteArray("+kind: VirtualNetworksSubnet\n");
        QTest::newRow("embedded") << "template.yaml" << QByteArray("+    kind: VirtualNetworksSubnet\n");
    }

    void addsBesideTheOwner()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, subnetLine);
        const auto source = sourceOf(sample(file));
        Design design = source->design();
        const Network network = resolve(design);
        const ResourceId subnet =
            design.add(kinds::subnet(), network.all<Vnet>().first()->id,
                       {{keys::name, "Jobs_1"}, {keys::addresses, Value::textList({"10.1.9.0/24"})}});
        const AksCluster &cluster = *network.all<AksCluster>().first();
        design.add(kinds::nodePool(), cluster.id,
                   {{keys::name, "jobs"},
                    {keys::subnet, subnet},
                    {keys::version, cluster.resource->value(keys::version)}});

        const QByteArray text = rendered(*source, design);
        const QByteArray lines = changedLines(sample(file), text);
        VERIFY_CONTAINS(lines, subnetLine);
        QVERIFY2(!lines.startsWith('-') && !lines.contains("\n-"), lines);
        QCOMPARE(lines.contains("+kind: MachinePool\n"), file == "template.yaml");
        QCOMPARE(meaningOf(sourceOf(text)->design()), meaningOf(design));
    }

    void removesAPoolWithItsWrappers()
    {
        const QByteArray text = sample("template.yaml");
        const auto source = sourceOf(text);
        const Design design = edits::remove({idOf(source->design(), "pool/system")})(source->design());
        QCOMPARE(rendered(*source, design),
                 text.left(text.indexOf("---\napiVersion: cluster.x-k8s.io/v1beta1\nkind: MachinePool")));
    }

    void writesEachEditToItsOwnFile()
    {
        const QByteArray text = sample("plain-aso.yaml");
        const qsizetype middle = text.indexOf("---\napiVersion: containerservice");
        const auto source =
            read({{"network.yaml", text.first(middle)}, {"cluster.yaml", text.sliced(middle)}});
        VERIFY_OK(source);
        const auto files = (*source)->render(withField((*source)->design(), "pool/system", "count=3"));
        VERIFY_OK(files);
        QCOMPARE(files->first().content, text.first(middle));
        VERIFY_CONTAINS(files->last().content, "count: 3");
    }

    void refusesWhatManifestsCannotHold_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("assignment");
        QTest::newRow("a subscription") << "plain-aso.yaml" << "resourceGroup/lab" << "subscription=1";
        QTest::newRow("no name") << "plain-aso.yaml" << "subnet/nodes" << "name=";
        QTest::newRow("metadata of a listed pool") << "plain-aso.yaml" << "pool/system" << "credential=a";
        QTest::newRow("a listed pool under CAPZ") << "template.yaml" << "pool/system" << "inline=true";
        QTest::newRow("the namespace of an embedded object")
            << "template.yaml" << "pool/system" << "namespace=a";
    }

    void refusesWhatManifestsCannotHold()
    {
        QFETCH(QString, file);
        QFETCH(QString, selector);
        QFETCH(QString, assignment);
        const auto source = sourceOf(sample(file));
        VERIFY_CONTAINS(rendered(*source, withField(source->design(), selector, assignment)),
                        "Save this as a design file");
    }
};

NETLOOM_TEST(ManifestWriterTest)

} // namespace netloom::formats

#include "manifest_writer_test.moc"
