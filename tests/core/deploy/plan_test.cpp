#include "core/deploy/plan_format.h"
#include "tests/core/arm/support/scripted_server.h"
#include "tests/core/deploy/test_bed.h"

#include <QJsonDocument>

namespace netloom::deploy {

using testing::json;
using testing::outline;
using testing::problemsIn;
using testing::TestBed;

class PlanTest : public QObject
{
    Q_OBJECT

    using Edit = std::function<void(TestBed &)>;

private slots:
    void namesTheSubscriptionAndWhatIsBilled()
    {
        TestBed bed;
        bed.azure.setInterceptor([](const rehearsal::Request &request) -> std::optional<rehearsal::Reply> {
            if (request.url.path() == "/subscriptions/s1")
                return rehearsal::Reply::json(200, {{"displayName", "Shop production"}});
            return std::nullopt;
        });
        const Result<Plan> plan = bed.plan();
        VERIFY_CONTAINS(toText(*plan), "Shop production");
        VERIFY_CONTAINS(toText(*plan), "! billed: A bastion is billed by the hour");
        QCOMPARE(cautionsIn(*plan), QStringList({"billed bastion/bastion", "billed natGateway/nat",
                                                 "billed publicIp/bastion-ip", "billed publicIp/nat-ip"}));
        QCOMPARE(QJsonDocument::fromJson(toJson(*plan))["subscriptionName"], "Shop production");
    }

    void cautions_data()
    {
        addColumns();
        row("tags", [](TestBed &b) { b.design.set(b.nat, keys::tags, Value::map({{"a", "b"}})); }, {});
        row("description", [](TestBed &b) { b.design.set(b.ssh, keys::description, "No SSH"); }, {});
        row("table attached", [](TestBed &b) { b.design.set(b.pods, keys::routeTable, b.table); },
            {"disruptive subnet/spoke/pods"});
        row("route in use", [](TestBed &b) { b.design.set(b.route, keys::via, "10.0.1.5"); },
            {"disruptive route/egress/default"});
        row("address replaced", [](TestBed &b) { b.design.set(b.natIp, keys::zones, "2"); },
            {"billed publicIp/nat-ip", "disruptive natGateway/nat", "disruptive publicIp/nat-ip",
             "one-way publicIp/nat-ip"});
        row("higher SKU", [](TestBed &b) { b.design.set(b.bastion, keys::sku, "Standard"); },
            {"billed bastion/bastion", "disruptive bastion/bastion", "one-way bastion/bastion"});
    }

    void cautions()
    {
        QFETCH(Edit, edit);
        TestBed bed;
        VERIFY_OK(bed.converge());
        edit(bed);
        const Result<Plan> plan = bed.plan();
        QVERIFY(!plan->isEmpty());
        QTEST(cautionsIn(*plan), "expected");
    }

    void replacesABastionToLowerItsSku()
    {
        TestBed bed;
        bed.design.set(bed.bastion, keys::sku, "Standard");
        VERIFY_OK(bed.converge());
        bed.design.set(bed.bastion, keys::sku, "Premium");
        QCOMPARE(outline(bed.plan()), QStringList{"update bastion/bastion"});
        bed.design.set(bed.bastion, keys::sku, {});
        VERIFY_CONTAINS(toText(*bed.plan()), "sku: Standard -> Basic (forces replacement)");
        VERIFY_OK(bed.converge());
        QCOMPARE(bed.writes(), QStringList({"DELETE bastion", "PUT bastion"}));
    }

