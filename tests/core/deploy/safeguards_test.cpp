#include "core/deploy/plan_format.h"
#include "core/yaml/node.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/aks_bed.h"

namespace netloom::deploy {

using testing::AksBed;
using testing::json;
using testing::outline;
using testing::problemsIn;
using testing::TestBed;

/// What keeps an apply or a destroy from taking away more than the user meant.
class SafeguardsTest : public QObject
{
    Q_OBJECT

    using Edit = std::function<void(TestBed &)>;

private slots:
    void forgetsWhatHasGoneThoughThePlanIsEmpty()
    {
        TestBed bed;
        VERIFY_OK(bed.planDestroy());
        VERIFY_OK(bed.deployment.updateRecord());
        VERIFY_OK(bed.apply());
        QVERIFY(!QFile::exists(RecordFile::beside(bed.designPath).path()));

        VERIFY_OK(bed.converge());
        const QString rule = "networkSecurityGroups/web/securityRules/ssh";
        const QJsonObject body{{"properties", bed.live(rule)["properties"]}};
        bed.remove(rule);
        bed.design.remove(bed.ssh);
        QCOMPARE(outline(bed.plan()), QStringList());
        VERIFY_OK(bed.deployment.updateRecord());
        bed.put(rule, body);
        QCOMPARE(outline(bed.plan()), QStringList());

        bed.remove({});
        VERIFY_OK(bed.destroy());
        QVERIFY(bed.record().entries.isEmpty());
    }

    void doubtsAVariableThatTheRecordDoesNotKnow()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.group, keys::name, "${STAGE}");
        bed.variables = {{"STAGE", "prod"}};
        VERIFY_REFUSED(bed.plan(), "--accept-variable STAGE");
        VERIFY_REFUSED(bed.planDestroy(), "--accept-variable STAGE");
        bed.target.acceptedVariables = {"STAGE"};
        QCOMPARE(bed.plan()->count(Action::Delete), 17);

