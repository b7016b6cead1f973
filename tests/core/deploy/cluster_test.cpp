#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/aks_bed.h"

#include <QJsonDocument>

namespace netloom::deploy {

using testing::AksBed;
using testing::json;
using testing::outline;
using testing::problemsIn;

class ClusterTest : public QObject
{
    Q_OBJECT

    using Edit = std::function<void(AksBed &)>;

private slots:
    void createsIdentityGrantsClusterAndPoolsInTurn()
    {
        AksBed bed;
        VERIFY_CONTAINS(toText(*bed.plan()), "role: Network Contributor");
        VERIFY_OK(bed.converge());
        const QString grant = bed.grantIds().value(0);
        const QStringList writes = bed.writes();
        const QStringList order{"PUT control", "PUT " + grant.section('/', -1), "PUT aks", "PUT work"};
        QStringList seen = writes;
        seen.removeIf([&](const QString &write) { return !order.contains(write); });
        QCOMPARE(seen, order);
        QVERIFY(!writes.contains("PUT system"));
        QVERIFY(writes.indexOf("PUT to-hub") < writes.indexOf("PUT aks"));
        QCOMPARE(bed.azure.collisions(), 0);

        QCOMPARE(bed.live(grant)["properties"]["principalId"],
                 bed.live(AksBed::identityId)["properties"]["principalId"]);
        QCOMPARE(bed.pool("system")["mode"], "System");
        QCOMPARE(bed.pool("work")["count"], 5);
        QCOMPARE(bed.plan()->outsideChanges.size(), 0);
    }

    void namesAGrantTheSameEveryTime()
    {
        AksBed bed;
        VERIFY_OK(bed.converge());
        QCOMPARE(
            bed.grantIds(),
            QStringList{
                bed.idOf("virtualNetworks/spoke")
                + "/providers/Microsoft.Authorization/roleAssignments/78bb7e24-cbe3-589b-bc2c-95afe000e5db"});
        bed.design.set(bed.grant, keys::name, "renamed");
        bed.design.set(
            bed.grant, keys::role,
            "/providers/Microsoft.Authorization/roleDefinitions/4D97B98B-1d4f-4787-a291-c67834d212e7");
        QCOMPARE(outline(bed.plan()), QStringList());
        bed.design.set(bed.grant, keys::role, "Net Contributor");
        VERIFY_REFUSED(bed.plan(), "Give the id of its definition");
    }

    void waitsForANewIdentityToReplicate()
    {
        AksBed bed;
        int refusals = 3;
        bed.azure.setInterceptor([&](const rehearsal::Request &request) -> std::optional<rehearsal::Reply> {
            if (request.method == "PUT" && request.url.path().contains("/roleAssignments/") && refusals-- > 0)
                return rehearsal::Reply::json(400, json("{'error': {'code': 'PrincipalNotFound'}}"));
            return std::nullopt;
        });
        VERIFY_OK(bed.converge());
        QCOMPARE(refusals, -1);
    }

    void makesDoWithAGrantThatSomeoneElseGave()
    {
        AksBed bed;
        VERIFY_OK(bed.converge());
        const QString ours = bed.grantIds().first();
        const QString theirs = ours.section('/', 0, -2) + "/11111111-1111-4111-8111-111111111111";
        const QJsonObject body = bed.live(ours).toObject();
        bed.remove(ours);
        bed.put(theirs, body);
        QCOMPARE(outline(bed.plan()), QStringList());
        QCOMPARE(bed.plan()->notes.filter("that role already").size(), 1);
    }