    void checksAgainstAnExistingHub_data()
    {
        addColumns();
        const auto hub = [](const QString &range) { return [=](TestBed &b) { putVnet(b, "hub", range); }; };
        const auto hubWithPeer = [](const QString &range) {
            return [=](TestBed &b) {
                putVnet(b, "hub", "10.0.0.0/16");
                putPeer(b, "hub", range);
            };
        };
        const QStringList bothHalves{"overlap peering/hub/to-spoke", "overlap peering/spoke/to-hub"};
        row("as drawn", hub("10.0.0.0/16"), {});
        row("missing", [](TestBed &) {}, {"missing vnet/hub"});
        row("smaller", hub("10.0.0.0/20"), {"differs?vnet/hub"});
        row("elsewhere", hub("10.9.0.0/16"), {"outside subnet/hub/AzureBastionSubnet", "differs?vnet/hub"});
        row("over the spoke", hub("10.0.0.0/15"), bothHalves + QStringList{"differs?vnet/hub"});
        row("another spoke beside ours", hubWithPeer("10.2.0.0/16"), {});
        row("another spoke on our range", hubWithPeer("10.1.128.0/17"), bothHalves);
        row("a subnet on our range",
            [](TestBed &b) {
                putVnet(b, "hub", "10.0.0.0/16");
                b.put("virtualNetworks/hub/subnets/theirs",
                      json("{'properties': {'addressPrefix': '10.0.0.0/24'}}"));
            },
            {"overlap subnet/hub/AzureBastionSubnet"});
    }

    void checksAgainstAnExistingHub()
    {
        QFETCH(Edit, edit);
        TestBed bed;
        bed.design.set(bed.group, keys::existing, "true");
        bed.design.set(bed.hub, keys::existing, "true");
        bed.put({}, {{"location", "westeurope"}});
        edit(bed);
        verifyProblems(bed);
    }

    void checksAgainstWhatOthersAdded_data()
    {
        addColumns();
        const auto renumber = [](TestBed &b) {
            b.design.set(b.spoke, keys::addresses, "10.2.0.0/16");
            b.design.set(b.nodes, keys::addresses, "10.2.0.0/24");
            b.design.set(b.pods, keys::addresses, "10.2.1.0/24");
        };
        const auto putSubnet = [](TestBed &b) {
            b.put("virtualNetworks/spoke/subnets/theirs",
                  json("{'properties': {'addressPrefix': '10.1.9.0/24'}}"));
        };
        row("growing into a subnet",
            [=](TestBed &b) {
                putSubnet(b);
                b.design.set(b.pods, keys::addresses, "10.1.8.0/22");
            },
            {"overlap subnet/spoke/pods"});
        row("leaving a subnet behind",
            [=](TestBed &b) {
                putSubnet(b);
                renumber(b);
            },
            {"outside vnet/spoke"});
        row("moving onto a peer",
            [=](TestBed &b) {
                putPeer(b, "spoke", "10.2.0.0/16");
                renumber(b);
            },
            {"overlap vnet/spoke"});
        row("taking the priority of a rule of Kubernetes",
            [](TestBed &b) {
                QJsonObject properties =
                    b.live("networkSecurityGroups/web/securityRules/ssh")["properties"].toObject();
                properties.insert("priority", 500);
                b.put("networkSecurityGroups/web/securityRules/k8s-azure-lb", {{"properties", properties}});
                b.design.set(b.ssh, keys::priority, "500");
            },
            {"conflict securityRule/web/ssh"});
    }

    void checksAgainstWhatOthersAdded()
    {
        QFETCH(Edit, edit);
        TestBed bed;
        VERIFY_OK(bed.converge());
        edit(bed);
        verifyProblems(bed);
    }

    void checksLocks_data()
    {
        addColumns();
        const auto lock = [](const QString &path, const QString &level, const Edit &edit) {
            return [=](TestBed &b) {
                b.put(b.idOf(path) + "/providers/Microsoft.Authorization/locks/keep",
                      {{"properties", QJsonObject{{"level", level}}}});
                edit(b);
            };
        };
        const Edit update = [](TestBed &b) { b.design.set(b.route, keys::via, "10.0.1.5"); };
        const Edit remove = [](TestBed &b) { b.design.remove(b.route); };
        const QStringList locked{"locked route/egress/default"};
        row("read-only group", lock({}, "ReadOnly", update), locked);
        row("read-only neighbour", lock("natGateways/nat", "ReadOnly", update), {});
        row("update under a delete lock", lock("routeTables/egress", "CanNotDelete", update), {});
        row("delete under a delete lock", lock("routeTables/egress", "CanNotDelete", remove), locked);
        row("subscription", lock("/subscriptions/s1", "CanNotDelete", remove), locked);
        row("rights to the group alone",
            lock({}, "ReadOnly",
                 [=](TestBed &b) {
                     update(b);
                     b.azure.setInterceptor(
                         [](const rehearsal::Request &request) -> std::optional<rehearsal::Reply> {
                             if (request.url.path().startsWith("/subscriptions/s1/providers/"))
                                 return rehearsal::Reply{403};
                             return std::nullopt;
                         });
                 }),
            locked);
    }

