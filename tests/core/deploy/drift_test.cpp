#include "core/discover/drift.h"
#include "tests/core/deploy/test_bed.h"

#include <QJsonArray>

namespace netloom::discover {
namespace {

const QString driftingSubnet = "virtualNetworks/spoke/subnets/nodes";

Drift driftIn(testing::TestBed &bed, ResourceId only = {})
{
    return driftOf(resolve(bed.design, bed.variables), *bed.plan(), only);
}

} // namespace

class DriftTest : public QObject
{
    Q_OBJECT

private slots:
    void leavesNothingToPlan()
    {
        testing::TestBed bed;
        const ResourceId other = bed.design.add(kinds::routeTable(), bed.group, {{keys::name, "other"}});
        VERIFY_OK(bed.converge());
        bed.putProperty(driftingSubnet, "routeTable",
                        QJsonObject{{"id", testing::Shop::idOf("routeTables/other")}});
        bed.putProperty(driftingSubnet, "natGateway", QJsonValue::Undefined);
        bed.putProperty(driftingSubnet, "serviceEndpoints",
                        QJsonArray{QJsonObject{{"service", "Microsoft.Sql"}}});
        bed.putProperty("natGateways/nat", "idleTimeoutInMinutes", 4);
        bed.putProperty("networkSecurityGroups/web/securityRules/ssh", "access", "Allow");
        bed.putProperty("networkSecurityGroups/web/securityRules/https", "destinationPortRanges",
                        QJsonArray{"443", "80"});
        bed.putProperty("virtualNetworks/spoke", "dhcpOptions",
                        QJsonObject{{"dnsServers", QJsonArray{"10.0.1.4", "10.0.1.5"}}});
        bed.putTag("", "team", "$$ops");
        bed.putTag("", "policy", "added");

        const Drift one = driftIn(bed, bed.nat);
        QCOMPARE(toLines(one), QStringList{"natGateway/nat idleTimeout: 10 -> 4"});
        const Drift all = driftIn(bed);
        QCOMPARE(all.notes, QStringList());
        bed.design = all.edit(bed.design);
        QCOMPARE(bed.design[bed.nodes].value(keys::routeTable), Value(other));
        QCOMPARE(bed.design[bed.nodes].value(keys::serviceEndpoints), Value());
        QCOMPARE(bed.design[bed.nat].value(keys::idleTimeout), Value());
        QCOMPARE(bed.design[bed.group].value(keys::tags).entries().keys(), QStringList{"team"});
        QCOMPARE(testing::outline(bed.plan()), QStringList());
    }

    void neverOverwritesAPlaceholder()
    {
        testing::TestBed bed;
        bed.design.set(bed.nat, keys::idleTimeout, "${IDLE:=10}");
        bed.design.set(bed.group, keys::tags, Value::map({{"team", "web"}, {"stage", "${STAGE:=dev}"}}));
        bed.design.set(bed.hub, keys::addresses, Value::textList({"${HUB:=10.0.0.0/16}"}));
        VERIFY_OK(bed.converge());
        bed.putProperty("natGateways/nat", "idleTimeoutInMinutes", 20);
        bed.putTag("", "team", "ops");
        bed.putProperty("virtualNetworks/hub", "addressSpace",
                        QJsonObject{{"addressPrefixes", QJsonArray{"10.0.0.0/16", "10.9.0.0/16"}}});

        const Drift drift = driftIn(bed);
        QCOMPARE(drift.notes.size(), 1);
        VERIFY_CONTAINS(drift.notes.first(), "idleTimeout");
        const Design taken = drift.edit(bed.design);
        QCOMPARE(taken[bed.nat], bed.design[bed.nat]);
        QCOMPARE(taken[bed.group].value(keys::tags),
                 Value::map({{"team", "ops"}, {"stage", "${STAGE:=dev}"}}));
        QCOMPARE(taken[bed.hub].value(keys::addresses),
                 Value::textList({"${HUB:=10.0.0.0/16}", "10.9.0.0/16"}));
    }

    void takesUpOutsideChanges()
    {
        const testing::Shop shop;
        deploy::Plan plan;
        plan.record.key.subscription = "s1";
        const QString subnet = testing::Shop::idOf("virtualNetworks/spoke/subnets/api");
        const auto taken = [&](const QString &reference) {
            plan.outsideChanges = {
                {.action = deploy::Action::Update,
                 .resource = shop.cluster,
                 .fields = {{keys::vnetIntegration, true, false}, {keys::apiServerSubnet, reference}}}};
            return driftOf(resolve(shop.design), plan).edit(shop.design)[shop.cluster];
        };
        QCOMPARE(taken("pods").value(keys::vnetIntegration).toBool(), true);
        QCOMPARE(taken("pods").value(keys::apiServerSubnet), Value(shop.pods));
        QCOMPARE(taken(subnet).value(keys::apiServerSubnet), Value(subnet));
        QCOMPARE(taken("unknown").value(keys::apiServerSubnet), Value());
    }
};

NETLOOM_TEST(DriftTest)

} // namespace netloom::discover

#include "drift_test.moc"
