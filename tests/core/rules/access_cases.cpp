#include "tests/core/rules/cases.h"

namespace netloom::rules {

QList<Case> accessCases()
{
    using enum Severity;
    const QString subnet = "vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{%1}]}], ";
    const QString withNat = subnet.arg("name: a, addresses: [10.1.0.0/24], natGateway: n, %1");
    const QString nat = "natGateways: [{name: n, publicIps: [p], %1}], publicIps: [{name: p, %2}]";
    const QString bastionSubnet = subnet.arg("name: AzureBastionSubnet, addresses: [10.1.0.0/26], %1");
    const QString bastion =
        bastionSubnet.arg("")
        + "bastions: [{name: b, subnet: AzureBastionSubnet, publicIp: p, %1}], publicIps: [{name: p, %2}]";
    const QString guarded =
        bastionSubnet.arg("securityGroup: g") + "securityGroups: [{name: g, rules: [%1]}]";
    const QString clients = "{name: clients, priority: 200, source: 203.0.113.0/24, ports: 443}, ";
    const QString manager = "{name: manager, priority: 210, source: GatewayManager, ports: 443}, ";
    const QString theRest = R"({name: probes, priority: 220, source: AzureLoadBalancer, ports: 443},
        {name: in, priority: 230, source: VirtualNetwork, destination: VirtualNetwork, ports: [8080, 5701]},
        {name: out, priority: 200, direction: Outbound, destination: VirtualNetwork, ports: [22, 3389, 8080, 5701]},
        {name: cloud, priority: 210, direction: Outbound, destination: AzureCloud, ports: 443}, )";
    QStringList names;
    for (int number = 1; number <= 17; ++number)
        names << "p" + QString::number(number);

    return {
        {"nat-multiple-vnets", Error, "subnet/two/b natGateway", "serves one already",
         "Add a NAT gateway for two",
         R"(natGateways: [{name: n}], vnets: [
            {name: one, addresses: [10.1.0.0/16], subnets: [{name: a, addresses: [10.1.0.0/24], natGateway: n},
                                                            {name: c, addresses: [10.1.1.0/24], natGateway: n}]},
            {name: two, addresses: [10.2.0.0/16], subnets: [{name: b, addresses: [10.2.0.0/24]<, natGateway: n|>}]}])"},
        {"nat-no-ip", Warning, "natGateway/n publicIps", "no public IP", "Add a public IP",
         withNat.arg("") + "natGateways: [{name: n, sku: StandardV2<|, existing: true>}]"},
        {"nat-ip", Error, "natGateway/n publicIps", "p is IPv6", "Replace",
         filled(nat, "<|sku: StandardV2>", "version: IPv6<|, sku: StandardV2>")},
        {"nat-ip", Error, "natGateway/n publicIps", "only StandardV2 addresses", "Replace",
         filled(nat, "sku: StandardV2", "<|existing: true>")},
        {"nat-ip", Error, "natGateway/n publicIps", "17 addresses", "",
         "natGateways: [{name: n, publicIps: [<p1, |>" + names.mid(1).join(", ")
             + "]}], publicIps: [{name: " + names.join("}, {name: ") + "}]"},
        {"nat-zones", Error, "natGateway/n zones", "2 zones", "Keep zone 2",
         filled(nat, "zones: [<1, |>2]", "zones: [2]")},
        {"nat-zones", Warning, "natGateway/n publicIps", "zone 1, but its address p is in zone 2",
         "Move p to zone 1", filled(nat, "zones: [1]", "zones: [2<|, 1, 3>]")},
        {"nat-idle-timeout", Error, "natGateway/n idleTimeout", "121 minutes", "Use 120",
         filled(nat, "idleTimeout: 12<1|0>", "")},
        {"nat-idle-timeout", Warning, "publicIp/p idleTimeout", "from 4 to 30", "Use 4",
         filled(nat, "", "idleTimeout: <3|30>")},
        {"nat-bypassed", Note, "subnet/vn/a natGateway", "wins over NAT gateway n", "",
         withNat.arg("routeTable: t") + filled(nat, "", "")
             + ", routeTables: [{name: t, routes: [{name: r, to: 0.0.0.0/0, nextHop: <VirtualNetworkGateway|Internet>}]}]"},

        {"public-ip-basic", Error, "publicIp/p sku", "retired", "Make it Standard and static",
         filled(nat, "", "<sku: Basic, allocation: Dynamic|>")},
        {"public-ip-basic", Warning, "publicIp/p sku", "retired", "",
         "publicIps: [{name: p, existing: true<, sku: Basic|>}]"},
        {"public-ip-dynamic", Error, "publicIp/p allocation", "must be static", "Make it static",
         "publicIps: [{name: p, allocation: Dynamic<|, existing: true>}]"},
        {"public-ip-shared", Error, "natGateway/m publicIps", "belongs to natGateway/n",
         "Give m a new public IP", filled(nat, "}, {name: m, publicIps: [q<, p|>]", "}, {name: q")},

