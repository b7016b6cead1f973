#include "core/kinds/kinds.h"
#include "core/operations/drawing.h"
#include "core/operations/editing.h"
#include "core/rules/rules.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

namespace netloom::operations {
namespace {

const QByteArray drawingBoard = R"(netloom: 1
resourceGroups:
  - name: theirs
    existing: true
    location: westeurope
    vnets:
      - name: hub
        existing: true
        addresses: [10.1.0.0/22]
        subnets: [{name: shared, existing: true, addresses: [10.1.0.0/24]}]
  - name: ours
    location: ${REGION:=westeurope}
    vnets:
      - name: main
        addresses: [10.2.0.0/16, "fd00::/48"]
        subnets:
          - {name: app, addresses: [10.2.0.0/24, "fd00::/64"]}
          - {name: guarded, addresses: [10.2.1.0/24], securityGroup: strict, natGateway: out}
          - {name: GatewaySubnet, addresses: [10.2.2.0/27]}
          - {name: AzureFirewallSubnet, addresses: [10.2.2.64/26]}
          - {name: tiny, addresses: [10.2.2.128/29]}
          - {name: jobs, addresses: [10.2.3.0/24], delegations: [Microsoft.App/environments]}
      - name: far
        location: japaneast
        addresses: [10.3.0.0/16]
        subnets:
          - {name: remote, addresses: [10.3.0.0/24]}
          - {name: AzureBastionSubnet, addresses: [10.3.1.0/26]}
      - name: full
        addresses: [10.2.0.0/24]
        subnets: [{name: all, addresses: [10.2.0.0/24]}]
      - {name: unknown, addresses: ["${RANGE}"]}
    routeTables: [{name: spare}]
    securityGroups:
      - name: strict
        rules:
          - {name: web, priority: 100, protocol: Tcp, ports: 80}
          - {name: rest, priority: 4000, access: Deny, source: Internet}
    publicIps: [{name: used}, {name: free}]
    natGateways: [{name: out, publicIps: [used]}]
    privateEndpoints:
      - name: vault
        subnet: guarded
        target: /subscriptions/11111111-2222-3333-4444-555555555555/resourceGroups/keys/providers/Microsoft.KeyVault/vaults/keys
        groupIds: [vault]
)";

/// "subnet > vnet/main" adds a kind, "subnet >" does so on the empty canvas, and "pool/a > subnet/b" drops.
Result<Addition> gestureOn(const Design &design, const QString &gesture)
{
    const QString subject = gesture.section('>', 0, 0).trimmed();
    const QString target = gesture.section('>', 1).trimmed();
    const ResourceId targetId = target.isEmpty() ? ResourceId() : idOf(design, target);
    if (const Kind *kind = kinds::byKey(subject))
        return add(resolve(design), *kind, targetId);
    return dropOn(resolve(design), idOf(design, subject), targetId);
}

/// Makes the gestures, which are separated by semicolons, up to the first that is refused.
Result<Design> afterGestures(Design design, const QString &gestures)
{
    for (const QString &gesture : gestures.split(';')) {
        const Result<Addition> addition = gestureOn(design, gesture);
        if (!addition)
            return addition.error();
        design = addition->edit(design);
    }
    return design;
}

QStringList errorsAndWarningsIn(const Design &typed)
{
    const Network network = resolve(typed);
    const Design &design = network.design();
    QStringList messages;
    for (const rules::Finding &finding : rules::validate(network)) {
        // Only the user knows what a new endpoint is for.
        const bool asksForTarget = design[finding.resource].kind == &kinds::privateEndpoint()
                                   && design[finding.resource].value(keys::target).isEmpty()
                                   && finding.rule == "private-endpoint-connection";
        if (finding.severity != rules::Severity::Note && !asksForTarget)
            messages << finding.rule + ": " + finding.message;
    }
    return messages;
}

} // namespace

class DrawingTest : public QObject
{
    Q_OBJECT

