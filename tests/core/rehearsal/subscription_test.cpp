#include "core/base/files.h"
#include "tests/core/rehearsal/estate.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace netloom::rehearsal {
namespace {

QByteArray rule(const QByteArray &name, const QByteArray &access)
{
    return "PUT ~networkSecurityGroups/n/securityRules/" + name
           + " 'priority': 100, 'direction': 'Inbound', 'access': '" + access
           + "', 'protocol': '*', 'sourceAddressPrefix': '*', 'sourcePortRange': '*', "
             "'destinationAddressPrefix': '*', 'destinationPortRange': '443'";
}

QByteArray peer(const QByteArray &from, const QByteArray &to)
{
    return "PUT ~virtualNetworks/" + from + "/virtualNetworkPeerings/" + to
           + " 'remoteVirtualNetwork': {'id': '~virtualNetworks/" + to + "'}";
}

const QByteArray withTable = "'routeTable': {'id': '~routeTables/t'}";
const QByteArray withGroup = "'networkSecurityGroup': {'id': '~networkSecurityGroups/n'}";
const QByteArray route = "PUT ~routeTables/t/routes/r 'addressPrefix': '0.0.0.0/0', 'nextHopType': 'None'";

} // namespace

class SubscriptionTest : public QObject
{
    Q_OBJECT

private slots:
    void refuses_data()
    {
        QTest::addColumn<QByteArrayList>("calls");
        const auto row = [](const char *code, const QByteArrayList &calls) { QTest::newRow(code) << calls; };
        const QByteArray nodes = subnet("s", "10.0.0.0/24");
        const QByteArray card = "PUT ~networkInterfaces/i 'subnet': {'id': '~virtualNetworks/a/subnets/s'}";
        const QByteArray gateway =
            "PUT ~natGateways/nat 'publicIpAddresses': [{'id': '~publicIPAddresses/ip'}]";
        row("ResourceGroupNotFound",
            {"PUT /subscriptions/s/resourceGroups/x/providers/Microsoft.Network/routeTables/t"});
        row("ResourceNotFound", {"PUT ~routeTables/x/routes/r"});
        row("InvalidResourceName", {"PUT ~routeTables/-t"});
        row("InvalidAddressPrefixFormat", {subnet("s", "10.0.0.0/33")});
        row("InvalidCIDRNotation", {subnet("s", "10.0.1.0/23")});
        row("AddressPrefixStringCannotBeNullOrEmpty", {subnet("s", "")});
        row("NetcfgSubnetRangeOutsideVnet", {nodes, vnet("a", "10.0.128.0/17")});
        row("NetcfgSubnetRangesOverlap", {nodes, subnet("o", "10.0.0.128/25")});
        row("InvalidResourceReference", {gateway});
        row("InUseSubnetCannotBeDeleted", {nodes, card, "DELETE ~virtualNetworks/a"});
        row("InUseSubnetCannotBeUpdated", {nodes, card, subnet("s", "10.0.1.0/24")});
        row("InUseRouteTableCannotBeDeleted",
            {subnet("s", "10.0.0.0/24", withTable), "DELETE ~routeTables/t"});
        row("InUseNetworkSecurityGroupCannotBeDeleted",
            {subnet("s", "10.0.0.0/24", withGroup), "DELETE ~networkSecurityGroups/n"});
        row("PublicIPAddressCannotBeDeleted",
            {"PUT ~publicIPAddresses/ip", gateway, "DELETE ~publicIPAddresses/ip"});
        row("PublicIPAddressInUse",
            {"PUT ~publicIPAddresses/ip", gateway, QByteArray(gateway).replace("/nat ", "/other ")});
        row("CannotDeleteNatGatewayAssociatedToSubnet",
            {"PUT ~natGateways/nat", subnet("s", "10.0.0.0/24", "'natGateway': {'id': '~natGateways/nat'}"),
             "DELETE ~natGateways/nat"});
        row("SecurityRuleConflict", {rule("one", "Allow"), rule("two", "Deny")});
        row("MissingNextHopIpAddress", {QByteArray(route).replace("None", "VirtualAppliance")});
        row("VnetAddressSpacesOverlap", {vnet("c", "10.0.0.0/8"), peer("a", "c")});
        row("VnetAddressSpaceOverlapsWithAlreadyPeeredVnet",
            {vnet("c", "10.1.0.0/24"), peer("a", "b"), peer("a", "c")});
        row("RemotePeeringIsDisconnected",
            {peer("a", "b"), peer("b", "a"), "DELETE ~virtualNetworks/a/virtualNetworkPeerings/b",
             peer("a", "b")});
        row("RouteTableCannotBeAttachedForAzureBastionSubnet",
            {subnet("AzureBastionSubnet", "10.0.0.0/26", withTable)});
        row("NetworkSecurityGroupNotCompliantForAzureBastionSubnet",
            {subnet("AzureBastionSubnet", "10.0.0.0/26", withGroup)});
        row("SubnetNameMustBeAzureBastionSubnet", {"PUT ~bastionHosts/b"});
    }

