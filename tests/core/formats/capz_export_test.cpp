#include "core/formats/aso_syntax.h"
#include "core/formats/parts/capi_versions.h"
#include "core/kinds/kinds.h"
#include "core/operations/exporting.h"
#include "core/yaml/reader.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

namespace netloom::formats {

class CapzExportTest : public QObject
{
    Q_OBJECT
    using Node = yaml::Node;

private slots:
    void nestsTheWholeNetwork()
    {
        const Export result = exported(m_kubeadm, {.target = "capz"});
        const Node cluster = objectIn(result, "AzureCluster");
        QCOMPARE(textAt(cluster, u"spec.networkSpec.vnet.peerings[0].resourceGroup"), "hub");
        QCOMPARE(textAt(cluster, u"spec.networkSpec.subnets[1].serviceEndpoints[0].service"),
                 "Microsoft.KeyVault");
        QCOMPARE(textAt(cluster, u"spec.networkSpec.subnets[1].privateEndpoints[0].name"), "vault");
        QCOMPARE(textAt(cluster, u"spec.networkSpec.subnets[2].natGateway.name"), "lab-node-natgw-2");
        QCOMPARE(textAt(cluster, u"spec.bastionSpec.azureBastion.subnet.cidrBlocks[0]"), "10.8.3.0/26");
        QCOMPARE(textAt(cluster, u"spec.additionalTags.team"), "shop");
        VERIFY_CONTAINS(result.notes.join('\n'), "additionalTags");
        QCOMPARE(
            textAt(objectIn(result, "AzureMachinePool"), u"spec.template.networkInterfaces[0].subnetName"),
            "batch");
        QCOMPARE(textAt(objectIn(result, "KubeadmConfig"), u"spec.files[0].contentFrom.secret.name"),
                 "lab-batch-azure-json");
        VERIFY_CONTAINS(result.text, "127.0.0.1 apiserver.lab.capz.io");
        VERIFY_CONTAINS(result.text, "bindPort: 8443");

        const Export again = exported(sourceOf(result.text)->design(), {.target = "capz"});
        QCOMPARE(yaml::read(again.text)->documents, yaml::read(result.text)->documents);
    }

    void createsNothingThatOnlyAnExistingNetworkCouldCure()
    {
        const auto source = sourceOf(sample("managed-template.yaml"));
        const Network network =
            resolve(withField(source->design(), "cluster/lab", "outboundType=userDefinedRouting"));
        VERIFY_OK(operations::checkFit(network, {.target = "aks", .network = NetworkMode::Existing}));
        const Status status =
            operations::checkFit(network, {.target = "aks-aso", .network = NetworkMode::Create});
        QVERIFY(!status);
        VERIFY_CONTAINS(status.error().toString(), "route table");
    }

    void addsAControlPlaneThatTheClusterLacks()
    {
        QByteArray text = sample("kubeadm-template.yaml");
        text.replace("  controlPlaneRef:", "  # controlPlaneRef:");
        text.truncate(text.indexOf("---\napiVersion: controlplane"));
        const Export result = exported(sourceOf(text)->design(), {.target = "capz"});
        QCOMPARE(textAt(objectIn(result, "KubeadmControlPlane"), u"metadata.name"),
                 textAt(objectIn(result, "Cluster"), u"spec.controlPlaneRef.name"));
        QVERIFY(!objectIn(result, "AzureMachineTemplate").isMissing());
    }

