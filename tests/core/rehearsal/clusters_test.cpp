#include "tests/core/rehearsal/estate.h"
#include "tests/support/testing.h"

#include <QJsonArray>

namespace netloom::rehearsal {
namespace {

const QByteArray clusterPath = "^/providers/Microsoft.ContainerService/managedClusters/k";
const QByteArray identityPath = "^/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i";
const QByteArray inNodes = "'vnetSubnetID': '~virtualNetworks/a/subnets/nodes'";
const QByteArray services = "'networkProfile': {'serviceCidr': '10.9.0.0/16', 'dnsServiceIP': '10.9.0.10'}";
const QByteArray integration =
    ", 'apiServerAccessProfile': {'enableVnetIntegration': true, 'subnetId': '~virtualNetworks/a/subnets/api'}";
const QByteArray delegated =
    "'delegations': [{'name': 'd', 'properties': {'serviceName': 'Microsoft.ContainerService/managedClusters'}}]";
const QByteArray asIdentity =
    " | 'identity': {'type': 'UserAssigned', 'userAssignedIdentities': {'" + identityPath + "': {}}}";

QByteArray cluster(const QByteArray &more = {})
{
    return "PUT " + clusterPath
           + " 'dnsPrefix': 'k', 'agentPoolProfiles': [{'name': 'sys', 'mode': 'System', " + "'count': 2, "
           + inNodes + "}], " + services + more;
}

QByteArray withNetworking(const QByteArray &settings, const QByteArray &more = {})
{
    return cluster(more).replace("'serviceCidr'", settings + ", 'serviceCidr'");
}

QByteArray pool(const QByteArray &name, const QByteArray &more = "'count': 1")
{
    return "PUT " + clusterPath + "/agentPools/" + name + ' ' + more;
}

struct ClusterEstate : Estate
{
    ClusterEstate()
    {
        run({subnet("nodes", "10.0.0.0/24"), subnet("api", "10.0.1.0/28", delegated), "PUT " + identityPath});
    }

    qsizetype addressesIn(const QByteArray &name)
    {
        return properties("~virtualNetworks/a/subnets/" + name)["ipConfigurations"].toArray().size();
    }
};

} // namespace

class ClustersTest : public QObject
{
    Q_OBJECT

private slots:
    void refuses_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArrayList>("calls");
        const auto row = [](const char *name, const QString &code, const QByteArrayList &calls) {
            QTest::newRow(name) << code << calls;
        };
        const QByteArray routed = subnet("nodes", "10.0.0.0/24", "'routeTable': {'id': '~routeTables/t'}");
        row("pool through the cluster", "BadRequest", {cluster(), cluster().replace("'sys'", "'more'")});
        row("integration off", "BadRequest",
            {cluster(integration), cluster(", 'apiServerAccessProfile': {'enableVnetIntegration': false}")});
        row("no API server subnet", "InvalidParameter",
            {cluster(", 'apiServerAccessProfile': {'enableVnetIntegration': true}")});
        row("not delegated", "InvalidParameter", {subnet("api", "10.0.1.0/28"), cluster(integration)});
        row("too small", "InvalidParameter", {subnet("api", "10.0.1.0/29", delegated), cluster(integration)});
        row("no grant", "ResourceMissingPermissionError", {cluster(integration + asIdentity)});
        row("no grant on the table", "CustomRouteTableMissingPermission",
            {routed, withNetworking("'networkPlugin': 'kubenet'", asIdentity)});
        row("no table", "ExistingRouteTableNotAssociatedWithSubnet",
            {withNetworking("'outboundType': 'userDefinedRouting'")});
        row("no gateway", "SubnetNotAssociatedWithNATGateway",
            {withNetworking("'outboundType': 'userAssignedNATGateway'")});
        row("no identity", "InvalidParameter", {"DELETE " + identityPath, cluster(asIdentity)});
        row("delegated nodes", "SubnetIsDelegated", {cluster().replace("subnets/nodes", "subnets/api")});
        row("services", "ServiceCidrOverlapExistingSubnetsCidr", {cluster().replace("10.9.", "10.0.")});
        row("new services", "PropertyChangeNotAllowed", {cluster(), cluster().replace("10.9.", "10.8.")});
        row("new size", "PropertyChangeNotAllowed", {cluster(), pool("sys", "'vmSize': 'Standard_D8s_v5'")});
        row("no system pool", "MustDefineAtLeastOneSystemPool", {cluster().replace("System", "User")});
        row("last system pool", "OperationNotAllowed",
            {cluster(), "DELETE " + clusterPath + "/agentPools/sys"});
        row("node group name", "InvalidParameter", {cluster(", 'nodeResourceGroup': 'nodes/'")});
        row("pool name", "InvalidParameter", {cluster(), pool("with-hyphen")});
        row("nodes' subnet", "InUseSubnetCannotBeDeleted",
            {cluster(), "DELETE ~virtualNetworks/a/subnets/nodes"});
    }