        bed.target.acceptedVariables.clear();
        bed.variables = {{"STAGE", "shop"}};
        VERIFY_OK(bed.planDestroy());
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.record().variables, bed.variables);
    }

    void changesAVariableThatIsAccepted()
    {
        AksBed bed;
        bed.design.set(bed.work, keys::vmSize, "${SIZE:=Standard_D4ds_v5}");
        VERIFY_OK(bed.converge());
        bed.variables = {{"SIZE", "Standard_D8ds_v5"}};
        bed.target.acceptedVariables = {"OTHER"};
        VERIFY_REFUSED(bed.plan(), "--accept-variable SIZE");
        bed.target.acceptedVariables = {"SIZE"};
        VERIFY_OK(bed.converge());
        bed.target.acceptedVariables.clear();
        QCOMPARE(outline(bed.plan()), QStringList());
    }

    void destroysNothingThatOthersDependOn_data()
    {
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QStringList>("problems");
        const auto row = [](const char *name, const Edit &edit, const QStringList &problems) {
            QTest::newRow(name) << edit << problems;
        };
        row("their subnet in our vnet", [](TestBed &b) { occupy(b, "spoke", "10.1.9.0/24"); },
            {"in-use subnet/spoke/theirs"});
        row("a service's link",
            [](TestBed &b) {
                b.putProperty("virtualNetworks/spoke/subnets/pods", "serviceAssociationLinks",
                              QJsonArray{json("{'name': 'AppServiceLink'}")});
            },
            {"in-use subnet/spoke/pods"});
        row("an unrelated subnet of the hub", [](TestBed &b) { occupy(b, "hub", "10.0.9.0/24"); }, {});
        row("our rule in their group",
            [](TestBed &b) {
                b.put("networkSecurityGroups/shared", {{"location", "westeurope"}});
                const ResourceId group = b.design.add(kinds::securityGroup(), b.group,
                                                      {{keys::name, "shared"}, {keys::existing, "true"}});
                b.design.add(kinds::securityRule(), group,
                             {{keys::name, "https"}, {keys::priority, "100"}, {keys::ports, "443"}});
                VERIFY_OK(b.converge());
                occupy(b, "hub", "10.0.9.0/24");
                b.putProperty("virtualNetworks/hub/subnets/theirs", "networkSecurityGroup",
                              QJsonObject{{"id", b.idOf("networkSecurityGroups/shared")}});
                b.design = {};
            },
            {"in-use subnet/hub/theirs"});
    }

    void destroysNothingThatOthersDependOn()
    {
        QFETCH(Edit, edit);
        QFETCH(QStringList, problems);
        TestBed bed;
        makeHubExisting(bed);
        VERIFY_OK(bed.converge());
        edit(bed);
        QCOMPARE(problemsIn(bed.planDestroy()), problems);
        QCOMPARE(bool(bed.apply()), problems.isEmpty());
        QCOMPARE(bed.writes().isEmpty(), !problems.isEmpty());
    }

    void removesAClusterOrARoleAfterItsSuccessor_data()
    {
        using ClusterEdit = std::function<void(AksBed &)>;
        QTest::addColumn<ClusterEdit>("edit");
        const auto row = [](const char *name, const ClusterEdit &edit) { QTest::newRow(name) << edit; };
        row("cluster renamed", [](AksBed &b) { b.design.set(b.cluster, keys::name, "next"); });
        row("identity renamed", [](AksBed &b) { b.design.set(b.identity, keys::name, "next"); });
        row("grant narrowed", [](AksBed &b) {
            b.design.set(b.grant, keys::vnet, {});
            b.design.set(b.grant, keys::subnet, b.nodes);
        });
    }

    void removesAClusterOrARoleAfterItsSuccessor()
    {
        QFETCH(std::function<void(AksBed &)>, edit);
        AksBed bed;
        VERIFY_OK(bed.converge());
        edit(bed);
        VERIFY_OK(bed.converge());
        bool isDeleting = false;
        bool hasWrittenSince = false;
        for (const Progress &news : std::as_const(bed.progress)) {
            isDeleting |= news.verb == Step::Verb::Delete;
            hasWrittenSince |= isDeleting && news.verb != Step::Verb::Delete;
        }
        QVERIFY(isDeleting);
        QVERIFY(!hasWrittenSince);
    }

    void seesDriftInASwitchLeftAtItsDefault()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.putProperty("virtualNetworks/spoke/virtualNetworkPeerings/to-hub", "allowVirtualNetworkAccess",
                        false);
        bed.putProperty("routeTables/egress", "disableBgpRoutePropagation", true);
        bed.putProperty("virtualNetworks/spoke/subnets/nodes", "defaultOutboundAccess", false);
        QCOMPARE(outline(bed.plan()),
                 QStringList({"update peering/spoke/to-hub", "update routeTable/egress"}));
        VERIFY_OK(bed.converge());

        bed.target.deployment = "heir";
        bed.target.adoptions = {"all"};
        VERIFY_OK(bed.converge());
        bed.putProperty("routeTables/egress", "disableBgpRoutePropagation", true);
        QCOMPARE(outline(bed.plan()), QStringList());
    }

    void tellsWhatAClusterWouldPassOnToItsNetwork()
    {
        TestBed bed;
        const ResourceId cluster =
            bed.design.add(kinds::kubeadmCluster(), bed.group,
                           {{keys::name, "edge"}, {keys::tags, Value::map({{"a", "b"}})}});
        QCOMPARE(bed.plan()->notes.filter("additionalTags").size(), 1);
        QCOMPARE(problemsIn(bed.plan()), QStringList());

        yaml::Node kept = yaml::Node::string("losangeles");
        for (const QString &key : QStringList{"name", "extendedLocation", "spec", "AzureCluster"})
            kept = yaml::Node::map({{key, kept}});
        Resource resource = bed.design[cluster];
        resource.kept = kept;
        bed.design.replace(resource);
        QCOMPARE(bed.plan()->problems.value(0).code, "unsupported");
        VERIFY_REFUSED(bed.apply(), "extendedLocation");
    }

    void cautionsThatAnAdoptedChildKeepsItsCreator()
    {
        TestBed bed;
        makeHubExisting(bed);
        bed.put("virtualNetworks/hub/subnets/AzureBastionSubnet",
                json("{'properties': {'addressPrefix': '10.0.0.0/26'}}"));
        bed.target.adoptions = {"all"};
        VERIFY_CONTAINS(toText(*bed.plan()), "whoever created it can still delete it");
    }

    void saysHowToRestoreALostTag()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.putTag("routeTables/egress", "netloom-deployment", QJsonValue::Undefined);
        bed.target.comparesForeign = true;
        const QString text = toText(*bed.plan());
        QCOMPARE(text.count("netloom-deployment=" + bed.record().id), 2);
        QVERIFY(!text.contains("did not create") && !text.contains("No changes"));
        bed.putTag("routeTables/egress", "netloom-deployment", bed.record().id);
        QCOMPARE(problemsIn(bed.plan()), QStringList());
    }

private:
    static void makeHubExisting(TestBed &bed)
    {
        for (const ResourceId id : {bed.group, bed.hub})
            bed.design.set(id, keys::existing, "true");
        bed.put({}, {{"location", "westeurope"}});
        bed.put("virtualNetworks/hub",
                json("{'location': 'westeurope',"
                     "'properties': {'addressSpace': {'addressPrefixes': ['10.0.0.0/16']}}}"));
    }

    /// Someone else adds a subnet, and runs a machine in it.
    static void occupy(TestBed &bed, const QString &vnet, const QString &range)
    {
        const QString subnet = "virtualNetworks/" + vnet + "/subnets/theirs";
        bed.put(subnet, {{"properties", QJsonObject{{"addressPrefix", range}}}});
        const QJsonObject properties{{"subnet", QJsonObject{{"id", bed.idOf(subnet)}}}};
        bed.put("networkInterfaces/node-0", {{"location", "westeurope"}, {"properties", properties}});
    }
};

NETLOOM_TEST(SafeguardsTest)

} // namespace netloom::deploy

#include "safeguards_test.moc"