    void carriesOut_data()
    {
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QStringList>("changes");
        const auto row = [](const char *name, const Edit &edit, const QStringList &changes) {
            QTest::newRow(name) << edit << changes;
        };
        row("the patch that runs", [](AksBed &b) { b.design.set(b.cluster, keys::version, "v1.33.5"); }, {});
        row("an upgrade", [](AksBed &b) { b.design.set(b.cluster, keys::version, "1.34"); },
            {"update cluster/aks", "update pool/aks/system", "update pool/aks/work"});
        row("the autoscaler's count", [](AksBed &b) { b.design.set(b.work, keys::count, "7"); }, {});
        row("a fixed count", [](AksBed &b) { b.design.set(b.system, keys::count, "2"); },
            {"update pool/aks/system"});
        row("autoscaling off",
            [](AksBed &b) {
                for (const QString &key : {keys::autoscale, keys::minCount, keys::maxCount})
                    b.design.set(b.work, key, {});
            },
            {"update pool/aks/work"});
        row("a size in lower case", [](AksBed &b) { b.design.set(b.work, keys::vmSize, "standard_d4ds_v5"); },
            {});
        row("another size", [](AksBed &b) { b.design.set(b.work, keys::vmSize, "Standard_D8ds_v5"); },
            {"replace pool/aks/work"});
        row("the system pool renamed", [](AksBed &b) { b.design.set(b.system, keys::name, "core"); },
            {"create pool/aks/core", "delete pool/aks/system"});
        row("another service range",
            [](AksBed &b) {
                b.design.set(b.cluster, keys::serviceRange, "172.17.0.0/16");
                b.design.set(b.cluster, keys::dnsServiceIp, "172.17.0.10");
            },
            {"replace cluster/aks", "replace pool/aks/system", "replace pool/aks/work"});
        row("VNet Integration",
            [](AksBed &b) {
                b.design.set(b.cluster, keys::vnetIntegration, "true");
                b.design.set(b.cluster, keys::apiServerSubnet, b.pods);
            },
            {"update cluster/aks"});
        row("another role", [](AksBed &b) { b.design.set(b.grant, keys::role, "Contributor"); },
            {"create grant/control/network", "delete grant/spoke/Network Contributor"});
        row("another identity", [](AksBed &b) { b.design.set(b.identity, keys::name, "other"); },
            {"create grant/other/network", "create identity/other", "delete grant/spoke/Network Contributor",
             "delete identity/control", "update cluster/aks"});
        row("left to clusterctl", [](AksBed &b) { b.design.set(b.cluster, keys::provisioning, {}); },
            {"update cluster/aks", "update grant/control/network", "update identity/control",
             "update pool/aks/system", "update pool/aks/work"});
    }

    void carriesOut()
    {
        QFETCH(Edit, edit);
        AksBed bed;
        VERIFY_OK(bed.converge());
        edit(bed);
        QTEST(outline(bed.plan()), "changes");
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.azure.collisions(), 0);
        QVERIFY(bed.live(AksBed::clusterId).isObject());
    }