    void checksLocks() { checksAgainstWhatOthersAdded(); }

    void checksThatProvidersAreRegistered()
    {
        TestBed bed;
        const QString provider = "/subscriptions/s1/providers/Microsoft.Network";
        bed.azure.answer({"POST", bed.target.cloud.urlOf(provider + "/unregister", "2021-04-01")});
        bed.clock.advance(std::chrono::minutes(15));
        QCOMPARE(problemsIn(bed.plan()), QStringList{"unregistered routeTable/egress"});
        VERIFY_REFUSED(bed.apply(), "az provider register --namespace Microsoft.Network");
        QCOMPARE(bed.writes(), QStringList());
    }

    void plansAgainIfAzureHasChanged()
    {
        TestBed bed;
        VERIFY_OK(bed.converge());
        bed.design.set(bed.route, keys::via, "10.0.1.5");
        VERIFY_OK(bed.plan());
        bed.remove("networkSecurityGroups/web/securityRules/ssh");
        VERIFY_REFUSED(bed.apply(), "Outdated: create securityRule/web/ssh, update route/egress/default");
        QCOMPARE(bed.writes(), QStringList());

        // What does not bear on the plan is no reason to stop.
        bed.putTag("routeTables/egress", "cost-centre", "42");
        VERIFY_OK(bed.apply());
        QCOMPARE(bed.writes().size(), 2);
    }

    void writesNothingIfANameWasTakenMeanwhile()
    {
        TestBed bed;
        VERIFY_OK(bed.plan());
        bed.put({}, {{"location", "westeurope"}});
        VERIFY_REFUSED(bed.apply(), "Azure has changed since the plan was made");
        QCOMPARE(bed.writes(), QStringList());
    }

private:
    static void addColumns()
    {
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QStringList>("expected");
    }

    static void row(const char *name, const Edit &edit, const QStringList &expected)
    {
        QTest::newRow(name) << edit << expected;
    }

    /// A plan with errors is shown and not applied. One without them converges.
    static void verifyProblems(TestBed &bed)
    {
        const Result<Plan> plan = bed.plan();
        QTEST(problemsIn(plan), "expected");
        QVERIFY(!plan->isEmpty());
        if (!plan->hasErrors()) {
            VERIFY_OK(bed.converge());
            return;
        }
        VERIFY_REFUSED(bed.apply(), plan->problems.first().message);
        QCOMPARE(bed.writes(), QStringList());
    }

    static void putVnet(TestBed &bed, const QString &name, const QString &range)
    {
        const QJsonObject space{{"addressPrefixes", QJsonArray{range}}};
        bed.put("virtualNetworks/" + name,
                {{"location", "westeurope"}, {"properties", QJsonObject{{"addressSpace", space}}}});
    }

    static void putPeer(TestBed &bed, const QString &vnet, const QString &range)
    {
        putVnet(bed, "other", range);
        const QJsonObject remote{{"id", bed.idOf("virtualNetworks/other")}};
        bed.put("virtualNetworks/" + vnet + "/virtualNetworkPeerings/to-other",
                {{"properties", QJsonObject{{"remoteVirtualNetwork", remote}}}});
    }

    static QStringList cautionsIn(const Plan &plan)
    {
        QStringList lines;
        for (const auto &change : QJsonDocument::fromJson(toJson(plan))["changes"].toArray()) {
            const QJsonObject entry = change.toObject();
            for (const auto &caution : entry["cautions"].toArray())
                lines << caution.toObject().value("type").toString() + ' ' + entry["resource"].toString();
        }
        lines.sort();
        return lines;
    }
};

NETLOOM_TEST(PlanTest)

} // namespace netloom::deploy

#include "plan_test.moc"
