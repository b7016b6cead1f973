#include "core/deploy/bastion_ips.h"
#include "core/deploy/desired.h"
#include "core/discover/explorer.h"
#include "core/operations/checking.h"
#include "core/operations/document.h"
#include "core/operations/starters.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/arm/support/waiting.h"
#include "tests/core/deploy/test_bed.h"
#include "tests/support/samples.h"

#include <QJsonDocument>

namespace netloom::discover {
namespace {

using testing::TestBed;

Result<Sketch> discovered(TestBed &bed, const QStringList &groups, Purpose purpose)
{
    Explorer explorer({&bed.clock, &bed.clock}, bed.target);
    return testing::awaited<Result<Sketch>>([&](QObject *context, auto done) {
        QObject::connect(&explorer, &Explorer::discovered, context, done);
        explorer.discover(groups, purpose);
    });
}

QByteArray fileOf(const Design &design)
{
    return *operations::Document().renderAsDesign(design);
}

QString idTextOf(const Element &element)
{
    return element.armId("s1").value().toString().toLower();
}

/// A line for each field that Azure knows of the resources with those ids, whether typed or a default.
QStringList factsOf(const Network &network, const QStringList &ids)
{
    QStringList lines;
    for (const Element *element : network.elements()) {
        if (element->kind->arm.type.isEmpty() || element->isOpaque() || !element->armId("s1")
            || !ids.contains(idTextOf(*element)))
            continue;
        for (const Field &field : element->kind->fields) {
            QStringList texts;
            for (const Value &item :
                 field.arm.isEmpty() ? QList<Value>() : element->values.value(field.key).items()) {
                const Value value = field.itemValue(item);
                texts << (value.isLink() ? idTextOf(*network.find(value.link()))
                                         : deploy::typedValue(field, value.text()).toVariant().toString());
                for (const auto &[name, tag] : value.entries().asKeyValueRange())
                    texts << name + '=' + tag.text();
            }
            if (!texts.isEmpty())
                lines << idTextOf(*element) + ' ' + field.key + ": " + texts.join(',');
        }
    }
    lines.sort();
    return lines;
}

/// Takes the design over with a record of its own, and gives what the plan says beyond that it does so.
QStringList changesOnAdoption(TestBed &bed, const Design &design)
{
    bed.design = design;
    bed.designPath = bed.folder.filePath("discovered.yaml");
    bed.target.adoptions = {"all"};
    const Result<deploy::Plan> plan = bed.plan();
    if (!plan || plan->hasErrors())
        return testing::outline(plan) + testing::problemsIn(plan);
    QStringList lines;
    for (const deploy::Change &change : plan->changes) {
        if (change.action != deploy::Action::Update || !change.fields.isEmpty())
            lines << change.label + ' ' + change.fields.value(0).key;
    }
    if (const Status status = bed.converge(); !status)
        lines << status.error().message;
    return lines;
}

} // namespace

class DiscoverTest : public QObject
{
    Q_OBJECT

private slots:
    void givesEachStarterBack_data()
    {
        QTest::addColumn<QString>("name");
        for (const operations::Starter &starter : operations::starters()) {
            if (starter.cloud == Kind::Cloud::Azure)
                QTest::newRow(qPrintable(starter.name)) << starter.name;
        }
    }

    void givesEachStarterBack()
    {
        QFETCH(QString, name);
        TestBed bed;
        bed.design = operations::Document::fromText(*operations::starterText(name))->design();
        const Network starter = deploy::withBastionIps(resolve(bed.design));
        const deploy::Desired desired = *deploy::desiredState(starter, "s1");
        VERIFY_OK(bed.azure.seed(deploy::seedsFor(desired)));
        VERIFY_OK(bed.converge());

        QStringList groups;
        QStringList network;
        for (const deploy::Wanted &wanted : desired.applied + desired.existing) {
            groups << wanted.id.section('/', 4, 4);
            if (wanted.kind->layer != Kind::Layer::Cluster)
                network << wanted.id.toLower();
        }
        const Result<Sketch> sketch = discovered(bed, groups, Purpose::Adoption);
        VERIFY_OK(sketch);
        const Design reread = sourceOf(fileOf(sketch->design))->design();
        const Network found = resolve(reread);
        QVERIFY(!network.isEmpty());
        QCOMPARE(factsOf(found, network), factsOf(starter, network));
        for (const Element *element : found.elements())
            QVERIFY2(element->kind->layer == Kind::Layer::Cluster || network.contains(idTextOf(*element)),
                     qPrintable(element->label));
        QCOMPARE(changesOnAdoption(bed, reread), QStringList());
    }