    void leavesAnExistingNetworkToItsCreator()
    {
        const Export result =
            exported(m_kubeadm, {.target = "capz", .network = NetworkMode::Existing, .subscription = "s1"});
        const Node network = objectIn(result, "AzureCluster")[u"spec"][u"networkSpec"];
        VERIFY_CONTAINS(result.text, "privateEndpoint/vault");
        QCOMPARE(network[u"vnet"], parsed("{name: net, resourceGroup: lab, cidrBlocks: [10.8.0.0/16]}"));
        const QByteArray id =
            "/subscriptions/s1/resourceGroups/lab/providers/Microsoft.Network/virtualNetworks/net/subnets/";
        const QByteArray table = "routeTable: {name: lab-node-routetable}";
        QCOMPARE(
            network[u"subnets"],
            parsed(
                "- {name: control, role: control-plane, cidrBlocks: [10.8.0.0/24], securityGroup: {name: control}, "
                + table
                + "}\n"
                  "- {name: nodes, role: node, cidrBlocks: [10.8.1.0/24], securityGroup: {name: lab-node-nsg}, "
                + table + ", id: " + id
                + "nodes}\n"
                  "- {name: batch, role: node, cidrBlocks: [10.8.2.0/24], securityGroup: {name: lab-node-nsg}, "
                + table + ", id: " + id + "batch}\n"));
        QVERIFY(!result.text.contains("bastionSpec"));
        for (const char *needed :
             {"resourceGroup/lab", "vnet/net 10.8.0.0/16", "subnet/net/batch 10.8.2.0/24",
              "securityGroup/control", "routeTable/lab-node-routetable",
              "A way in to the control plane's subnet on TCP port 8443", "A way out to the internet"})
            VERIFY_CONTAINS(result.text, QByteArray("#   ") + needed);
        VERIFY_CONTAINS(result.notes.join('\n'), "ignores service endpoints");

        // Read back, the network is known to exist, so not even `create` gives it to CAPZ.
        const operations::Analysis reread = operations::analyse(sourceOf(result.text)->design());
        QVERIFY(!reread.hasErrors());
        for (const Element *element : reread.network.elements())
            QVERIFY2(element->isDesigned() == (element->kind->layer == Kind::Layer::Cluster),
                     qPrintable(element->label));
        const Export again = exported(reread.network.design(), {.target = "capz"});
        QCOMPARE(objectIn(again, "AzureCluster")[u"spec"], objectIn(result, "AzureCluster")[u"spec"]);
    }

    void neverCallsAnExistingVnetOwned()
    {
        QByteArray text = exported(m_kubeadm, {.target = "capz"}).text;
        text.replace("    vnet:\n",
                     "    vnet:\n      tags: {sigs.k8s.io_cluster-api-provider-azure_cluster_lab: owned}\n");
        const Design design = sourceOf(text)->design();
        VERIFY_CONTAINS(exported(design, {.target = "capz"}).text, "owned");
        QVERIFY(
            !exported(design, {.target = "capz", .network = NetworkMode::Existing}).text.contains("owned"));
    }

    void leavesAnExistingNetworkOutOfAksTemplates()
    {
        const Export nested = exported(m_aks, {.target = "aks", .network = NetworkMode::Existing});
        QCOMPARE(
            objectIn(nested, "AzureManagedControlPlane")[u"spec"][u"virtualNetwork"],
            parsed(
                "{name: net, resourceGroup: shop, cidrBlock: 10.8.0.0/16, subnet: {name: nodes, cidrBlock: 10.8.1.0/24}}"));
        const QByteArray embedded =
            exported(m_aks, {.target = "aks-aso", .network = NetworkMode::Existing}).text;
        VERIFY_CONTAINS(
            embedded,
            "armId: /subscriptions/${AZURE_SUBSCRIPTION_ID}/resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/net/subnets/nodes");
        QVERIFY(!embedded.contains("kind: VirtualNetwork"));
    }

