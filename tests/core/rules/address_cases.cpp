#include "tests/core/rules/cases.h"

namespace netloom::rules {

QList<Case> addressCases()
{
    using enum Severity;
    const QString space = "vnets: [{name: vn, addresses: [%1]}]";
    const QString subnets = "vnets: [{name: vn, addresses: [10.0.0.0/16], subnets: [%1]}], ";
    const QString second = subnets.arg("{name: a, addresses: [10.0.0.0/24]}, {name: b, addresses: [%1]}");
    const QString cluster = "aksClusters: [{name: c, %1 pools: [{name: p, mode: System, subnet: a}]}]";
    const QString hubAndSpoke = R"(vnets: [
        {name: hub, addresses: [10.1.0.0/16], %1},
        {name: spoke, addresses: [%2], peerings: [{name: up, remote: hub, %3}]}])";
    const QString down = "peerings: [{name: down, remote: spoke}]";
    const QString gateway = "subnets: [{name: GatewaySubnet, addresses: [10.1.0.0/27]}], ";
    QStringList servers;
    for (int host = 1; host <= 20; ++host)
        servers << "10.0.0." + QString::number(host);

    return {
        {"cidr-syntax", Error, "subnet/vn/b addresses", "10.0.1.0 is an address", "Use 10.0.1.0/24",
         second.arg("10.0.1.0<|/24>")},
        {"cidr-syntax", Error, "subnet/vn/b addresses", "“10.0.300.0/24”", "Move to 10.0.1.0/24",
         second.arg("<10.0.300.0/24|'${B}'>")},
        {"cidr-syntax", Error, "subnet/vn/a addresses", "no address range", "Add 10.0.0.0/24",
         subnets.arg("{name: a<|, existing: true>}")},
        {"cidr-syntax", Error, "vnet/vn addresses", "lacks a length", "Use 10.0.0.0/16",
         space.arg("10.0.0.0<|/8>")},
        {"cidr-syntax", Error, "cluster/c podRange", "“pods”", "",
         "aksClusters: [{name: c, podRange: <pods|10.9.0.0/16>}]"},

        {"cidr-host-bits", Error, "subnet/vn/b addresses", "/24 boundary", "Use 10.0.1.0/24",
         second.arg("10.0.1.<5|0>/24")},
        {"cidr-host-bits", Error, "subnet/vn/b addresses", "is 10.0.0.0/22", "Move to 10.0.4.0/22",
         second.arg("10.0.2.0/<22|23>")},
        {"cidr-host-bits", Error, "vnet/vn addresses", "is 10.0.0.0/8", "Use 10.0.0.0/8",
         space.arg("10.1.0.0/<8|16>")},
        {"cidr-host-bits", Warning, "route/t/r to", "is 10.0.0.0/8", "Use 10.0.0.0/8",
         "routeTables: [{name: t, routes: [{name: r, to: 10.1.0.0/<8|16>, nextHop: None}]}]"},
        {"cidr-host-bits", Warning, "cluster/c serviceRange", "is 10.9.0.0/16", "Use",
         "aksClusters: [{name: c, serviceRange: 10.9.0.<1|0>/16}]"},

        {"vnet-reserved-range", Error, "vnet/vn addresses", "169.254.0.0/16",
         "Move vn and its subnets to 10.1.0.0/16",
         "vnets: [{name: vn, addresses: [169.<254|253>.0.0/16], subnets: [{name: a, addresses: [169.<254|253>.7.0/24]}]}]"},
        {"vnet-public-range", Note, "vnet/vn addresses", "172.32.0.0/16", "",
         space.arg("172.<32|31>.0.0/16, 100.64.0.0/10, '2001:db8::/48'")},
        {"vnet-space-overlap", Warning, "vnet/vn addresses", "10.0.0.0/15 overlaps 10.1.0.0/16",
         "Remove 10.1.0.0/16", space.arg("10.1.0.0/16, 10.0.0.0/<15|16>")},

        {"subnet-outside-vnet", Error, "subnet/vn/b addresses", "of vn (10.0.0.0/16)", "Move to 10.0.1.0/24",
         second.arg("10.<1|0>.255.0/24")},
        {"subnet-outside-vnet", Error, "subnet/vn/a addresses", "10.0.1.0/24", "Add 10.0.1.0/24 to vn",
         "vnets: [{name: vn, addresses: [10.0.0.0/25<|, '${MORE}'>], subnets: [{name: a, addresses: [10.0.1.0/24]}]}]"},
        {"subnet-overlap", Error, "subnet/vn/b addresses",
         "10.0.0.128/25 overlaps subnet a (10.0.0.0/24): they share 128 addresses.", "Move to 10.0.1.0/25",
         second.arg("10.0.<0|1>.128/25")},
        {"subnet-overlap", Error, "subnet/vn/b addresses", "share 256", "Move a to 10.0.1.0/24",
         second.arg("'${B:=10.0.<0|1>.0/24}'")},
        {"subnet-overlap", Error, "subnet/vn/b addresses", "subnet a (10.0.0.0/16)",
         "Move a to 10.0.128.0/17",
         subnets.arg("{name: a, addresses: [10.0.0.0/<16|24>]}, {name: b, addresses: [10.0.1.0/24]}")},
        {"subnet-overlap", Error, "subnet/vn/a addresses", "subnet b", "Move to 10.0.1.0/24",
         subnets.arg(
             "{name: a, addresses: [10.0.0.0/24]}, {name: b, existing: true, addresses: [10.0.0.<0|1>/24]}")},
        {"subnet-size", Error, "subnet/vn/b addresses", "is a /30", "Resize to 10.0.1.0/29",
         second.arg("10.0.1.0/<30|29>")},
        {"subnet-size", Error, "subnet/vn/a addresses", "exactly a /64", "Resize to fd00::/64",
         "vnets: [{name: vn, addresses: [10.0.0.0/16, 'fd00::/48'], subnets: [{name: a, addresses: [10.0.0.0/24, 'fd00::/<56|64>']}]}]"},
        {"subnet-ipv6-only", Warning, "vnet/vn addresses", "only IPv6", "Add 10.1.0.0/16",
         space.arg("'fd00::/48'<|, 10.0.0.0/16>")},
        {"subnet-ipv6-only", Warning, "subnet/vn/a addresses", "only IPv6", "Add 10.0.0.0/24",
         "vnets: [{name: vn, addresses: [10.0.0.0/16, 'fd00::/48'], subnets: [{name: a, addresses: ['fd00::/64'<|, '${V4}'>]}]}]"},

        {"gateway-subnet-nsg", Error, "subnet/vn/GatewaySubnet securityGroup", "security group g", "Detach g",
         subnets.arg("{name: Gateway<Subnet|s>, addresses: [10.0.0.0/27], securityGroup: g}")
             + "securityGroups: [{name: g}]"},
        {"gateway-subnet-nsg", Error, "subnet/vn/GatewaySubnet natGateway", "NAT gateway n", "Detach n",
         subnets.arg("{name: GatewaySubnet, addresses: [10.0.0.0/27]<, natGateway: n|>}")
             + "natGateways: [{name: n}]"},
        {"gateway-subnet-route", Warning, "subnet/vn/GatewaySubnet routeTable", "0.0.0.0/0", "Remove route r",
         subnets.arg("{name: GatewaySubnet, addresses: [10.0.0.0/27], routeTable: t}")
             + "routeTables: [{name: t, routes: [{name: r, to: 0.0.0.0/<0|1>, nextHop: None}]}]"},
        {"gateway-subnet-route", Warning, "subnet/vn/GatewaySubnet routeTable", "hides gateway routes",
         "Keep gateway routes",
         subnets.arg("{name: GatewaySubnet, addresses: [10.0.0.0/27], routeTable: t}")
             + "routeTables: [{name: t, disableBgpPropagation: <true|false>}]"},
        {"firewall-subnet-route", Warning, "subnet/vn/AzureFirewallSubnet routeTable", "table t",
         "Add a route",
         subnets.arg("{name: AzureFirewallSubnet, addresses: [10.0.0.0/26], routeTable: t}"
                     "<|, {name: AzureFirewallManagementSubnet, addresses: [10.0.1.0/26]}>")
             + "routeTables: [{name: t}]"},
        {"special-subnet", Warning, "subnet/vn/AzureFirewallSubnet addresses", "/26 or larger",
         "Resize to 10.0.0.0/26",
         subnets.arg("{name: <AzureFirewall|Gateway>Subnet, addresses: [10.0.0.0/27]}")},
        {"special-subnet", Warning, "subnet/vn/RouteServerSubnet routeTable", "routeTable/t", "Detach t",
         subnets.arg("{name: <RouteServer|Gateway>Subnet, addresses: [10.0.0.0/27], routeTable: t}")
             + "routeTables: [{name: t}]"},
        {"special-subnet", Warning, "pool/c/p subnet", "uses GatewaySubnet", "Use a",
         subnets.arg("{name: a, addresses: [10.0.1.0/24]}, {name: GatewaySubnet, addresses: [10.0.0.0/27]}")
             + "aksClusters: [{name: c, serviceRange: 10.9.0.0/16, pools: [{name: p, subnet: <GatewaySubnet|a>}]}]"},
        {"limit-exceeded", Warning, "vnet/vn dnsServers", "21 DNS servers", "",
         "vnets: [{name: vn, addresses: [10.0.0.0/16], dnsServers: [" + servers.join(", ")
             + "<, 10.0.0.21|>]}]"},
        {"limit-exceeded", Warning, "pool/c/p maxCount", "1,001 nodes", "",
         "aksClusters: [{name: c, pools: [{name: p, autoscale: <true|false>, maxCount: 1001}]}]"},

        {"peering-overlap", Error, "peering/spoke/up remote",
         "spoke (10.1.128.0/17) overlaps hub (10.1.0.0/16)", "Move spoke and its subnets to 10.2.0.0/17",
         filled(hubAndSpoke, down, "10.1.128.0/17", "<|peerCompleteVnets: false>")},
        {"peering-sibling-overlap", Error, "peering/hub/b remote", "both are peered with hub",
         "Move green and its subnets to 10.3.0.0/16",
         R"(vnets: [{name: hub, addresses: [10.1.0.0/16], peerings: [{name: a, remote: blue}<, {name: b, remote: green}|>]},
            {name: blue, addresses: [10.2.0.0/16]},
            {name: green, addresses: [10.2.0.0/16], subnets: [{name: s, addresses: [10.2.9.0/24]}]}])"},
        {"peering-one-way", Warning, "peering/spoke/up ", "Initiated", "Peer hub with spoke",
         filled(hubAndSpoke, "<|" + down + ">", "10.2.0.0/16", "")},
        {"peering-one-way", Note, "peering/spoke/up ", "owner", "Peer hub with spoke",
         filled(hubAndSpoke, "existing: true, <|" + down + ">", "10.2.0.0/16", "")},
        {"peering-duplicate", Warning, "peering/spoke/again remote", "up and again", "Remove peering again",
         filled(hubAndSpoke, down, "10.2.0.0/16",
                "}, {name: again, remote: hub<|, peerCompleteVnets: false>")},
        {"peering-duplicate", Warning, "peering/hub/down remote", "itself", "Remove",
         filled(hubAndSpoke, "peerings: [{name: down, remote: <hub|spoke>}]", "10.2.0.0/16", "")},
        {"peering-remote-gateway", Error, "peering/spoke/up useRemoteGateways", "no GatewaySubnet",
         "Do not use", filled(hubAndSpoke, down, "10.2.0.0/16", "useRemoteGateways: <true|false>")},
        {"peering-remote-gateway", Warning, "peering/hub/down allowGatewayTransit", "does not allow",
         "Allow gateway transit",
         filled(hubAndSpoke, gateway + down, "10.2.0.0/16", "useRemoteGateways: <true|false>")},
        {"peering-remote-gateway", Note, "peering/spoke/up useRemoteGateways", "unless hub has a gateway", "",
         filled(hubAndSpoke, "existing: true", "10.2.0.0/16", "useRemoteGateways: <true|false>")},
        {"peering-remote-gateway", Error, "peering/vn/b useRemoteGateways", "a and b", "Do not use",
         R"(vnets: [{name: vn, addresses: [10.1.0.0/16], peerings: [
            {name: a, useRemoteGateways: <true|false>, remote: /subscriptions/s/resourceGroups/x/providers/Microsoft.Network/virtualNetworks/a},
            {name: b, useRemoteGateways: true, remote: /subscriptions/s/resourceGroups/x/providers/Microsoft.Network/virtualNetworks/b}]}])"},

        {"aks-service-cidr-overlap", Error, "cluster/c serviceRange",
         "default, 10.0.0.0/16, overlaps subnet a (10.0.0.0/24)", "Move services to 172.16.0.0/16",
         second.arg("10.0.1.0/24") + cluster.arg("<|existing: true,>")},
        {"aks-service-cidr-overlap", Error, "cluster/c serviceRange", "subnet b (10.0.1.0/24)",
         "Move services to 172.16.0.0/24",
         second.arg("10.0.1.0/24") + cluster.arg("serviceRange: 10.0.<1|2>.0/24,")},
        {"aks-service-cidr-overlap", Error, "cluster/c serviceRanges", "10.0.0.0/20", "Move services",
         second.arg("10.0.1.0/24") + cluster.arg("serviceRanges: [10.<0|9>.0.0/20, 'fd00::/108'],")},
        {"aks-service-cidr-overlap", Error, "cluster/c serviceRange", "10.0.0.0/16", "",
         second.arg("10.0.1.0/24") + cluster.arg("serviceRange: '${SERVICES<:=10.0.0.0/16|>}',")},
    };
}

} // namespace netloom::rules