    void refuses()
    {
        QFETCH(QString, code);
        QFETCH(QByteArrayList, calls);
        ClusterEstate estate;
        const QByteArray last = calls.takeLast();
        QCOMPARE(codeOf(estate.run(calls)), QString());
        QCOMPARE(codeOf(estate.run({last})), code);
    }

    void needsAGrantForItsApiServerAndNoneForItsNodes()
    {
        ClusterEstate estate;
        QCOMPARE(estate.run({cluster(asIdentity)}).status, 201);
        const QByteArray grant =
            "PUT ~virtualNetworks/a/providers/Microsoft.Authorization/roleAssignments/"
            "11111111-2222-3333-4444-555555555555 'roleDefinitionId': '4d97b98b-1d4f-4787-a291-c67834d212e7', "
            "'principalId': '"
            + estate.properties(identityPath)["principalId"].toString().toUtf8() + '\'';
        QCOMPARE(codeOf(estate.run({grant, cluster(integration + asIdentity), cluster(asIdentity)})),
                 QString());
        QCOMPARE(estate.properties(clusterPath)["apiServerAccessProfile"]["enableVnetIntegration"], true);
    }

    void keepsItsNodesInAGroupOfItsOwn()
    {
        ClusterEstate estate;
        estate.run({cluster(integration), pool("user")});
        const QString group = "/subscriptions/s/resourceGroups/MC_g_k_westeurope";
        VERIFY_CONTAINS(bodyOf(call(estate.server, "GET " + group.toUtf8()))["managedBy"].toString(),
                        "/resourcegroups/g/");
        QCOMPARE(estate.names(clusterPath + "/agentPools"), QStringList({"sys", "user"}));
        QCOMPARE(estate.addressesIn("nodes"), 3);
        QCOMPARE(estate.addressesIn("api"), 1);

        estate.run({"DELETE " + clusterPath + "/agentPools/user"});
        QCOMPARE(estate.addressesIn("nodes"), 2);
        QCOMPARE(estate.run({"DELETE ^"}).status, 202);
        QCOMPARE(estate.names("/subscriptions/s/resourceGroups"), QStringList());
    }

    void takesNoPoolWhileItIsBusy()
    {
        ClusterEstate estate;
        const QUrl status = QUrl::fromEncoded(call(estate.server, cluster()).headers["azure-asyncoperation"]);
        estate.now += 200'000;
        const Reply polled = estate.server.answer({"GET", status});
        QCOMPARE(bodyOf(polled)["status"], "CreatingAgentPools: 0/1 nodes completed");
        QVERIFY(!polled.headers.contains("retry-after"));
        QCOMPARE(bodyOf(call(estate.server, pool("one")))["code"], "OperationNotAllowed");

        estate.now += 130'000;
        QCOMPARE(call(estate.server, pool("one")).status, 201);
        QCOMPARE(call(estate.server, pool("two")).status, 201);
        QCOMPARE(call(estate.server, cluster()).status, 409);
    }
};

NETLOOM_TEST(ClustersTest)

} // namespace netloom::rehearsal

#include "clusters_test.moc"