    const Design m_board = sourceOf(drawingBoard)->design();

private slots:
    void leavesNoProblem_data()
    {
        QTest::addColumn<QString>("gestures");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char *gestures, const QStringList &expected) {
            QTest::newRow(gestures) << QString::fromUtf8(gestures) << expected;
        };
        row("resourceGroup >", {"resourceGroup/network location: westeurope"});
        row("vnet >", {"vnet/ours/vnet addresses: 10.4.0.0/16"});
        row("vnet > ; vnet > subnet/app", {"vnet/ours/vnet-2 addresses: 10.5.0.0/16"});
        row("subnet > subnet/app", {"subnet/ours/main/subnet addresses: 10.2.4.0/24,fd00:0:0:1::/64"});
        row("subnet > vnet/hub", {"subnet/theirs/hub/subnet addresses: 10.1.1.0/24"});
        row("routeTable > subnet/app", {"subnet/ours/main/app routeTable: ours/app-routes",
                                        "routeTable/ours/app-routes location: ${REGION:=westeurope}"});
        row("routeTable > subnet/AzureFirewallSubnet",
            {"route/ours/AzureFirewallSubnet-routes/default nextHop: Internet"});
        row("securityGroup > subnet/remote", {"securityGroup/ours/remote-nsg location: japaneast"});
        row("securityGroup > resourceGroup/ours", {"securityGroup/ours/nsg name: nsg"});
        row("natGateway > subnet/remote", {"natGateway/ours/remote-nat publicIps: ours/remote-nat-ip",
                                           "publicIp/ours/remote-nat-ip location: japaneast"});
        row("natGateway >", {"natGateway/ours/nat publicIps: ours/nat-ip"});
        row("publicIp > natGateway/out", {"natGateway/ours/out publicIps: ours/used,ours/out-ip"});
        row("bastion > subnet/app",
            {"bastion/ours/bastion subnet: ours/main/AzureBastionSubnet",
             "subnet/ours/main/AzureBastionSubnet addresses: 10.2.2.192/26,fd00:0:0:1::/64",
             "bastion/ours/bastion publicIp: ours/bastion-ip"});
        row("bastion > vnet/far", {"bastion/ours/bastion subnet: ours/far/AzureBastionSubnet"});
        row("bastion > vnet/far; securityGroup > subnet/far/AzureBastionSubnet",
            {"subnet/ours/far/AzureBastionSubnet securityGroup: ours/AzureBastionSubnet-nsg"});
        row("bastion > vnet/hub", {"bastion/ours/bastion subnet: theirs/hub/AzureBastionSubnet"});
        row("cluster > subnet/app",
            {"cluster/ours/aks serviceRange: 172.16.0.0/16", "cluster/ours/aks dnsServiceIp: 172.16.0.10",
             "cluster/ours/aks podRange: 172.17.0.0/16", "pool/ours/aks/system subnet: ours/main/app"});
        row("cluster > vnet/far",
            {"pool/ours/aks/system subnet: ours/far/nodes", "cluster/ours/aks location: japaneast"});
        row("cluster > subnet/guarded", {"cluster/ours/aks outboundType: userAssignedNATGateway"});
        row("cluster > subnet/app; natGateway > pool/system",
            {"cluster/ours/aks outboundType: userAssignedNATGateway"});
        row("cluster > subnet/app; pool > cluster/aks; pool > subnet/app",
            {"pool/ours/aks/pool2 subnet: ours/main/app"});
        row("kubeadmCluster > vnet/far", {"kubeadmCluster/ours/cluster podRanges: 172.17.0.0/16",
                                          "subnet/ours/far/control-plane addresses: 10.3.1.64/27",
                                          "machineGroup/ours/cluster/workers subnet: ours/far/nodes"});
        row("kubeadmCluster > subnet/remote; subnet > vnet/far; machineGroup > subnet/far/subnet",
            {"machineGroup/ours/cluster/workers subnet: ours/far/remote",
             "machineGroup/ours/cluster/workers-2 subnet: ours/far/subnet"});
        row("peering > vnet/far", {"peering/ours/far/hub-peering remote: theirs/hub",
                                   "peering/theirs/hub/far-peering remote: ours/far"});
        row("route > routeTable/spare; route > routeTable/spare; route > routeTable/spare",
            {"route/ours/spare/default to: 0.0.0.0/0", "route/ours/spare/route-2 to: 172.16.1.0/24"});
        row("securityRule > securityGroup/strict", {"securityRule/ours/strict/rule priority: 110"});
        row("privateEndpoint > subnet/app", {"privateEndpoint/ours/endpoint subnet: ours/main/app"});
        row("privateEndpoint > vnet/main", {"privateEndpoint/ours/endpoint subnet: ours/main/guarded"});
        row("privateEndpoint > vnet/far", {"subnet/ours/far/endpoints addresses: 10.3.1.64/27",
                                           "privateEndpoint/ours/endpoint location: japaneast"});
        row("dnsZone > vnet/far", {"dnsLink/ours/internal.example/far-link vnet: ours/far",
                                   "dnsZone/ours/internal.example location: global"});
        row("dnsZone > ; dnsZone > ; dnsLink > dnsZone/zone2.internal.example",
            {"dnsLink/ours/zone2.internal.example/main-link vnet: ours/main"});
        row("dnsZone > ; routeTable > dnsZone/internal.example",
            {"routeTable/ours/routes location: ${REGION:=westeurope}"});
        row("dnsZone > privateEndpoint/vault",
            {"dnsZoneGroup/ours/vault/default dnsZones: ours/privatelink.vaultcore.azure.net"});
        row("appliance > vnet/main; appliance > vnet/main",
            {"appliance/ours/main/AzureFirewallSubnet/firewall address: 10.2.2.68",
             "appliance/ours/main/AzureFirewallSubnet/firewall-2 address: 10.2.2.69"});
        row("appliance > vnet/hub", {"subnet/theirs/hub/AzureFirewallSubnet existing: true"});
        row("appliance > vnet/main; routeTable > appliance/firewall",
            {"route/ours/firewall-routes/default via: 10.2.2.68"});
        row("publicIpPrefix > natGateway/out", {"natGateway/ours/out publicIpPrefixes: ours/out-prefix"});
        row("identity > ; grant > identity/identity", {"grant/ours/identity/grant vnet: ours/main"});
        row("cluster > subnet/app", {"cluster/ours/aks identity: UserAssigned"});
        row("externalRange > ; externalRange >", {"externalRange/on-premises-2 addresses: 172.17.0.0/16"});
        row("kubeadmCluster > vnet/far; externalRange >",
            {"externalRange/on-premises addresses: 172.18.0.0/16"});
        row("kubeadmCluster > vnet/far; route > routeTable/spare; route > routeTable/spare",
            {"route/ours/spare/route to: 172.18.0.0/24"});