    void refusesWithTheWayRound_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("resource");
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("fitsAsExisting");
        const auto row = [](const char *target, const char *resource, const char *assignment,
                            const char *reason, bool fits) {
            QTest::addRow("%s %s %s", target, resource, assignment)
                << target << resource << assignment << reason << fits;
        };
        row("capz", "vnet/net", "dnsServers=10.0.0.4", "“dnsServers” of vnet/net", true);
        row("capz", "securityRule/ssh", "ports=22,23", "“ports” of securityRule/ssh", true);
        row("capz", "peering/to-lab", "existing=true", "both halves", true);
        row("capz", "securityGroup/control", "existing=true", "securityGroup/control is not this cluster's",
            true);
        row("capz", "vnet/net", "existing=true", "does not create", true);
        row("capz", "resourceGroup/lab", "subscription=22222222-2222-3333-4444-555555555555",
            "one subscription", true);
        row("capz", "machineGroup/batch", "nodePublicIp=true", "“nodePublicIp” of machineGroup/batch", false);
        row("capz", "machineGroup/work", "name=Big_One", "“lab-Big_One”", false);
        row("capz", "kubeadmCluster/lab", "partial=template", "ClusterClass", false);
        row("aks", "subnet/nodes", "defaultOutboundAccess=false", "aks-aso", true);
        row("aks", "pool/system", "maxSurge=50%", "“maxSurge” of pool/system. The target aks-aso", false);
    }

    void refusesWithTheWayRound()
    {
        QFETCH(QString, target);
        QFETCH(QString, resource);
        QFETCH(QString, assignment);
        QFETCH(QString, reason);
        QFETCH(bool, fitsAsExisting);
        const Network network =
            resolve(withField(target == "capz" ? m_kubeadm : m_aks, resource, assignment));
        const Status created = operations::checkFit(network, {.target = target});
        QVERIFY(!created);
        VERIFY_CONTAINS(created.error().message, reason);
        QCOMPARE(created.error().message.contains("--network existing"), fitsAsExisting);
        QCOMPARE(bool(operations::checkFit(network, {.target = target, .network = NetworkMode::Existing})),
                 fitsAsExisting);
    }

    void createsNothingThatAnotherClusterUses()
    {
        Design design = m_kubeadm;
        design.add(kinds::kubeadmCluster(), idOf(design, "resourceGroup/lab"),
                   {{keys::name, "twin"},
                    {keys::controlPlaneSubnet, idOf(design, "subnet/control")},
                    {keys::nodeSubnets, Value::list({idOf(design, "subnet/nodes")})}});
        const Network network = resolve(design);
        VERIFY_CONTAINS(operations::checkFit(network, {.target = "capz"}).error().message,
                        "Choose one of: lab, twin.");
        VERIFY_CONTAINS(operations::checkFit(network, {.target = "capz", .cluster = "lab"}).error().message,
                        "Another cluster");
        VERIFY_OK(operations::checkFit(
            network, {.target = "capz", .cluster = "twin", .network = NetworkMode::Existing}));
        VERIFY_CONTAINS(operations::checkFit(network, {.target = "aks"}).error().message, "export to capz");
        QCOMPARE(operations::suitableTarget(network), "aso");
        QCOMPARE(operations::suitableTarget(network, idOf(design, "kubeadmCluster/lab")), "capz");
    }

    void givesAsoTheNetworkAlone()
    {
        const Export result =
            exported(sourceOf(exported(m_kubeadm, {.target = "capz"}).text)->design(), {.target = "aso"});
        VERIFY_CONTAINS(result.text, "azureName: allow_apiserver\n");
        VERIFY_CONTAINS(result.text, "azureName: pip-lab-node-natgw-1\n");
        QVERIFY(!result.text.contains("cluster.x-k8s.io"));
    }