    void writesWhatAPersonWould()
    {
        TestBed bed;
        for (const ResourceId id : {bed.bastion, bed.bastionIp, bed.hub, bed.toHub, bed.ssh, bed.pods}) {
            if (bed.design.find(id))
                bed.design.remove(id);
        }
        VERIFY_OK(bed.converge());
        bed.putTag("", "price", "${NOT_A_VARIABLE}");
        const Result<Sketch> sketch = discovered(bed, {"SHOP", "shop"}, Purpose::Adoption);
        VERIFY_OK(sketch);
        const QByteArray text = fileOf(sketch->design);
        for (const char *wanted :
             {"routeTable: egress", "serviceEndpoints: [Microsoft.Storage]", "publicIps: [nat-ip]",
              "$${NOT_A_VARIABLE}", "subscription: s1", "dnsServers: [10.0.1.5, 10.0.1.4]"})
            VERIFY_CONTAINS(text, wanted);
        for (const char *unwanted :
             {"netloom-deployment", "existing", "/subscriptions/", "Policies", "Regional", "nextHop"})
            QVERIFY2(!text.contains(unwanted), text);
        QCOMPARE(text.count("location:"), 1);
        QCOMPARE(changesOnAdoption(bed, sketch->design), QStringList());
    }

    void drawsContextThatPlansAsNothing()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const Result<Sketch> sketch = discovered(bed, {"shop"}, Purpose::Context);
        VERIFY_OK(sketch);
        QCOMPARE(sketch->design.size(), bed.design.size() - 2);
        QCOMPARE(sketch->notes, QStringList());
        bed.design = sketch->design;
        bed.designPath = bed.folder.filePath("context.yaml");
        const Result<deploy::Plan> plan = bed.plan();
        QCOMPARE(testing::outline(plan) + testing::problemsIn(plan), QStringList());
    }

    void leavesOtherPeoplesWorkToThem()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const QString elsewhere =
            "/subscriptions/s1/resourceGroups/other/providers/Microsoft.Network/routeTables/";
        VERIFY_OK(bed.azure.seed(
            {{elsewhere + "shared", {}}, {elsewhere + "aks-agentpool-12345678-routetable", {}}}));
        bed.putProperty("virtualNetworks/spoke/subnets/nodes", "routeTable",
                        QJsonObject{{"id", QString(elsewhere + "shared")}});
        bed.putProperty("virtualNetworks/spoke/subnets/pods", "routeTable",
                        QJsonObject{{"id", QString(elsewhere + "aks-agentpool-12345678-routetable")}});
        bed.put("routeTables/egress/routes/aks-sys-12345678-vmss000000",
                testing::json("{'properties': {'addressPrefix': '10.244.0.0/24', 'nextHopType': 'None'}}"));
        bed.putTag("networkSecurityGroups/web", "sigs.k8s.io_cluster-api-provider-azure_cluster_k", "owned");
        bed.put("loadBalancers/front", {{"location", "westeurope"}});
        bed.azure.setInterceptor([](const rehearsal::Request &request) -> std::optional<rehearsal::Reply> {
            if (request.url.path().endsWith("managedClusters"))
                return rehearsal::Reply::gatewayError(403, "AuthorizationFailed", "No.");
            return std::nullopt;
        });