        row("dnsZone > ; dnsZone/internal.example > subnet/app",
            {"dnsLink/ours/internal.example/main-link vnet: ours/main"});
        row("dnsZone > ; privateEndpoint > subnet/app; dnsZone/internal.example > privateEndpoint/endpoint",
            {"dnsZoneGroup/ours/endpoint/default dnsZones: ours/internal.example",
             "dnsLink/ours/internal.example/main-link vnet: ours/main"});
        row("privateEndpoint/vault > subnet/app", {"privateEndpoint/ours/vault subnet: ours/main/app"});
        row("publicIpPrefix > ; publicIpPrefix/prefix > natGateway/out",
            {"natGateway/ours/out publicIpPrefixes: ours/prefix"});
        row("appliance > vnet/main; appliance/firewall > routeTable/spare",
            {"route/ours/spare/default via: 10.2.2.68"});
        row("cluster > subnet/app; routeTable/spare > subnet/app; appliance > vnet/main; routeTable/spare > appliance/firewall",
            {"cluster/ours/aks outboundType: userDefinedRouting"});
        row("identity > ; cluster > subnet/app; identity/identity > pool/system",
            {"cluster/ours/aks identities: ours/identity"});
        row("routeTable/spare > subnet/app", {"subnet/ours/main/app routeTable: ours/spare"});
        row("natGateway/out > subnet/app", {"subnet/ours/main/app natGateway: ours/out"});
        row("publicIp/free > natGateway/out", {"natGateway/ours/out publicIps: ours/used,ours/free"});
        row("vnet/main > subnet/remote", {"peering/ours/main/far-peering remote: ours/far",
                                          "peering/ours/far/main-peering remote: ours/main"});
        row("cluster > subnet/app; subnet > vnet/main; pool/system > subnet/subnet",
            {"pool/ours/aks/system subnet: ours/main/subnet"});
        row("vnet/far > resourceGroup/theirs", {"vnet/theirs/far location: japaneast"});
    }

    void leavesNoProblem()
    {
        QFETCH(const QString, gestures);
        QFETCH(const QStringList, expected);
        const Result<Design> design = afterGestures(m_board, gestures);
        VERIFY_OK(design);
        const QString meaning = meaningOf(*design).join('\n') + '\n';
        for (const QString &line : expected)
            VERIFY_CONTAINS(meaning, line + '\n');
        QCOMPARE(errorsAndWarningsIn(*design).join('\n'), QString());
    }

    void saysWhyItRefuses_data()
    {
        QTest::addColumn<QString>("gestures");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *gestures, const QString &reason) {
            QTest::newRow(gestures) << QString::fromUtf8(gestures) << reason;
        };
        row("subnet >", "goes in a virtual network");
        row("subnet > vnet/full", "“full” is full");
        row("subnet > vnet/unknown", "No IPv4 range of “unknown” is known");
        row("routeTable > subnet/AzureBastionSubnet", "no route table on AzureBastionSubnet");
        row("routeTable > subnet/shared", "belongs to someone else");
        row("securityGroup > subnet/GatewaySubnet", "no security group on GatewaySubnet");
        row("securityGroup > subnet/guarded", "already has “strict”");
        row("natGateway > subnet/GatewaySubnet", "no NAT gateway on GatewaySubnet");
        row("bastion > vnet/full", "no free /26");
        row("bastion > vnet/far; bastion > subnet/remote", "already has the bastion");
        row("bastion > vnet/far; publicIp > bastion/bastion", "already has its public IP");
        row("cluster > resourceGroup/ours", "goes in a subnet");
        row("cluster > subnet/GatewaySubnet", "takes no nodes");
        row("cluster > subnet/jobs", "delegated to Microsoft.App/environments");
        row("cluster > subnet/tiny", "too small");
        row("pool > subnet/app", "no cluster yet");
        row("cluster > subnet/guarded; pool > subnet/app", "Attach one to “app” first");
        row("route > vnet/main", "goes in a route table");
        row("privateEndpoint > subnet/jobs", "takes no private endpoint");
        row("privateEndpoint > subnet/GatewaySubnet", "takes no private endpoint");
        row("privateEndpoint/vault > subnet/remote", "must be in one region");
        row("dnsZone > ; dnsZone/internal.example > privateEndpoint/vault",
            "are in privatelink.vaultcore.azure.net");
        row("dnsZone > vnet/main; dnsZone/internal.example > vnet/main", "already linked");
        row("dnsZoneGroup > privateEndpoint/vault; dnsZoneGroup > privateEndpoint/vault", "takes only one");
        row("appliance > subnet/GatewaySubnet", "takes no appliance");
        row("appliance > subnet/app; routeTable/spare > subnet/app; appliance/firewall > routeTable/spare",
            "to itself");
        row("cluster > subnet/app; identity > cluster/aks", "has every role");
        row("externalRange > vnet/main", "on the empty canvas");

        row("routeTable/spare > subnet/remote", "must be in one region");
        row("routeTable/spare > subnet/AzureBastionSubnet", "no route table");
        row("securityGroup/strict > subnet/guarded", "already attached");
        row("natGateway/out > subnet/all", "cannot serve two networks");
        row("publicIp/used > natGateway/out", "in use by “out”");
        row("publicIp/free > vnet/main", "cannot be attached");
        row("vnet/main > vnet/full", "both use 10.2.0.0/24");
        row("vnet/main > vnet/hub; vnet/hub > vnet/main", "already peered");
        row("vnet/main > vnet/hub; vnet/full > vnet/hub", "“full” overlaps “main”");
        row("vnet/hub > resourceGroup/ours", "belongs to someone else");
    }

    void saysWhyItRefuses()
    {
        QFETCH(const QString, gestures);
        QFETCH(const QString, reason);
        const Result<Design> design = afterGestures(m_board, gestures);
        QVERIFY(!design);
        QCOMPARE(design.error().cause, Error::Cause::Refused);
        VERIFY_CONTAINS(design.error().message, reason);
    }

    void aWaivedErrorRefusesNothing()
    {
        const QString gesture = "privateEndpoint/vault > subnet/app";
        const ResourceId vault = idOf(m_board, "privateEndpoint/vault");
        Design design = m_board;
        design.set(vault, keys::address, "10.2.1.9");
        QVERIFY(!gestureOn(design, gesture));

        const Design moved = edits::set(vault, keys::subnet, idOf(design, "subnet/app"))(design);
        const rules::Finding error = rules::validate(resolve(moved)).constFirst();
        VERIFY_OK(gestureOn(waive(error, "It gets its new address next.")(design), gesture));
    }

    void anApplianceLeavesTheApiServerItsAddress()
    {
        Design design = *afterGestures(m_board, "kubeadmCluster > vnet/far");
        const ResourceId cluster = idOf(design, "kubeadmCluster/cluster");
        design.set(cluster, keys::apiServer, "Internal");
        design.set(cluster, keys::apiServerAddress, "10.3.1.68");
        const Result<Addition> appliance = gestureOn(design, "appliance > subnet/control-plane");
        VERIFY_OK(appliance);
        QCOMPARE(appliance->edit(design)[appliance->selected].value(keys::address), Value("10.3.1.69"));
    }

    void makesAGroupAtThePointOfTheFirstDrop()
    {
        const Result<Addition> addition = add(Network(), kinds::natGateway(), {}, QPoint(30, 50));
        VERIFY_OK(addition);
        const Design design = addition->edit({});
        QCOMPARE(design.children().size(), 1);
        QCOMPARE(design[design.children().first()].position, QPoint(30, 50));
        QCOMPARE(design[addition->selected].kind, &kinds::natGateway());
        QVERIFY(!design[addition->selected].position);
        QCOMPARE(errorsAndWarningsIn(design), QStringList());
    }

    void findsAPlaceWithoutAPointer()
    {
        const Network network = resolve(m_board);
        const auto parentOfNew = [&](const Kind &kind, const QList<ResourceId> &selection) {
            const Result<Addition> addition = addWhereItFits(network, kind, selection);
            return addition ? addition->edit(m_board)[addition->selected].parent() : ResourceId();
        };
        QCOMPARE(parentOfNew(kinds::subnet(), {}), idOf(m_board, "vnet/main"));
        QCOMPARE(parentOfNew(kinds::subnet(), {idOf(m_board, "subnet/remote")}), idOf(m_board, "vnet/far"));
        QCOMPARE(parentOfNew(kinds::subnet(), {idOf(m_board, "publicIp/free")}), idOf(m_board, "vnet/main"));
        QCOMPARE(parentOfNew(kinds::subnet(), {idOf(m_board, "vnet/full")}), ResourceId());
    }

    void deletingLeavesNoPeeringBehind()
    {
        const Design peered = *afterGestures(m_board, "vnet/main > vnet/far");
        for (const QString &selector : QStringList{"peering/far-peering", "vnet/far"}) {
            const Result<Addition> removal = remove(resolve(peered), {idOf(peered, selector)});
            VERIFY_OK(removal);
            QVERIFY(resolve(removal->edit(peered)).all<Peering>().isEmpty());
        }
    }

    void deletingTakesWhatCannotOutliveIt()
    {
        const Design design = sourceOf(sample("private-services.yaml"))->design();
        const auto without = [&](const QString &selector) {
            return resolve(remove(resolve(design), {idOf(design, selector)})->edit(design));
        };
        const Network noVnet = without("vnet/vnet");
        QCOMPARE(noVnet.all<DnsLink>().size(), 0);
        QCOMPARE(noVnet.all<Grant>().size(), 1);
        QCOMPARE(noVnet.all<DnsZoneGroup>().size(), 1);
        QCOMPARE(without("dnsZone/privatelink.vaultcore.azure.net").all<DnsZoneGroup>().size(), 0);
    }

    void integratesTheApiServerHoweverItIsAsked()
    {
        const Design design = *afterGestures(m_board, "cluster > subnet/app; subnet > vnet/main");
        const ResourceId id = idOf(design, "cluster/aks");
        for (const Edit &edit : {integrateApiServer(resolve(design), id)->edit,
                                 *editFromText(design, id, keys::vnetIntegration, "true"),
                                 *editFromText(design, id, keys::apiServerSubnet, "subnet")}) {
            const Network network = resolve(edit(design));
            const AksCluster &cluster = *network.findAs<AksCluster>(id);
            QVERIFY(cluster.hasVnetIntegration.value.value_or(false));
            QVERIFY(cluster.apiServerSubnet);
            QCOMPARE(cluster.apiServerSubnet->delegations.size(), 1);
            QCOMPARE(errorsAndWarningsIn(network.design()).join('\n'), QString());
        }
        QCOMPARE(inEditingOrder({"vnetIntegration=true", "apiServerSubnet=a", "name=b"}),
                 QStringList({"name=b", "apiServerSubnet=a", "vnetIntegration=true"}));
    }

    void anyRunOfAdditionsStaysValid()
    {
        const QList<const Kind *> offered = kinds::of(Kind::Cloud::Azure);
        QRandomGenerator random(7);
        Design design;
        for (int step = 0; step < 160; ++step) {
            const Network network = resolve(design);
            const Element *target = network.elements().value(random.bounded(design.size() + 1));
            const Kind &kind = *offered[random.bounded(offered.size())];
            if (const Result<Addition> addition = add(network, kind, target ? target->id : ResourceId())) {
                design = addition->edit(design);
                QVERIFY(design.find(addition->selected));
                QCOMPARE(errorsAndWarningsIn(design).join('\n'), QString());
            }
        }
        QVERIFY(design.size() > 60);
    }
};

NETLOOM_TEST(DrawingTest)

} // namespace netloom::operations

#include "core/operations/checking.h"
#include "drawing_test.moc"
