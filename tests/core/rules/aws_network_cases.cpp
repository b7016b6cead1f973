#include "tests/core/rules/aws_samples.h"
#include "tests/core/rules/cases.h"

namespace netloom::rules {
namespace {

QString vpcWith(const QString &entries, const QString &others = {})
{
    return awsDesignWith("vpcs: [{name: v, addresses: [10.0.0.0/16], " + entries + "}, " + others + ']');
}

QList<Case> awsAddressCases()
{
    using enum Severity;
    const QString blocks = awsDesignWith("vpcs: [{name: v, addresses: [%1]}]");
    const QString second =
        vpcWith("subnets: [{name: a, addresses: [10.0.0.0/24]}, {name: b, addresses: [%1]}]");
    const QString existing = vpcWith("existing: true, subnets: [{name: a, existing: true, addresses: [%1]}]");
    const QString zoned = awsClusterWith(
        "%2",
        "subnets: [{name: pub, addresses: [10.0.0.0/24], zone: a, public: true}, {addresses: [10.0.1.0/28], %1}]");
    return {
        {"cidr-syntax", Error, "awsSubnet/v/b addresses", "lacks a length", "Use 10.0.1.0/24",
         second.arg("10.0.1.0<|/24>")},
        {"cidr-syntax", Error, "awsSubnet/v/a addresses", "no address range", "Add 10.0.0.0/24",
         vpcWith("ipv6: true, subnets: [{name: a<|, ipv6: true>}]")},
        {"cidr-syntax", Error, "awsCluster/shop nodePortRanges", "“all”", "",
         awsClusterWith("nodePortRanges: [<all|0.0.0.0/0>]")},
        {"cidr-syntax", Error, "awsSecurityRule/g/r addresses", "lacks a length", "Use 10.1.2.3/32",
         vpcWith(
             "securityGroups: [{name: g, rules: [{name: r, protocol: '-1', addresses: [10.1.2.3<|/32>]}]}]")},
        {"cidr-host-bits", Warning, "awsSubnet/v/b addresses", "/24 boundary", "Use 10.0.1.0/24",
         second.arg("10.0.1.<5|0>/24")},
        {"cidr-host-bits", Warning, "awsBastion/shop/b allowedRanges", "is 10.0.0.0/8", "Use 10.0.0.0/8",
         awsClusterWith("bastions: [{name: b, allowedRanges: [10.<1|0>.0.0/8]}]")},
        {"field-required", Error, "vpc/v addresses", "needs a value", "Use 10.",
         awsDesignWith("vpcs: [{name: v<|, existing: true>}]")},
        {"aws-vpc-block", Error, "vpc/v addresses", "from /16 to /28", "Use 10.0.0.0/16",
         blocks.arg("10.0.0.0/<15|16>")},
        {"aws-vpc-block", Error, "vpc/v addresses", "another block", "Remove 10.0.0.0/16",
         blocks.arg("10.0.0.0/16, 10.<0|1>.0.0/16")},
        {"aws-vpc-block", Error, "vpc/v addresses", "one from 10.0.0.0/8", "Remove",
         blocks.arg("10.0.0.0/16, <192.168|100.64>.0.0/16")},
        {"aws-vpc-block", Error, "vpc/v addresses", "link-local", "", blocks.arg("169.<254|253>.0.0/16")},
        {"aws-vpc-block", Error, "vpc/v addresses", "IPv6 block", "Use 2001:db8::/56",
         blocks.arg("10.0.0.0/16, '2001:db8::/<64|56>'")},
        {"limit-exceeded", Warning, "vpc/v addresses", "6 IPv4 blocks", "",
         blocks.arg("10.1.0.0/16, 10.2.0.0/16, 10.3.0.0/16, 10.4.0.0/16, 10.5.0.0/16<, 10.6.0.0/16|>")},
        {"subnet-outside-vnet", Error, "awsSubnet/v/b addresses", "of v (10.0.0.0/16)", "Move to 10.0.1.0/24",
         second.arg("10.<1|0>.9.0/24")},
        {"subnet-outside-vnet", Warning, "awsSubnet/v/a addresses", "a further block", "",
         existing.arg("10.<1|0>.9.0/24")},
        {"subnet-outside-vnet", Note, "awsSubnet/v/a addresses", "a further block", "",
         existing.arg("<100.64|10.0>.0.0/20")},
        {"subnet-outside-vnet", Warning, "awsSubnet/vpc-1/subnet-1 addresses", "(10.0.0.0/16)", "",
         capaManifestsWith(
             "network: {vpc: {id: vpc-1, cidrBlock: 10.0.0.0/16<|, secondaryCidrBlocks: [{ipv4CidrBlock: 10.1.0.0/16}]>}, subnets: [{id: subnet-1, cidrBlock: 10.1.0.0/24}]}")},
        {"subnet-overlap", Error, "awsSubnet/v/b addresses", "share 128", "Move to 10.0.1.0/25",
         second.arg("10.0.<0|1>.128/25")},
        {"subnet-size", Error, "awsSubnet/v/b addresses", "from /16 to /28", "Resize to 10.0.1.0/28",
         second.arg("10.0.1.0/<29|28>")},
        {"subnet-size", Error, "awsSubnet/v/b addresses", "one too many", "Remove 10.0.2.0/24",
         second.arg("10.0.1.0/24<, 10.0.2.0/24|>")},
        {"aws-subnet-ipv6", Error, "awsSubnet/v/a addresses", "no IPv6 block", "Give v IPv6",
         vpcWith("<|ipv6: true,> subnets: [{name: a, addresses: [10.0.0.0/24, '2001:db8::/64']}]")},
        {"aws-subnet-ipv6", Error, "awsSubnet/v/a ipv6", "no IPv6 block", "Give v IPv6",
         vpcWith("<|ipv6: true,> subnets: [{name: a, ipv6: true}]")},
        {"kubeadm-range-overlap", Warning, "awsCluster/shop podRanges", "vpc/away", "Move pods",
         awsClusterWith("podRanges: [10.<1|2>.0.0/16]", "peerings: [{name: p, remote: away}]",
                        awayVpcWith())},
        {"kubeadm-range-overlap", Warning, "awsCluster/c serviceRanges", "kubeadm's default", "Move services",
         awsDesignWith("vpcs: [{name: v, addresses: [10.<100|10>.0.0/16]}], clusters: [{name: c, vpc: v}]")},
        {"kubeadm-subnet-capacity", Error, "awsSubnet/home/s addresses", "need 12 addresses",
         "Resize to 10.0.1.0/27",
         filled(zoned, "name: s, zone: a", "machineGroups: [{name: w, count: <11|8>}]")},

        {"aws-zone", Error, "awsSubnet/home/s zone", "a zone in eu-west-1", "Change to “eu-west-1a”",
         filled(zoned, "name: s, zone: <us-east|eu-west>-1a", "")},
        {"capa-edge-subnet", Error, "awsSubnet/home/s parentZone", "parent zone", "",
         filled(zoned, "name: s, zone: eu-west-1-dub-1a, zoneType: local-zone<|, parentZone: a>", "")},
        {"capa-public-subnet", Error, "awsSubnet/home/s public", "no public subnet",
         "Add public subnets at 10.0.2.0/24, 10.0.3.0/24",
         awsClusterWith({}, "subnets: [{name: s, addresses: [10.0.0.0/24], zone: a}, "
                            "{name: t, addresses: [10.0.1.0/24], zone: <b|a, public: true>}]")},
        {"capa-public-subnet", Warning, "awsCluster/shop apiServer", "no public subnet",
         "Make the API server internal",
         awsClusterWith({}, "existing: true, subnets: [{name: s, existing: true<, public: false|>}]")},
        {"capa-zone-without-public-subnet", Error, "awsSubnet/home/s zone", "eu-west-1b",
         "Add a public subnet at 10.0.2.0/24", filled(zoned, "name: s, zone: <b|'${ZONE}'>", "")},
        {"capa-subnet-name", Warning, "awsSubnet/home/subnet-one name", "for an id", "Rename to one",
         filled(zoned, "name: subnet<-|s->one, zone: a", "")},
        {"capa-existing-vpc", Error, "awsCluster/shop vpc", "lists none", "",
         awsClusterWith({}, "existing: true, id: vpc-1<|, subnets: [{name: s, existing: true}]>")},
        {"capa-existing-vpc", Warning, "awsSubnet/home/s ", "creates no subnet", "Mark it as existing",
         awsClusterWith({},
                        "existing: true, subnets: [{name: s, addresses: [10.0.0.0/24]<|, existing: true>}]")},
        {"capa-existing-vpc", Warning, "awsSubnet/home/s existing", "Give home its id", "",
         filled(zoned, "name: s, zone: a<, existing: true|>", "")},
        {"capa-vpc-shared", Error, "awsCluster/b vpc", "would create another", "",
         awsDesignWith("vpcs: [{name: v<|, id: vpc-1>}], clusters: [{name: a, vpc: v}, {name: b, vpc: v}]")},
    };
}

QList<Case> awsRouteCases()
{
    using enum Severity;
    const QString other = "{name: w, addresses: [10.1.0.0/16], internetGateways: [{name: theirs}]}";
    const QString routes = vpcWith(
        "internetGateways: [{name: out}, {name: six, egressOnly: true}], peerings: [{name: p, remote: w}], "
        "routeTables: [{name: t, main: true, routes: [%1]}]",
        other);
    return {
        {"peering-overlap", Error, "vpcPeering/v/p remote", "AWS refuses", "Move w and its subnets",
         vpcWith("peerings: [{name: p, remote: w}]", "{name: w, addresses: [10.<0|1>.0.0/20]}")},
        {"peering-duplicate", Error, "vpcPeering/w/q remote", "both directions", "Remove peering q",
         vpcWith("peerings: [{name: p, remote: w}]",
                 "{name: w, addresses: [10.1.0.0/16], peerings: [{name: q, remote: <v|vpc-1>}]}")},
        {"peering-duplicate", Error, "vpcPeering/v/p remote", "to itself", "Remove peering p",
         vpcWith("peerings: [{name: p, remote: <v|w>}]", other)},
        {"route-duplicate", Error, "awsRoute/t/b to", "AWS takes only one", "Remove route b",
         routes.arg("{name: a, to: 10.1.0.0/16, peering: p}, {name: b, to: 10.<1|2>.0.0/16, target: tgw-1}")},
        {"aws-route-target", Error, "awsRoute/t/r ", "leads nowhere", "",
         routes.arg("{name: r, to: 0.0.0.0/0<|, target: tgw-1>}")},
        {"aws-route-target", Error, "awsRoute/t/r target", "several targets", "Keep only “internetGateway”",
         routes.arg("{name: r, to: 0.0.0.0/0, internetGateway: out<, target: tgw-1|>}")},
        {"aws-route-target", Error, "awsRoute/t/r to", "in VPC v itself", "Remove route",
         routes.arg("{name: r, to: 10.<0|1>.0.0/16, peering: p}")},
        {"aws-route-target", Error, "awsRoute/t/r to", "no IPv4", "",
         routes.arg("{name: r, to: '<0.0.0.0|::>/0', internetGateway: six}")},
        {"aws-route-target", Warning, "awsRoute/t/r to", "beyond the other VPC", "Use 10.1.0.0/16",
         routes.arg("{name: r, to: <10.2.0.0/16|10.0.0.0/8>, peering: p}")},
        {"aws-other-vpc", Error, "awsRoute/t/r internetGateway", "belongs to VPC w", "Use out",
         vpcWith(
             "internetGateways: [{name: out}], routeTables: [{name: t, routes: [{name: r, to: 0.0.0.0/0, internetGateway: <theirs|out>}]}]",
             other)},
        {"aws-other-vpc", Error, "awsRoute/t/r peering", "joins w and x", "",
         vpcWith(
             "routeTables: [{name: t, routes: [{name: r, to: 10.1.0.0/16, peering: p}]}]",
             "{name: w, addresses: [10.1.0.0/16], peerings: [{name: p, remote: <x|v>}]}, {name: x, addresses: [10.2.0.0/16]}")},
        {"aws-other-vpc", Error, "awsCluster/shop loadBalancerSubnets", "belongs to VPC away", "",
         awsClusterWith("loadBalancerSubnets: [<far|subnet-1>]", {}, awayVpcWith())},
        {"aws-nat-subnet", Error, "awsNatGateway/v/n subnet", "private subnet a", "Use b",
         vpcWith(
             "subnets: [{name: a, addresses: [10.0.0.0/24]}, {name: b, addresses: [10.0.1.0/24], public: true}], "
             "natGateways: [{name: n, subnet: <a|b>}]")},
        {"aws-vpc-duplicate-part", Error, "internetGateway/v/b ", "only one", "Remove b",
         vpcWith("internetGateways: [{name: a}, {name: b<|, egressOnly: true>}]")},
        {"aws-vpc-duplicate-part", Error, "awsRouteTable/v/b main", "main table", "Make it",
         vpcWith("routeTables: [{name: a, main: true}, {name: b<, main: true|>}]")},
        {"aws-id", Warning, "vpc/v id", "start with “vpc-”", "", vpcWith("id: <subnet-1|'${ID}'>")},
        {"aws-id", Warning, "vpc/w id", "both have", "", vpcWith("id: vpc-1", "{name: w, id: vpc-<1|2>}")},
        {"route-table-unused", Note, "awsRouteTable/v/t ", "no subnet", "",
         vpcWith("routeTables: [{name: t<|, main: true>}]")},
    };
}

QList<Case> awsRuleCases()
{
    using enum Severity;
    const QString own = vpcWith("securityGroups: [{name: g, rules: [{name: r, %1}]}], %2",
                                awayVpcWith("securityGroups: [{name: h}]"));
    const QString capas = awsClusterWith(
        {},
        "securityGroups: [{name: g, cluster: shop, role: %1, rules: [{name: r, protocol: tcp, fromPort: 1, %2}]}]");
    const auto ports = [&](const QString &entries) {
        return filled(own, "addresses: [10.0.0.0/8], " + entries, "");
    };
    QStringList many;
    for (int host = 1; host <= 60; ++host)
        many << "10.0.0." + QString::number(host) + "/32";
    return {
        {"aws-rule-ports", Error, "awsSecurityRule/g/r fromPort", "needs a first port", "",
         ports("protocol: <tcp|'4'>")},
        {"aws-rule-ports", Error, "awsSecurityRule/g/r toPort", "from 0 to 65535", "Use 65535",
         ports("protocol: udp, fromPort: 1, toPort: 6553<6|5>")},
        {"aws-rule-ports", Error, "awsSecurityRule/g/r toPort", "backwards", "Swap",
         ports("protocol: <tcp|icmp>, fromPort: 8, toPort: 0")},
        {"aws-rule-ports", Error, "cniRule/shop/c fromPort", "port -1", "Use 0",
         awsClusterWith("cniRules: [{name: c, protocol: <udp|'-1'>, fromPort: -1}]")},
        {"aws-rule-source", Error, "awsSecurityRule/g/r addresses", "allows nothing", "",
         filled(own, "protocol: '-1'<|, groups: [g]>", "")},
        {"aws-rule-source", Error, "awsSecurityRule/g/r roles", "Only a group that CAPA", "",
         filled(own, "protocol: '-1', <roles: [node]|groups: [sg-1]>", "")},
        {"aws-rule-source", Warning, "awsSecurityRule/g/r groups", "no peering", "",
         filled(own, "protocol: '-1', groups: [h]", "<|peerings: [{name: p, remote: away}]>")},
        {"capa-rule-sources", Error, "awsSecurityRule/g/r addresses", "several sorts", "Split",
         filled(capas, "node", "roles: [node], <addresses: [10.0.0.0/8]|groups: [sg-1]>")},
        {"capa-rule-unwritable", Warning, "awsSecurityRule/g/r ", "its lb group", "Remove rule",
         filled(capas, "<lb|node>", "roles: [node]")},
        {"capa-rule-unwritable", Warning, "awsSecurityRule/g/r direction", "no outbound", "Remove rule",
         filled(capas, "node", "direction: <Out|In>bound")},
        {"limit-exceeded", Warning, "awsSecurityGroup/v/g ", "61 inbound rules", "",
         filled(own, "protocol: '-1', addresses: [" + many.join(", ") + ", '<10.9.0.0/16|::/0>']", "")},
    };
}

} // namespace

QList<Case> awsNetworkCases()
{
    using enum Severity;
    const QString region = "netloom: 1\nawsEnvironments: [{name: env, %1}]\n";
    const QList<Case> general{
        {"location-unknown", Warning, "awsEnvironment/env location", "“eu-west-1”", "Change to",
         region.arg("location: eu-<wset|west>-1")},
        {"field-required", Error, "awsEnvironment/env location", "AWS needs one", "",
         region.arg("<|location: '${AWS_REGION}'>")},
        {"name-invalid", Error, "awsMachineGroup/shop/GPU_1 name", "Cluster API refuses", "Rename to gpu-1",
         awsClusterWith("machineGroups: [{name: <GPU_|gpu->1}]",
                        "securityGroups: [{name: 'any name (at all)'}]")},
        {"name-duplicate", Error, "awsSecurityGroup/env/v/a name", "already called “a”.", "Rename to a-2",
         vpcWith("securityGroups: [{name: a}, {name: <a|b>}]")},
        {"reference-missing", Error, "awsMachineGroup/shop/w subnet", "start with “subnet-”", "Use",
         awsClusterWith("machineGroups: [{name: w, subnet: <nowhere|subnet-1>}]")},
    };
    return general + awsAddressCases() + awsRouteCases() + awsRuleCases();
}

} // namespace netloom::rules