    void movesAksBetweenItsApis()
    {
        QByteArray text = exported(m_aks, {.target = "aks"}).text;
        VERIFY_CONTAINS(text, "- service: Microsoft.KeyVault\n");
        text.replace("  networkPlugin: azure\n",
                     "  oidcIssuerProfile: {enabled: true}\n  fleetsMember: {group: blue}\n");
        text.replace("name: shop-system\n", "name: first\n");

        const Export embedded = exported(sourceOf(text)->design(), {.target = "aks-aso"});
        const Node cluster =
            objectIn(embedded, "AzureASOManagedControlPlane")[u"spec"][u"resources"].items().first();
        QCOMPARE(textAt(cluster, u"spec.networkProfile.networkPlugin"), "azure");
        QCOMPARE(textAt(cluster, u"spec.oidcIssuerProfile.enabled"), "true");
        VERIFY_CONTAINS(embedded.notes.join('\n'), "spec.fleetsMember.group");
        QCOMPARE(aso::nameOf(objectIn(embedded, "MachinePool")), "first");

        const Export back = exported(sourceOf(embedded.text)->design(), {.target = "aks"});
        QCOMPARE(textAt(objectIn(back, "AzureManagedControlPlane"), u"spec.oidcIssuerProfile.enabled"),
                 "true");
        QCOMPARE(aso::nameOf(objectIn(back, "AzureManagedMachinePool")), "first");
        QCOMPARE(meaningOf(sourceOf(back.text)->design()), meaningOf(sourceOf(text)->design()));
    }

    void convertsVersions_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::addColumn<QByteArray>("older");
        QTest::addColumn<QByteArray>("newer");
        const auto row = [](const char *kind, const char *older, const char *newer) {
            QTest::newRow(kind) << QByteArray(kind) << QByteArray(older) << QByteArray(newer);
        };
        row("Cluster", "{controlPlaneRef: {apiVersion: a.io/v1beta1, kind: K, name: k}}",
            "{controlPlaneRef: {apiGroup: a.io, kind: K, name: k}}");
        row("KubeadmConfig",
            "{clusterConfiguration: {apiServer: {timeoutForControlPlane: 20m, extraArgs: {v: '2'}}}, joinConfiguration: {discovery: {timeout: 90s}}}",
            "{clusterConfiguration: {apiServer: {extraArgs: [{name: v, value: '2'}]}}, initConfiguration: {timeouts: {controlPlaneComponentHealthCheckSeconds: 1200}}, "
            "joinConfiguration: {timeouts: {controlPlaneComponentHealthCheckSeconds: 1200, tlsBootstrapSeconds: 90}}}");
        row("KubeadmControlPlane",
            "{machineTemplate: {nodeDrainTimeout: 1m}, remediationStrategy: {maxRetry: 2, retryPeriod: 5s}}",
            "{machineTemplate: {spec: {deletion: {nodeDrainTimeoutSeconds: 60}}}, remediation: {maxRetry: 2, retryPeriodSeconds: 5}}");
        row("MachineDeployment",
            "{selector: {}, strategy: {type: RollingUpdate, rollingUpdate: {deletePolicy: Oldest, maxSurge: 1}}}",
            "{selector: {}, deletion: {order: Oldest}, rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}}");
        row("MachineHealthCheck", "{unhealthyConditions: [{type: A, timeout: 30s}, {type: B, timeout: 2m}]}",
            "{checks: {unhealthyNodeConditions: [{type: A, timeoutSeconds: 30}, {type: B, timeoutSeconds: 120}]}}");
    }

    void convertsVersions()
    {
        QFETCH(QByteArray, kind);
        QFETCH(QByteArray, older);
        QFETCH(QByteArray, newer);
        const QList<Node> inOlder{capiObject(kind, "v1beta1", older)};
        const QList<Node> inNewer{capiObject(kind, "v1beta2", newer)};
        QCOMPARE(capi::converted(inOlder, CapiVersion::V1Beta2)->objects, inNewer);
        QCOMPARE(capi::converted(inNewer, CapiVersion::V1Beta1)->objects, inOlder);
    }

    void saysWhatCannotBeConverted()
    {
        const auto raised =
            capi::converted({capiObject("KubeadmConfig", "v1beta1",
                                        "{useExperimentalRetryJoin: true, files: [], verbosity: 1}")},
                            CapiVersion::V1Beta2);
        QCOMPARE(raised->objects.first()[u"spec"], parsed("{verbosity: 1}"));
        VERIFY_CONTAINS(raised->notes.join('\n'), "spec.useExperimentalRetryJoin");
        const auto lowered = capi::converted(
            {capiObject(
                "KubeadmConfig", "v1beta2",
                "{clusterConfiguration: {scheduler: {extraArgs: [{name: a, value: b}, {name: a, value: c}]}}}")},
            CapiVersion::V1Beta1);
        VERIFY_CONTAINS(lowered.error().message, "scheduler.extraArgs");
    }

    void addsPartsInPlace()
    {
        QByteArray text = exported(m_kubeadm, {.target = "capz", .capiVersion = CapiVersion::V1Beta1}).text;
        const auto source = sourceOf(text.replace("KubeadmConfigTemplate", "OtherConfigTemplate"));
        Design design = source->design();
        const ResourceId group = idOf(design, "resourceGroup/lab");
        design.add(kinds::machineGroup(), idOf(design, "kubeadmCluster/lab"),
                   {{keys::name, "more"}, {keys::subnet, idOf(design, "subnet/nodes")}});
        design.add(kinds::nodePool(),
                   design.add(kinds::aksCluster(), group,
                              {{keys::name, "aks"}, {keys::api, "AzureManagedControlPlane"}}),
                   {{keys::name, "system"}, {keys::mode, "System"}});
        const Result<Design> fitted = source->fit(source->design(), design);
        VERIFY_OK(fitted);

        const QByteArray saved = rendered(*source, *fitted);
        QVERIFY2(saved.startsWith(text), saved.constData());
        const QByteArray added = saved.sliced(text.size());
        for (const char *part : {"kind: OtherConfigTemplate\nmetadata:\n  name: lab-more\n",
                                 "name: lab-more-azure-json\n", "kind: AzureManagedCluster\n",
                                 "kind: AzureManagedMachinePool\nmetadata:\n  name: aks-system\n"})
            VERIFY_CONTAINS(added, part);
        QVERIFY(!added.contains("v1beta2"));
        QCOMPARE(meaningOf(sourceOf(saved)->design()), meaningOf(*fitted));
        QCOMPARE(changedLines(saved, rendered(*source, withField(*fitted, "machineGroup/more", "count=7"))),
                 "-  replicas: 1\n+  replicas: 7\n");
    }

    void grantsNewKindsInPlace()
    {
        QByteArray text = exported(m_aks, {.target = "aks-aso"}).text;
        for (const Kind *kind : {&kinds::routeTable(), &kinds::securityGroup()}) {
            const auto source = sourceOf(text);
            Design design = source->design();
            design.add(*kind, idOf(design, "resourceGroup/shop"), {{keys::name, "new"}});
            text = rendered(*source, design);
        }
        QCOMPARE(text.count("kind: ClusterRole"), 1);
        VERIFY_CONTAINS(text, "resources: [routetables, networksecuritygroups]");
    }

