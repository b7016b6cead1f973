#include "core/analysis/kubeadm_elements.h"
#include "core/formats/design_file.h"
#include "core/kinds/keys.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class CapzReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void addsDefaults_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("present");
        QTest::addColumn<QString>("absent");
        const auto row = [](const char *name, const QByteArray &text, const QStringList &present,
                            const QString &absent) { QTest::newRow(name) << text << present << absent; };
        row("nothing", azureCluster(""),
            {"vnet/c/c-vnet addresses: 10.0.0.0/8",
             "subnet/c/c-vnet/c-controlplane-subnet addresses: 10.0.0.0/16",
             "subnet/c/c-vnet/c-controlplane-subnet routeTable: c/c-node-routetable",
             "subnet/c/c-vnet/c-node-subnet addresses: 10.1.0.0/16",
             "natGateway/c/c-node-natgw publicIps: c/pip-c-node-natgw",
             "securityRule/c/c-controlplane-nsg/allow_ssh priority: 2200",
             "securityRule/c/c-controlplane-nsg/allow_apiserver ports: 6443"},
            "bastion/");
        row("node subnets by position",
            azureCluster(
                "networkSpec: {subnets: [{name: a, role: node}, {name: x, role: bastion}, {name: b, role: node}]}"),
            {"subnet/c/c-vnet/b addresses: 10.2.0.0/16", "subnet/c/c-vnet/b natGateway: c/c-node-natgw-2",
             "subnet/c/c-vnet/a securityGroup: c/c-node-nsg",
             "subnet/c/c-vnet/b securityGroup: c/c-node-nsg"},
            "subnet/c/c-vnet/x securityGroup");
        row("one subnet for all", azureCluster("networkSpec: {subnets: [{name: all, role: cluster}]}"),
            {"subnet/c/c-vnet/all natGateway: c/c-natgw", "securityRule/c/c-nsg/allow_ssh ports: 22"},
            "node-subnet");
        row("IPv6",
            azureCluster("networkSpec: {subnets: [{name: a, role: node, cidrBlocks: ['fd00::/64']}]}"),
            {"kubeadmCluster/c/c nodeOutboundIps: 1"}, "natGateway");
        row("an id", azureCluster("networkSpec: {subnets: [{name: a, role: node, id: /subscriptions/1}]}"),
            {"subnet/c/c-vnet/a routeTable: c/c-node-routetable"}, "natGateway");
        row("own SSH rule",
            azureCluster(
                "networkSpec: {subnets: [{name: a, role: control-plane, securityGroup: {securityRules: [{name: mine, destinationPorts: '22'}]}}]}"),
            {"securityRule/c/c-controlplane-nsg/allow_apiserver priority: 2201"}, "allow_ssh");
        row("private with a bastion",
            azureCluster("bastionSpec: {azureBastion: {}}, networkSpec: {apiServerLB: {type: Internal}}"),
            {"kubeadmCluster/c/c apiServerAddress: 10.0.0.100",
             "bastion/c/c-azure-bastion publicIp: c/c-azure-bastion-pip",
             "subnet/c/c-vnet/AzureBastionSubnet addresses: 10.255.255.224/27"},
            "OutboundIps");
        row("attachments in the vnet's group",
            azureCluster("networkSpec: {vnet: {name: v, resourceGroup: net}}"),
            {"securityGroup/net/c-node-nsg location: uksouth", "natGateway/c/c-node-natgw location: uksouth"},
            "vnet/c/");
        row("the blanks of a live object",
            azureCluster(
                "networkSpec: {subnets: [{name: a, role: control-plane, natGateway: {name: '', ip: {name: ''}}, routeTable: {name: ''}}]}"),
            {"subnet/c/c-vnet/a routeTable: c/c-node-routetable"}, "/a natGateway");
        row("AKS", managed(""),
            {"vnet/c/c addresses: 10.0.0.0/8", "subnet/c/c/c addresses: 10.240.0.0/16",
             "cluster/c/c networkPlugin: azure"},
            "securityGroup");
        row("AKS with overlay", managed("networkPluginMode: overlay"),
            {"vnet/c/c addresses: 10.224.0.0/12", "subnet/c/c/c addresses: 10.224.0.0/16"}, "10.240");
        row("AKS with overlay and a block",
            managed("networkPluginMode: overlay, virtualNetwork: {name: v, subnet: {name: s}}"),
            {"vnet/c/v addresses: 10.0.0.0/8", "subnet/c/v/s addresses: 10.240.0.0/16"}, "10.224");
        row("AKS's DNS address", sample("managed-template.yaml"),
            {"cluster/lab-rg/lab dnsServiceIp: 172.16.0.10", "pool/lab-rg/lab/system subnet: lab-rg/lab/lab"},
            "provisioning: direct");
        row("a patch", object("AzureCluster", "networkSpec: {vnet: {peerings: [{remoteVnetName: hub}]}}"),
            {"peering/c/c-vnet/c-vnet-To-hub partial: patch"}, "subnet");
        row("a class's template", object("AzureClusterTemplate", "template: {spec: {location: uksouth}}"),
            {"vnet/${CLUSTER_NAME}/${CLUSTER_NAME}-vnet partial: template"}, "/c ");
        row("the patch of a class", sample("aso-class.yaml"),
            {"vnet/${builtin_cluster_name}/${builtin_cluster_name}-net location: ${location}"}, "never");
        row("workers", sample("kubeadm-template.yaml"),
            {"machineGroup/shop/shop/web subnet: shop/shop-net/front",
             "machineGroup/shop/shop/web count: ${WORKERS:=2}",
             "kubeadmCluster/shop/shop controlPlaneVmSize: Standard_D2s_v5",
             "kubeadmCluster/shop/shop version: 1.34.1"},
            "shop-web");
    }

    void addsDefaults()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, present);
        QFETCH(QString, absent);
        const auto source = sourceOf(text);
        const QStringList meaning = meaningOf(source->design());
        for (const QString &line : std::as_const(present))
            QVERIFY2(meaning.contains(line), qPrintable(line + " is not in\n" + meaning.join('\n')));
        QCOMPARE(meaning.filter(absent), QStringList());

        QCOMPARE(rendered(*source, source->design()), text);
        QCOMPARE(meaningOf(sourceOf(rendered(*blankDesignFile(), source->design()))->design()), meaning);
    }

    void storesNothingThatIsImplied()
    {
        const QByteArray design = rendered(*blankDesignFile(), sourceOf(azureCluster(""))->design());
        VERIFY_CONTAINS(QString::fromUtf8(design), "kubeadmClusters:");
        QVERIFY2(!design.contains("10.0.0.0") && !design.contains("subnet"), design);
    }

    void tellsImpliedFromTyped()
    {
        const Network network = resolve(sourceOf(sample("kubeadm-template.yaml"))->design());
        const auto *cluster = network.all<KubeadmCluster>().first();
        QCOMPARE(cluster->subnets().size(), 3);
        const Subnet &front = *cluster->nodeSubnets.first();
        QVERIFY(!front.isImplied() && front.isImplied(keys::addresses) && front.ranges.first().isDefault);
        QVERIFY(front.natGateway->isImplied() && front.natGateway->isDesigned());
        QVERIFY(!front.securityGroup->isImplied());
    }

    void pointsAtTheLines()
    {
        const auto source = sourceOf(sample("kubeadm-template.yaml"));
        const auto lineOf = [&](const QString &selector, const QString &key = {}) {
            return source->map().placeOf(idOf(source->design(), selector), key).line;
        };
        QCOMPARE(lineOf("securityRule/web", keys::ports), 45);
        QCOMPARE(lineOf("subnet/back", keys::addresses), 46);
        QCOMPARE(lineOf("natGateway/shop-node-natgw-2"), 46);
        QCOMPARE(lineOf("AzureCluster/shop", keys::podRanges), 9);
        QCOMPARE(lineOf("MachineDeployment/shop-web", keys::subnet), 91);

        const auto ofClass = sourceOf(sample("aso-class.yaml"));
        QCOMPARE(ofClass->map()
                     .placeOf(idOf(ofClass->design(), "vnet/${builtin_cluster_name}-net"), keys::addresses)
                     .line,
                 28);
    }

    void takesOneNameForOneResource()
    {
        const auto cluster = [](const QByteArray &name, const QByteArray &peer) {
            return azureCluster("resourceGroup: g, networkSpec: {vnet: {name: " + name
                                + ", peerings: [{remoteVnetName: " + peer + "}]}}")
                .replace("name: c}", "name: " + name + '}');
        };
        const Network network =
            resolve(sourceOf(cluster("one", "two") + "---\n" + cluster("two", "one"))->design());
        QCOMPARE(network.all<ResourceGroup>().size(), 1);
        QCOMPARE(network.all<Vnet>().size(), 2);
        QCOMPARE(network.all<Peering>().size(), 2);
    }

    void leavesAnAsoNetworkAsItIs()
    {
        const QByteArray text =
            sample("plain-aso.yaml") + "---\n"
            + azureCluster(
                "resourceGroup: lab, networkSpec: {vnet: {name: lab-vnet}, subnets: [{name: nodes, role: cluster}]}");
        const auto source = sourceOf(text);
        const Network network = resolve(source->design());
        const Subnet &subnet = *network.all<KubeadmCluster>().first()->controlPlaneSubnet;
        QCOMPARE(subnet.ranges.first().text, "10.1.0.0/24");
        QVERIFY(!subnet.natGateway.isGiven);
        QCOMPARE(rendered(*source, source->design()), text);
    }

private:
    static QByteArray object(const QByteArray &kind, const QByteArray &spec)
    {
        return "apiVersion: infrastructure.cluster.x-k8s.io/v1beta1\nkind: " + kind
               + "\nmetadata: {name: c}\nspec: {" + spec + "}\n";
    }

    static QByteArray complete(const QByteArray &kind, const QByteArray &spec)
    {
        return object(kind,
                      "location: uksouth, identityRef: {name: i}" + (spec.isEmpty() ? spec : ", " + spec));
    }

    static QByteArray azureCluster(const QByteArray &spec) { return complete("AzureCluster", spec); }
    static QByteArray managed(const QByteArray &spec) { return complete("AzureManagedControlPlane", spec); }
};

NETLOOM_TEST(CapzReaderTest)

} // namespace netloom::formats

#include "capz_reader_test.moc"
