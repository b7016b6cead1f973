#include "core/base/files.h"
#include "core/formats/design_file.h"
#include "core/kinds/kinds.h"
#include "core/operations/exporting.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace netloom::formats {

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesAnAppliedClusterToTheApply()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lab.yaml");
        const operations::Analysis analysis =
            operations::analyse(sourceOf(sample("plain-aso.yaml"))->design());
        VERIFY_OK(operations::checkFit(analysis.network, {.target = "aso", .homePath = path}));

        VERIFY_OK(writeFile(
            path + ".netloom-record",
            QByteArray("{'format': 1, 'deployments': [{'name': 'default', 'id': '1', 'subscription': '42', "
                       "'endpoint': 'https://management.azure.com', 'variables': {}, 'resources': "
                       "[{'id': '/subscriptions/42/resourceGroups/lab', 'origin': 'created', 'set': {}}]}]}")
                .replace('\'', '"')));
        const Status status = operations::checkFit(analysis.network, {.target = "aso", .homePath = path});
        QVERIFY(!status);
        VERIFY_CONTAINS(status.error().toString(), "an apply creates cluster/");
    }

    void readsBackAsTheSameDesign_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("target");
        for (const char *file : {"plain-aso.yaml", "template.yaml"}) {
            QTest::addRow("%s to aso", file) << file << "aso";
        }
        QTest::newRow("template.yaml to aks-aso") << "template.yaml" << "aks-aso";
    }

    void readsBackAsTheSameDesign()
    {
        QFETCH(QString, file);
        QFETCH(QString, target);
        const Design original = sourceOf(sample(file))->design();
        const Design imported = sourceOf(rendered(*blankDesignFile(), original))->design();
        const QByteArray text = exported(imported, {.target = target});
        // A plain ManagedCluster is provisioned directly, wherever it came from.
        const QRegularExpression allButProvisioning("^(?!.* provisioning: )");
        QCOMPARE(meaningOf(sourceOf(text)->design()).filter(allButProvisioning),
                 meaningOf(original).filter(allButProvisioning));
        const QByteArray again = exported(sourceOf(text)->design(), {.target = target});
        QCOMPARE(again.size() - again.indexOf("\napiVersion"), text.size() - text.indexOf("\napiVersion"));
    }

    void writesATemplateForStockCapz()
    {
        const QByteArray text = exported(m_design, {.target = "aks-aso", .fileName = "my shop.yaml"});
        VERIFY_CONTAINS(
            text,
            "#   export ADDITIONAL_ASO_CRDS=\"network.azure.com/NetworkSecurityGroup;network.azure.com/NetworkSecurityGroupsSecurityRule;"
            "network.azure.com/PublicIPAddress;network.azure.com/RouteTable;network.azure.com/RouteTablesRoute;"
            "network.azure.com/VirtualNetworksVirtualNetworkPeering\"\n");
        VERIFY_CONTAINS(text, "#   export TEAM=payments\n");
        VERIFY_CONTAINS(text,
                        "#   clusterctl generate cluster shop --from 'my shop.yaml' | kubectl apply -f -\n");
        VERIFY_CONTAINS(text, "cluster.x-k8s.io/aggregate-to-capz-manager: \"true\"");
        VERIFY_CONTAINS(text, "publicipaddresses, routetables, routetablesroutes");
        VERIFY_CONTAINS(text, "  version: v1.34.1\n");
        VERIFY_CONTAINS(text, "azureName: \"no\"\n");
        VERIFY_CONTAINS(text, "destinationPortRange: \"22\"\n");
        for (const char *setByCapz : {"agentPoolProfiles", "serviceCidr", "kubernetesVersion", " count:"})
            QVERIFY2(!text.contains(setByCapz), setByCapz);

        const Network network = resolve(sourceOf(text)->design());
        QCOMPARE(text.count("credential-from"), network.design().size());
        for (const NodePool *pool : network.all<NodePool>())
            QCOMPARE(pool->subnet->routeTable->name.text, "egress");
    }

    void listsOneSystemPoolInAPlainCluster()
    {
        const QByteArray text = exported(m_design, {.target = "aso"});
        VERIFY_CONTAINS(text, "agentPoolProfiles:\n  - name: system\n");
        QCOMPARE(text.count("kind: ManagedClustersAgentPool"), 1);
    }

    void onlyRefersToWhatIsSomeoneElses()
    {
        const QByteArray text = exported(m_design, {.target = "aso"});
        VERIFY_CONTAINS(
            text,
            "armId: /subscriptions/11111111-2222-3333-4444-555555555555/resourceGroups/hub-rg/providers/Microsoft.Network/virtualNetworks/hub\n");
        QCOMPARE(text.count("\nkind: VirtualNetwork\n"), 1);
    }

    void neverAdoptsAnExistingNetwork()
    {
        for (const QString &target : QStringList{"aso", "aks-aso"}) {
            const QByteArray text = exported(
                m_design, {.target = target, .network = NetworkMode::Existing, .subscription = "42"});
            QVERIFY2(!text.contains("network.azure.com") && !text.contains("resources.azure.com")
                         && !text.contains("ClusterRole"),
                     text);
            VERIFY_CONTAINS(text, "armId: /subscriptions/42/resourceGroups/shop-prod\n");
            VERIFY_CONTAINS(text, "/virtualNetworks/spoke/subnets/nodes\n");
        }
    }

    void redirectsWhatWasKept()
    {
        const QByteArray text = exported(sourceOf(sample("plain-aso.yaml"))->design(),
                                         {.target = "aso", .network = NetworkMode::Existing});
        const QByteArray kept = text.sliced(text.indexOf("kind: PrivateLinkService"));
        QCOMPARE(kept.count("armId: /subscriptions/${AZURE_SUBSCRIPTION_ID}/resourceGroups/lab"), 2);
    }

    void keepsWrappersAndWhatTheyHold()
    {
        const QByteArray text = exported(sourceOf(sample("template.yaml"))->design(), {.target = "aks-aso"});
        VERIFY_CONTAINS(text, "tier: gold");
        QCOMPARE(text.count("name: ${CLUSTER_NAME}-cp\n"), 2);
        QVERIFY(text.indexOf("kind: MaintenanceConfiguration")
                > text.lastIndexOf("kind: AzureASOManagedControlPlane"));
    }

    void leavesOutWhatAnotherClusterUses()
    {
        Design design = m_design;
        const ResourceId other =
            design.add(kinds::aksCluster(), idOf(design, "resourceGroup/shop-prod"), {{keys::name, "lab"}});
        design.add(kinds::nodePool(), other,
                   {{keys::name, "system"}, {keys::subnet, idOf(design, "subnet/nodes")}});
        VERIFY_CONTAINS(exported(design, {.target = "aks-aso"}), "Choose one of: shop, lab.");
        const QByteArray text = exported(design, {.target = "aks-aso", .cluster = "lab"});
        QVERIFY2(!text.contains("kind: VirtualNetwork") && !text.contains("azureName: shop\n"), text);
        VERIFY_CONTAINS(text, "Left out");
    }

    void writesPrivateServicesAndGrants()
    {
        const Design design = sourceOf(sample("private-services.yaml"))->design();
        const QByteArray text = exported(design, {.target = "aks-aso"});
        VERIFY_CONTAINS(text, "privateDnsZoneConfigs:\n      - name: privatelink-vaultcore-azure-net\n");
        VERIFY_CONTAINS(text, "wellKnownName: Network Contributor\n");
        QCOMPARE(text.count("key: principalId"), 3);
        QVERIFY2(!text.contains("proxy") && !text.contains("office"), text);

        const Network network = resolve(sourceOf(text)->design());
        const QList<const Grant *> grants = network.all<AksCluster>().first()->identities.first()->grants;
        QCOMPARE(grants.first()->scopes.first()->label, "vnet/vnet");
        QVERIFY(grants.first()->foreignScope.isEmpty());
        QVERIFY(grants.last()->scopes.isEmpty());
        QVERIFY(grants.last()->foreignScope.text.endsWith("/vaults/ledger"));
        QCOMPARE(network.all<PrivateEndpoint>().first()->fittingZones(), {"privatelink.vaultcore.azure.net"});
        QCOMPARE(network.all<Subnet>().first()->waiverOf("subnet-overlap"),
                 "Shared with the lab: see the wiki");
    }

    void grantsFollowTheClusterOntoAnExistingNetwork()
    {
        const QByteArray text =
            exported(sourceOf(sample("private-services.yaml"))->design(),
                     {.target = "aso", .network = NetworkMode::Existing, .subscription = "42"});
        QCOMPARE(text.count("\nkind: "), 4);
        VERIFY_CONTAINS(
            text,
            "  owner:\n    armId: /subscriptions/42/resourceGroups/ledger/providers/Microsoft.Network/virtualNetworks/vnet\n");
    }

    void givesAKeptObjectToOneClusterAtMost()
    {
        const QByteArray window =
            "---\napiVersion: containerservice.azure.com/v1api20240901\nkind: MaintenanceConfiguration\n"
            "metadata: {name: nightly}\nspec: {owner: {name: lab}}\n";
        Design design = sourceOf(sample("plain-aso.yaml") + window)->design();
        const ResourceId other =
            design.add(kinds::aksCluster(), idOf(design, "resourceGroup/lab"), {{keys::name, "other"}});
        design.add(kinds::nodePool(), other, {{keys::name, "system"}});
        const QByteArray ofLab = exported(design, {.target = "aks-aso", .cluster = "lab"});
        QVERIFY2(ofLab.contains("nightly") && !ofLab.contains("lab-link"), ofLab);
        const QByteArray ofOther = exported(design, {.target = "aks-aso", .cluster = "other"});
        QVERIFY2(!ofOther.contains("nightly") && !ofOther.contains("lab-link"), ofOther);
    }

    void refusesAReferenceAcrossNamespaces()
    {
        const Design design = withField(withField(m_design, "resourceGroup/shop-prod", "namespace=a"),
                                        "routeTable/egress", "namespace=b");
        VERIFY_CONTAINS(exported(design, {.target = "aso"}), "another namespace");
    }

    void namesATargetThatFits() { VERIFY_CONTAINS(exported({}, {.target = "aks-aso"}), "export to aso"); }

    void fillsInVariablesOnRequest()
    {
        const Design design =
            sourceOf(
                sample("template.yaml")
                + "---\napiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n  a: ${PASSWORD}\n")
                ->design();
        const QByteArray text = exported(design, {.target = "aks-aso", .resolveVariables = true},
                                         {{"CLUSTER_NAME", "demo"}, {"PASSWORD", "hunter2"}});
        QVERIFY2(!text.contains("CLUSTER_NAME") && !text.contains("hunter2"), text);
        VERIFY_CONTAINS(text, "- 10.8.0.0/16\n");
        VERIFY_CONTAINS(text, "location: ${AZURE_LOCATION}\n");
    }

    void keepsUsersTextInsideTheHeader()
    {
        const QByteArray text = exported(m_design, {.target = "aks-aso", .fileName = "a\nkind: ${X}.yaml"});
        const QByteArray header = text.first(text.indexOf("\napiVersion"));
        QCOMPARE(header.count("\n#"), header.count('\n'));
        QVERIFY(!header.contains("${"));
    }

private:
    static QByteArray exported(const Design &design, operations::ExportRequest request,
                               const Variables &variables = {})
    {
        request.force = true;
        const Result<Export> result =
            operations::exportDesign(operations::analyse(design, variables), request);
        return result ? result->text : result.error().toString().toUtf8();
    }

    const Design m_design = sourceOf(sample("every-kind.yaml"))->design();
};

NETLOOM_TEST(ExportTest)

} // namespace netloom::formats

#include "export_test.moc"