        const Result<Sketch> sketch = discovered(bed, {"shop"}, Purpose::Adoption);
        VERIFY_OK(sketch);
        const Network network = resolve(sketch->design);
        QVERIFY(!(*network.select("securityRule/https"))->isDesigned());
        QCOMPARE((*network.select("routeTable/egress"))->children.size(), 1);
        QCOMPARE((*network.select("subnet/nodes"))->resource->value(keys::routeTable).text(),
                 elsewhere + "shared");
        QVERIFY(!(*network.select("subnet/pods"))->isGiven(keys::routeTable));
        for (const char *words :
             {"managedClusters", "loadBalancers: front", "vmss000000", "CAPZ", "aks-agentpool"})
            VERIFY_CONTAINS(sketch->notes.join('\n').toUtf8(), words);
        QCOMPARE(changesOnAdoption(bed, sketch->design), QStringList());
    }

    void keepsARuleForAnApplicationGroupNarrow()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.put("applicationSecurityGroups/apps", {{"location", "westeurope"}});
        bed.put("networkSecurityGroups/web/securityRules/apps",
                testing::json("{'properties': {'priority': 200, 'direction': 'Inbound', 'access': 'Allow', "
                              "'protocol': 'Tcp', 'sourcePortRange': '*', 'destinationPortRange': '80', "
                              "'destinationAddressPrefix': '*', 'sourceApplicationSecurityGroups': [{'id': '"
                              + TestBed::idOf("applicationSecurityGroups/apps").toUtf8() + "'}]}}"));
        const Design design =
            sourceOf(fileOf(discovered(bed, {"shop"}, Purpose::Adoption)->design))->design();
        QVERIFY(!operations::analyse(design, {}).hasErrors());
        QCOMPARE(changesOnAdoption(bed, design), QStringList());
    }

    void drawsAClusterWithItsIdentity()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        const auto write = [&](const QString &id, QByteArray body) {
            body.replace("$G", TestBed::idOf().toUtf8()).replace('\'', '"');
            const rehearsal::Reply reply =
                bed.azure.answer({"PUT", bed.target.cloud.urlOf(TestBed::idOf() + id, "1"), {}, body});
            bed.clock.advance(std::chrono::hours(1));
            return QJsonDocument::fromJson(reply.body);
        };
        const QString principal = write("/providers/Microsoft.ManagedIdentity/userAssignedIdentities/me",
                                        "{'location': 'westeurope'}")["properties"]["principalId"]
                                      .toString();
        write(
            "/providers/Microsoft.Network/virtualNetworks/spoke/providers/Microsoft.Authorization/roleAssignments/"
            "11111111-2222-3333-4444-555555555555",
            "{'properties': {'roleDefinitionId': '/r/4d97b98b-1d4f-4787-a291-c67834d212e7', 'principalId': '"
                + principal.toUtf8() + "'}}");
        write(
            "/providers/Microsoft.ContainerService/managedClusters/k",
            "{'location': 'westeurope', 'identity': {'type': 'UserAssigned', 'userAssignedIdentities': "
            "{'$G/providers/Microsoft.ManagedIdentity/userAssignedIdentities/me': {}}}, 'properties': {'dnsPrefix': 'k', "
            "'agentPoolProfiles': [{'name': 'sys', 'mode': 'System', "
            "'vnetSubnetID': '$G/providers/Microsoft.Network/virtualNetworks/spoke/subnets/nodes'}]}}");

        const Result<Sketch> sketch = discovered(bed, {"shop", "MC_shop_k_westeurope"}, Purpose::Adoption);
        VERIFY_OK(sketch);
        const QByteArray text = fileOf(sketch->design);
        for (const char *wanted :
             {"identities: [me]", "vnet: spoke", "subnet: nodes", "networkPluginMode: overlay"})
            VERIFY_CONTAINS(text, wanted);
        for (const char *unwanted :
             {"serviceRange", "podRange", "dnsPrefix", "ipFamilies", "role:", "/subscriptions/"})
            QVERIFY2(!text.contains(unwanted), text);
        QVERIFY(!(*resolve(sketch->design).select("resourceGroup/MC_shop_k_westeurope"))->isDesigned());
        QCOMPARE(changesOnAdoption(bed, sketch->design), QStringList());
    }

    void saysWhyItCannot()
    {
        TestBed bed;
        VERIFY_REFUSED(discovered(bed, {"absent"}, Purpose::Context), "no resource group “absent”");
        VERIFY_REFUSED(discovered(bed, {"a/providers/b"}, Purpose::Context), "not the name");
        VERIFY_REFUSED(discovered(bed, {".."}, Purpose::Context), "not the name");
    }
};

NETLOOM_TEST(DiscoverTest)

} // namespace netloom::discover

#include "discover_test.moc"