        {"bastion-subnet-name", Error, "bastion/b subnet", "subnet jump", "Rename jump to AzureBastionSubnet",
         subnet.arg("name: <jump|AzureBastionSubnet>, addresses: [10.1.0.0/26]")
             + "bastions: [{name: b, subnet: <jump|AzureBastionSubnet>, publicIp: p}], publicIps: [{name: p}]"},
        {"bastion-subnet-name", Error, "bastion/b subnet", "subnet jump", "Add an AzureBastionSubnet",
         subnet.arg("name: <jump|'${S}'>, addresses: [10.1.0.0/28]")
             + "bastions: [{name: b, subnet: <jump|'${S}'>, publicIp: p}], publicIps: [{name: p}]"},
        {"bastion-subnet-size", Error, "subnet/vn/AzureBastionSubnet addresses", "10.1.0.16/28",
         "Resize to 10.1.0.0/26", subnet.arg("name: AzureBastionSubnet, addresses: [10.1.0.<16/28|0/27>]")},
        {"bastion-subnet-small", Warning, "subnet/vn/AzureBastionSubnet addresses", "10.1.0.0/27",
         "Move to 10.1.0.64/26",
         subnet.arg(
             "name: AzureBastionSubnet, addresses: [10.1.0.<0/27|64/26>]}, {name: a, addresses: [10.1.0.32/27]")},
        {"bastion-route-table", Error, "subnet/vn/AzureBastionSubnet routeTable", "route table t", "Detach t",
         bastionSubnet.arg("<routeTable: t|>") + "routeTables: [{name: t}]"},
        {"bastion-sku", Warning, "bastion/b sku", "needs Standard for: tunneling, scaleUnits",
         "Raise the SKU to Standard",
         filled(bastion, "tunneling: true, scaleUnits: 3<|, sku: Standard>", "")},
        {"bastion-sku", Warning, "bastion/b sku", "needs Premium", "Raise the SKU to Premium",
         filled(bastion, "sessionRecording: true, apiVersion: v1api20220701, sku: <Standard|Premium>", "")},
        {"bastion-sku", Warning, "bastion/b scaleUnits", "is 51", "Use 50",
         filled(bastion, "sku: Standard, scaleUnits: 5<1|0>", "")},
        {"bastion-sku", Warning, "bastion/b publicIp", "which p is not", "Replace",
         filled(bastion, "", "<sku: StandardV2|>")},
        {"bastion-sku", Warning, "bastion/c ", "has bastion b already", "Remove bastion c",
         filled(bastion, "<}, {name: c, sku: Developer, vnet: vn|>", "")},

        {"bastion-nsg", Error, "subnet/vn/AzureBastionSubnet securityGroup",
         "TCP 443 from GatewayManager (denied by DenyAllInBound)", "Add the rules",
         guarded.arg("<|" + clients + manager + ">")},
        {"bastion-nsg", Error, "subnet/vn/AzureBastionSubnet securityGroup",
         "it: TCP 443 from Internet (denied by DenyAllInBound).", "Add the rules",
         guarded.arg("<|" + clients + ">" + manager + theRest)},
        {"bastion-nsg", Error, "subnet/vn/AzureBastionSubnet securityGroup",
         "TCP 22/3389 to VirtualNetwork (denied by rdp)", "Add the rules",
         guarded.arg(clients + manager + theRest
                     + "{name: rdp, priority: <150|300>, direction: Outbound, access: Deny, ports: 3389}")},
        {"bastion-nsg", Error, "subnet/vn/AzureBastionSubnet securityGroup", "denied by all", "",
         guarded.arg(clients + manager + theRest + "{name: all, priority: <100|'${P}'>, access: Deny}")},
        {"bastion-nsg-implicit", Warning, "subnet/vn/AzureBastionSubnet securityGroup",
         "TCP 443 from AzureLoadBalancer, TCP 8080/5701", "Add the rules",
         guarded.arg(clients + manager + "<|" + theRest + ">")},
        {"bastion-nsg-implicit", Warning, "subnet/vn/AzureBastionSubnet securityGroup",
         "TCP 80 to Internet (denied by all)", "Add the rules",
         guarded.arg(clients + manager + theRest
                     + "{name: all, priority: 4000, access: Deny<, direction: Outbound|>}")},
    };
}

} // namespace netloom::rules