private:
    static Export exported(const Design &design, const operations::ExportRequest &request)
    {
        const Result<Export> result = operations::exportDesign(operations::analyse(design), request);
        if (!result)
            qFatal("%s", qPrintable(result.error().toString()));
        return *result;
    }

    static Node parsed(const QByteArray &text) { return yaml::read(text)->documents.first(); }
    static QString textAt(const Node &node, QStringView path)
    {
        return node.at(yaml::parsePath(path)).text();
    }

    static Node capiObject(const QByteArray &kind, const QByteArray &version, const QByteArray &spec)
    {
        return parsed("{apiVersion: cluster.x-k8s.io/" + version + ", kind: " + kind + ", spec: " + spec
                      + '}');
    }

    static Node objectIn(const Export &result, const QString &kind)
    {
        const QList<Node> documents = yaml::read(result.text)->documents;
        const auto found = std::ranges::find(documents, kind, aso::kindOf);
        return found == documents.end() ? Node() : *found;
    }

    const Design m_kubeadm = sourceOf(sample("kubeadm-spoke.yaml"))->design();
    const Design m_aks = sourceOf(sample("aks-one-subnet.yaml"))->design();
};

NETLOOM_TEST(CapzExportTest)

} // namespace netloom::formats

#include "capz_export_test.moc"