    void refusesWhatWouldBreakARunningCluster()
    {
        AksBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.system, keys::vmSize, "Standard_D8ds_v5");
        bed.design.set(bed.identity, keys::location, "northeurope");
        QCOMPARE(problemsIn(bed.plan()),
                 QStringList({"irreplaceable pool/aks/system", "irreplaceable identity/control"}));
    }

    void leavesWhatAksAndItsUsersChanged()
    {
        AksBed bed;
        VERIFY_OK(bed.converge());
        bed.putProperty(AksBed::clusterId + "/agentPools/work", "count", 8);
        bed.putProperty(AksBed::clusterId, "kubernetesVersion", "1.34.1");
        bed.putProperty(AksBed::clusterId, "oidcIssuerProfile", json("{'enabled': true}"));
        const Result<Plan> plan = bed.plan();
        QCOMPARE(outline(plan), QStringList());
        VERIFY_CONTAINS(toText(*plan), "version: 1.34.1 in Azure, 1.33 in the design");

        bed.design.set(bed.work, keys::maxCount, "12");
        bed.design.set(bed.cluster, keys::authorizedRanges, "203.0.113.0/24");
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.pool("work")["count"], 8);
        QCOMPARE(bed.live(AksBed::clusterId)["properties"]["kubernetesVersion"], "1.34.1");
        QCOMPARE(bed.live(AksBed::clusterId)["properties"]["oidcIssuerProfile"]["enabled"], true);
    }

    void offersVnetIntegrationThatSomeoneEnabled_data()
    {
        QTest::addColumn<QString>("provisioning");
        QTest::newRow("direct") << "direct";
        QTest::newRow("clusterctl") << "clusterctl";
    }

    void offersVnetIntegrationThatSomeoneEnabled()
    {
        QFETCH(QString, provisioning);
        AksBed bed;
        bed.design.set(bed.cluster, keys::vnetIntegration, "false");
        VERIFY_OK(bed.converge());
        bed.design.set(bed.cluster, keys::provisioning, provisioning);
        VERIFY_OK(bed.converge());
        bed.putProperty(AksBed::clusterId, "apiServerAccessProfile",
                        QJsonObject{{"enableVnetIntegration", true},
                                    {"subnetId", bed.idOf("virtualNetworks/spoke/subnets/pods")}});

        const Result<Plan> plan = bed.plan();
        QCOMPARE(outline(plan), QStringList());
        QCOMPARE(plan->outsideChanges.size(), 1);
        QCOMPARE(plan->outsideChanges.first().resource, bed.cluster);
        QCOMPARE(QJsonDocument::fromJson(toJson(*plan))["outsideChanges"][0]["fields"],
                 QJsonArray({json("{'key': 'vnetIntegration', 'from': true, 'to': false}"),
                             json("{'key': 'apiServerSubnet', 'from': 'pods', 'to': null}")}));

        bed.design.set(bed.cluster, keys::tags, Value::map({{"stage", "prod"}}));
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.live(AksBed::clusterId)["properties"]["apiServerAccessProfile"]["enableVnetIntegration"],
                 true);

        bed.design.set(bed.cluster, keys::tags, {});
        VERIFY_OK(bed.converge());
        bed.design.set(bed.cluster, keys::vnetIntegration, "true");
        bed.design.set(bed.cluster, keys::apiServerSubnet, bed.pods);
        QCOMPARE(outline(bed.plan()), QStringList());
        QCOMPARE(bed.plan()->outsideChanges.size(), 0);
    }

    void destroysTheClusterBeforeWhatItNeeds()
    {
        AksBed bed;
        bed.design.set(bed.cluster, keys::vnetIntegration, "true");
        bed.design.set(bed.cluster, keys::apiServerSubnet, bed.pods);
        VERIFY_OK(bed.converge());
        const QString grant = "DELETE " + bed.grantIds().first().section('/', -1);

        QJsonObject theirs = bed.live(AksBed::clusterId + "/agentPools/work").toObject();
        bed.put(AksBed::clusterId + "/agentPools/theirs", {{"properties", theirs["properties"]}});
        VERIFY_REFUSED(bed.destroy(), "subnet/spoke/nodes holds the interfaces of");
        bed.remove(AksBed::clusterId + "/agentPools/theirs");

        bed.design = {};
        VERIFY_OK(bed.destroy());
        const QStringList writes = bed.writes();
        QVERIFY(!writes.contains("DELETE work"));
        QVERIFY(writes.indexOf("DELETE aks") < writes.indexOf(grant));
        QVERIFY(writes.indexOf(grant) < writes.indexOf("DELETE control"));
        QVERIFY(bed.live({}).isUndefined());
        QVERIFY(bed.record().entries.isEmpty());
    }

    void keepsTheFirstPoolOfAClusterWhoseApplyWasCutShort()
    {
        AksBed bed;
        VERIFY_OK(bed.plan());
        const auto connection =
            connect(&bed.azure, &rehearsal::Server::served, [&](const rehearsal::Request &request) {
                if (request.method == "PUT" && request.url.fileName() == "aks")
                    bed.deployment.cancel();
            });
        VERIFY_REFUSED(bed.apply(), "cancelled");
        disconnect(connection);
        VERIFY_OK(bed.converge());
        QVERIFY(!bed.record().find(AksBed::clusterId + "/agentPools/system")->isAdopted);
    }
};

NETLOOM_TEST(ClusterTest)

} // namespace netloom::deploy

#include "cluster_test.moc"