    void refuses()
    {
        QFETCH(QByteArrayList, calls);
        Estate estate;
        const QByteArray last = calls.takeLast();
        QCOMPARE(codeOf(estate.run(calls)), QString());
        const QJsonValue before = estate.properties("~virtualNetworks/a");
        QCOMPARE(codeOf(estate.run({last})), QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(estate.properties("~virtualNetworks/a"), before);
    }

    void acceptsABastionSubnetWhoseRulesLetItWork()
    {
        QCOMPARE(Estate()
                     .run({rule("https", "Allow"), subnet("AzureBastionSubnet", "10.0.0.0/26", withGroup)})
                     .status,
                 201);
    }

    void takesOneWriteAtATimeForEachParent()
    {
        Estate estate;
        QCOMPARE(call(estate.server, subnet("s", "10.0.0.0/24")).status, 201);
        QCOMPARE(codeOf(call(estate.server, subnet("o", "10.0.1.0/24"))), "AnotherOperationInProgress");
        QCOMPARE(codeOf(call(estate.server, peer("b", "a"))), "ReferencedResourceNotProvisioned");
        QCOMPARE(call(estate.server, route).status, 201);
        QCOMPARE(call(estate.server, "PUT ~routeTables/t").status, 429);
        QCOMPARE(estate.properties("~virtualNetworks/a/subnets/s")["provisioningState"], "Updating");
        estate.now += 3000;
        QCOMPARE(call(estate.server, subnet("o", "10.0.1.0/24")).status, 201);
    }

    void dropsWhatAPutLeavesOut()
    {
        Estate estate;
        estate.run({route, subnet("s", "10.0.0.0/24", withTable), subnet("s", "10.0.0.0/24"),
                    "PUT ~routeTables/t", vnet("a", "10.0.0.0/17")});
        QCOMPARE(estate.properties("~routeTables/t")["routes"], QJsonArray());
        const QJsonValue kept = estate.properties("~virtualNetworks/a")["subnets"][0];
        QCOMPARE(kept["name"], "s");
        QVERIFY(kept["properties"]["routeTable"].isUndefined());
    }

    void dropsAChildWithWhatLiesBelowIt()
    {
        Estate estate;
        const QByteArray link = "~virtualNetworks/a/subnets/s/serviceAssociationLinks/l";
        QCOMPARE(codeOf(estate.run({subnet("s", "10.0.0.0/24"), "PUT " + link})), QString());
        QCOMPARE(
            codeOf(estate.run(
                {"PUT ~virtualNetworks/a 'addressSpace': {'addressPrefixes': ['10.0.0.0/16']}, 'subnets': []"})),
            QString());
        QCOMPARE(call(estate.server, "GET " + link).status, 404);
    }

    void sharesOneEtagBetweenAVnetAndItsSubnets()
    {
        Estate estate;
        const Headers stale = {{"if-match", call(estate.server, "GET ~virtualNetworks/a").headers["etag"]}};
        estate.run({subnet("s", "10.0.0.0/24")});
        QCOMPARE(call(estate.server, vnet("a", "10.0.0.0/17"), stale).status, 412);
        const Headers fresh = {
            {"if-match", call(estate.server, "GET ~virtualNetworks/a/subnets/s").headers["etag"]}};
        QCOMPARE(call(estate.server, vnet("a", "10.0.0.0/17"), fresh).status, 200);
    }

    void followsTheStateOfAPeering()
    {
        Estate estate;
        const QByteArray path = "~virtualNetworks/a/virtualNetworkPeerings/b";
        estate.run({peer("a", "b"), peer("b", "a")});
        QCOMPARE(estate.properties(path)["peeringState"], "Connected");
        estate.run({vnet("b", "10.2.0.0/16")});
        QCOMPARE(estate.properties(path)["peeringSyncLevel"], "LocalNotInSync");
        estate.run({"DELETE ~virtualNetworks/b"});
        QCOMPARE(estate.properties(path)["peeringState"], "Disconnected");
    }

    void listsInPages()
    {
        Estate estate;
        const QJsonValue first = bodyOf(call(estate.server, "GET ~virtualNetworks"));
        const QJsonValue second = bodyOf(estate.server.answer({"GET", QUrl(first["nextLink"].toString())}));
        QCOMPARE(first["value"][0]["location"], "westeurope");
        QCOMPARE(second["value"][0]["name"], "b");
        QVERIFY(second["nextLink"].isUndefined());
    }

    void seedsOnlyWhatNoOneWrote()
    {
        Estate estate;
        const auto id = [](const QByteArray &path) { return QString::fromUtf8(spelledOut(path)); };
        VERIFY_OK(
            estate.server.seed({{id("~virtualNetworks/a"), {}}, {id("~virtualNetworks/hub/subnets/s"), {}}}));
        QCOMPARE(estate.properties("~virtualNetworks/a")["addressSpace"]["addressPrefixes"][0],
                 "10.0.0.0/16");
        QCOMPARE(estate.run({peer("a", "hub")}).status, 201);
    }

    void sharesItsFileWithoutLosingWrites()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("new/state");
        Server window(file, {.pace = Pace::Instant});
        Server terminal(file, {.pace = Pace::Instant});
        call(window, "PUT /subscriptions/s/resourceGroups/g");
        QCOMPARE(call(terminal, "PUT ~routeTables/one").status, 201);
        QCOMPARE(call(window, "PUT ~routeTables/two").status, 201);
        QCOMPARE(call(terminal, "PUT ~routeTables/three").status, 201);
        Server later(file);
        QCOMPARE(bodyOf(call(later, "GET ~routeTables"))["value"].toArray().size(), 3);

        VERIFY_OK(writeFile(file, "damaged"));
        VERIFY_CONTAINS(call(window, "PUT ~routeTables/four").body, "Delete it");
        QCOMPARE(testing::contentOf(file), "damaged");
    }
};

NETLOOM_TEST(SubscriptionTest)

} // namespace netloom::rehearsal

#include "subscription_test.moc"
