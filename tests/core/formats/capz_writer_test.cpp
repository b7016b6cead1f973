#include "core/formats/design_file.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"
#include "core/model/edits.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class CapzWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyWhatAnEditTouches_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("assignment"); // None deletes the resource.
        QTest::addColumn<QByteArray>("lines");
        QString file = "kubeadm-template.yaml";
        const auto row = [&file](const char *name, const char *selector, const char *assignment,
                                 const QByteArray &lines) {
            QTest::newRow(name) << file << selector << assignment << lines;
        };
        row("keeps quotes and comment", "securityRule/web", "ports=8443",
            "-              destinationPorts: '443' # no plain HTTP\n+              destinationPorts: '8443' # no plain HTTP\n");
        row("turns to the plural", "securityRule/web", "source=10.8.0.0/24,10.9.0.0/24",
            "-              source: '*'\n+              sources:\n+                - 10.8.0.0/24\n+                - 10.9.0.0/24\n");
        row("an implied range", "subnet/back", "addresses=10.7.0.0/24",
            "+        cidrBlocks:\n+          - 10.7.0.0/24\n");
        row("an implied range as it is", "subnet/back", "addresses=10.2.0.0/16",
            "+        cidrBlocks:\n+          - 10.2.0.0/16\n");
        row("an implied gateway", "natGateway/shop-node-natgw-2", "zones=1",
            "+        natGateway:\n+          name: shop-node-natgw-2\n+          zones:\n+            - \"1\"\n");
        row("an implied rule", "securityRule/allow_ssh", "source=10.9.0.0/24",
            "+        securityGroup:\n+          name: shop-controlplane-nsg\n+          securityRules:\n"
            "+            - name: allow_ssh\n+              priority: 2200\n+              direction: Inbound\n"
            "+              action: Allow\n+              protocol: Tcp\n+              source: 10.9.0.0/24\n"
            "+              sourcePorts: \"*\"\n+              destination: \"*\"\n+              destinationPorts: \"22\"\n"
            "+              description: \"\"\n");
        row("an endpoint", "subnet/back", "serviceEndpoints=Microsoft.Sql",
            "+        serviceEndpoints:\n+          - service: Microsoft.Sql\n+            locations:\n+              - \"*\"\n");
        row("a table by its name", "subnet/back", "routeTable=egress",
            "+        routeTable:\n+          name: egress\n");
        row("a rename reaches the machines", "subnet/front", "name=edge",
            "-      - name: front\n+      - name: edge\n-        - subnetName: front\n+        - subnetName: edge\n");
        row("the other half of a peering", "peering/hub-To-shop-net", "allowGatewayTransit=true",
            "+          reversePeeringProperties:\n+            allowGatewayTransit: true\n");
        for (const char *selector : {"resourceGroup/shop", "cluster/shop"})
            row(selector, selector, "location=uksouth",
                "-  location: ${AZURE_LOCATION:=westeurope}\n+  location: uksouth\n");
        row("the control plane", "cluster/shop", "controlPlaneCount=5", "-  replicas: 3\n+  replicas: 5\n");
        row("a private API server", "cluster/shop", "apiServer=Internal",
            "+    apiServerLB:\n+      type: Internal\n+  kubeadmConfigSpec:\n+    preKubeadmCommands:\n"
            "+      - if [ -f /run/kubeadm/kubeadm.yaml ]; then echo '127.0.0.1 apiserver.shop.capz.io apiserver' >> /etc/hosts; fi\n"
            "+    postKubeadmCommands:\n"
            "+      - if [ -f /run/kubeadm/kubeadm-join-config.yaml ]; then echo '127.0.0.1 apiserver.shop.capz.io apiserver' >> /etc/hosts; fi\n");
        row("a gate", "cluster/shop", "featureGates=EdgeZone",
            "+  annotations:\n+    netloom/feature-gates: EdgeZone\n");
        row("a mark", "vnet/shop-net", "existing=false",
            "+  annotations:\n+    netloom/marks: |\n+      vnet/shop-net:\n+        existing: false\n");
        row("deleting a peering takes both halves", "peering/shop-net-To-hub", "",
            "-      peerings:\n-        - remoteVnetName: hub # the firewall is there\n-          resourceGroup: platform\n");
        row("deleting the last subnet", "subnet/back", "",
            "-      - name: back # databases\n-        role: node\n");
        row("deleting a gateway", "natGateway/shop-node-natgw-2", "",
            "+        id: /subscriptions/${AZURE_SUBSCRIPTION_ID}/resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/shop-net/subnets/back\n");

        file = "aso-class.yaml";
        row("in the patch of a class", "vnet/${builtin_cluster_name}-net", "addresses=10.9.0.0/16",
            "-                        addressPrefixes: [10.1.0.0/16] # from the address plan\n+                        addressPrefixes: [10.9.0.0/16] # from the address plan\n");
        row("a variable of a class", "vnet/${builtin_cluster_name}-net", "tags=region=${location}",
            "+                      tags:\n+                        region: \"{{ .location }}\"\n");

        file = "managed-template.yaml";
        row("AKS: an implied subnet", "subnet/lab", "addresses=10.1.0.0/22",
            "+  virtualNetwork:\n+    name: lab\n+    subnet:\n+      name: lab\n+      cidrBlock: 10.1.0.0/22\n");
        row("AKS: services", "cluster/lab", "serviceRange=172.17.0.0/16",
            "-      - 172.16.0.0/16\n+      - 172.17.0.0/16\n");
        row("AKS: a pool", "pool/system", "count=4", "-  replicas: 2\n+  replicas: 4\n");
        row("AKS: a pool keeps its objects' names", "pool/system", "name=main",
            "-  name: system\n+  name: main\n");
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
            const Result<Design> fitted =
                source->fit(source->design(), edited(source->design(), selector, assignment));
            VERIFY_OK(fitted);
            const QByteArray saved = rendered(*source, *fitted);
            QCOMPARE(changedLines(text, saved), QByteArray(lines).replace("\n", lineEnd));
            QCOMPARE(meaningOf(sourceOf(saved)->design()), meaningOf(*fitted));
        }
    }

    void refusesWhatHasNoPlace_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("selector");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("advice");
        const QString kubeadm = "kubeadm-template.yaml";
        QTest::newRow("a delegation")
            << kubeadm << "subnet/back" << "delegations=Microsoft.Web/serverFarms" << "target aso";
        QTest::newRow("two ports") << kubeadm << "securityRule/web" << "ports=80,443"
                                   << "“ports” for securityRule/web";
        QTest::newRow("BGP") << kubeadm << "routeTable/shop-node-routetable" << "disableBgpPropagation=true"
                             << "target aso";
        QTest::newRow("a peering's name") << kubeadm << "peering/shop-net-To-hub" << "name=up" << "“name”";
        QTest::newRow("half a peering")
            << kubeadm << "peering/hub-To-shop-net" << "" << "cannot be deleted alone";
        QTest::newRow("no security group")
            << kubeadm << "securityGroup/shop-node-nsg" << "" << "“securityGroup”";
        QTest::newRow("VNet Integration")
            << "managed-template.yaml" << "cluster/lab" << "vnetIntegration=true" << "target aks-aso";
    }

    void refusesWhatHasNoPlace()
    {
        QFETCH(QString, file);
        QFETCH(QString, selector);
        QFETCH(QString, assignment);
        QFETCH(QString, advice);
        const auto source = sourceOf(sample(file));
        const Design design = edited(source->design(), selector, assignment);
        const Result<Design> fitted = source->fit(source->design(), design);
        QVERIFY(!fitted);
        VERIFY_CONTAINS(fitted.error().toString(), advice);
        QVERIFY(!source->render(design));
    }

    void writesOutDefaultsThatWouldShift_data()
    {
        QTest::addColumn<bool>("isImported");
        QTest::newRow("in place") << false;
        QTest::newRow("in a design file") << true;
    }

    void writesOutDefaultsThatWouldShift()
    {
        QFETCH(bool, isImported);
        auto source = sourceOf(sample("kubeadm-template.yaml"));
        if (isImported)
            source = sourceOf(rendered(*blankDesignFile(), source->design()));
        const QStringList before = meaningOf(source->design()).filter("/back ");
        QVERIFY(before.contains("subnet/shop/shop-net/back addresses: 10.2.0.0/16"));
        const QByteArray saved = rendered(*source, edited(source->design(), "subnet/front", {}));
        QCOMPARE(meaningOf(sourceOf(saved)->design()).filter("/back "), before);
    }

    void namesTheSubnetOfMachinesOnceThereAreTwo()
    {
        const QByteArray text = sample("kubeadm-template.yaml")
                                    .replace("      - name: back # databases\n        role: node\n", "")
                                    .replace("      networkInterfaces:\n        - subnetName: front\n", "");
        const auto source = sourceOf(text);
        Design design = source->design();
        const ResourceId added =
            design.add(kinds::subnet(), idOf(design, "vnet/shop-net"),
                       {{keys::name, "more"}, {keys::addresses, Value::textList({"10.9.0.0/24"})}});
        const QByteArray subnet =
            "+      - name: more\n+        role: bastion\n+        cidrBlocks:\n+          - 10.9.0.0/24\n";
        QCOMPARE(changedLines(text, rendered(*source, design)), subnet);

        design = edits::appendItem(idOf(design, "cluster/shop"), keys::nodeSubnets, added)(design);
        QCOMPARE(changedLines(text, rendered(*source, design)),
                 QByteArray(subnet).replace("bastion", "node")
                     + "+      networkInterfaces:\n+        - subnetName: front\n");
    }

    void sharesASecurityGroupAndHandsItOn()
    {
        const QByteArray text = sample("kubeadm-template.yaml");
        const auto rulesAfter = [](const QByteArray &original, const QString &selector,
                                   const QString &assignment) {
            const auto source = sourceOf(original);
            const QByteArray saved = rendered(*source, edited(source->design(), selector, assignment));
            return std::pair(saved.count("description: Customers"),
                             meaningOf(sourceOf(saved)->design()).filter("front-nsg/web name").size());
        };
        QCOMPARE(rulesAfter(text, "subnet/back", "securityGroup=front-nsg"),
                 std::pair(qsizetype(2), qsizetype(1)));

        const QByteArray shared =
            QByteArray(text).replace("# databases\n", "\n        securityGroup: {name: front-nsg}\n");
        QCOMPARE(rulesAfter(shared, "subnet/front", "securityGroup="), std::pair(qsizetype(1), qsizetype(1)));
    }

    void detachesAGateway()
    {
        const QByteArray text =
            sample("kubeadm-template.yaml").replace("# databases\n", "\n        natGateway: {name: out}\n");
        const auto source = sourceOf(text);
        QCOMPARE(
            changedLines(text, rendered(*source, edited(source->design(), "subnet/back", "natGateway="))),
            "-        natGateway: {name: out}\n");
        const QByteArray saved =
            rendered(*source, edited(source->design(), "subnet/back", "natGateway=\"\""));
        QCOMPARE(meaningOf(sourceOf(saved)->design()).filter("/back natGateway"), QStringList());
    }

    void keepsKubeadmInStep()
    {
        const QByteArray text =
            sample("kubeadm-template.yaml")
                .replace(
                    "  replicas: 3\n",
                    "  kubeadmConfigSpec:\n"
                    "    clusterConfiguration: {controllerManager: {extraArgs: [{name: cluster-cidr, value: 192.168.0.0/16}]}}\n"
                    "    initConfiguration: {localAPIEndpoint: {bindPort: 6443}}\n"
                    "    preKubeadmCommands: [\"echo '127.0.0.1 apiserver.shop.capz.io apiserver' >> /etc/hosts\"]\n");
        const auto source = sourceOf(text);
        Design design = source->design();
        for (const QString &assignment : QStringList{"apiServerPort=443", "podRanges=172.20.0.0/16",
                                                     "apiServer=Internal", "privateDnsZone=k8s.example"})
            design = edited(design, "cluster/shop", assignment);
        const QByteArray saved = rendered(*source, design);
        QVERIFY2(saved.count("bindPort: 443") == 2 && saved.count("apiserver.k8s.example") == 2, saved);
        QVERIFY2(saved.count("172.20.0.0/16") == 2 && !saved.contains("capz.io"), saved);
    }

    void refusesARoute()
    {
        const auto source = sourceOf(sample("kubeadm-template.yaml"));
        Design design = source->design();
        design.add(kinds::route(), idOf(design, "routeTable/shop-node-routetable"),
                   {{keys::name, "out"}, {keys::to, "0.0.0.0/0"}});
        VERIFY_CONTAINS(QString::fromUtf8(rendered(*source, design)), "no place for route/out");
    }

    void deletesAMachineGroupWithItsObjects()
    {
        const QByteArray text = sample("kubeadm-template.yaml");
        const auto source = sourceOf(text);
        QCOMPARE(
            rendered(*source, edited(source->design(), "machineGroup/web", {})),
            text.first(text.indexOf("---\napiVersion: cluster.x-k8s.io/v1beta2\nkind: MachineDeployment")));
    }

    void movesAnImpliedCardWithoutWritingItOut()
    {
        const auto source =
            sourceOf(rendered(*blankDesignFile(), sourceOf(sample("kubeadm-template.yaml"))->design()));
        Design design = source->design();
        const ResourceId gateway = idOf(design, "natGateway/shop-node-natgw-1");
        design.setPosition(gateway, QPoint(40, 80));
        const QByteArray saved = rendered(*source, design);
        QCOMPARE(changedLines(rendered(*source, source->design()), saved),
                 "+layout:\n+  natGateway/shop/shop-node-natgw-1: [40, 80]\n");
        QCOMPARE(sourceOf(saved)->design()[gateway].position, QPoint(40, 80));
    }

private:
    static Design edited(const Design &design, const QString &selector, const QString &assignment)
    {
        return assignment.isEmpty() ? edits::remove({idOf(design, selector)})(design)
                                    : withField(design, selector, assignment);
    }
};

NETLOOM_TEST(CapzWriterTest)

} // namespace netloom::formats

#include "capz_writer_test.moc"
