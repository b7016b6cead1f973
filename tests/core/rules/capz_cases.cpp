#include "tests/core/rules/cases.h"

namespace netloom::rules {
namespace {

QString clusterManifests(const QString &kind, const QString &reference, const QString &name,
                         const QString &spec, const QString &ranges)
{
    return filled(R"(---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata: {name: %3}
spec: {clusterNetwork: {%5}, %2: {kind: %1, name: %3}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: %1
metadata: {name: %3}
spec: {location: westeurope, identityRef: {kind: AzureClusterIdentity, name: id}, %4}
)",
                  kind, reference, name, spec, ranges);
}

QString nodeSubnetWith(const QString &entries, const QString &network = {})
{
    return azureClusterWith(filled("subnets: [{name: nodes, role: node, %1}], %2", entries, network));
}

QList<Case> capzNetworkCases()
{
    using enum Severity;
    const auto rule = [](const QString &entries, const QString &network = {}) {
        return nodeSubnetWith(
            filled(
                "securityGroup: {name: g, securityRules: [{name: r, priority: 100, source: 10.9.0.0/16, destination: '*', %1}]}",
                entries),
            network);
    };
    const auto service = [](const QString &items, const QString &network = {}) {
        return nodeSubnetWith("serviceEndpoints: [" + items + "]", network);
    };
    const auto endpoint = [](const QString &entries) {
        return nodeSubnetWith("privateEndpoints: [{location: westeurope, " + entries + "}]");
    };
    const auto bastion = [](const QString &entries) {
        return azureClusterWith({}, "bastionSpec: {azureBastion: {name: b, " + entries + "}}");
    };
    const QString ports = "sourcePorts: '*', destinationPorts: '80', ";
    const QString tcp = "protocol: Tcp, ";
    const QString sql = "{service: Microsoft.Sql, locations: ['*']}";
    const QString link =
        "privateLinkServiceID: /subscriptions/s/resourceGroups/g/providers/Microsoft.Network/privateLinkServices/p";
    const QString linked = "privateLinkServiceConnections: [{" + link + "}]";
    const QString nodes = "subnet/cc-vnet/nodes ";
    return {
        {"capz-field-unknown", Error, nodes + "cidrBlock", "Did you mean “cidrBlocks”?",
         "Change to “cidrBlocks”", nodeSubnetWith("<cidrBlock: 10.5.0.0/24|cidrBlocks: [10.5.0.0/24]>")},
        {"capz-field-unknown", Error, "routeTable/t routes", "no field “routes” in “routeTable”", "Remove",
         nodeSubnetWith("routeTable: {name: t<, routes: [{name: a}]|>}")},
        {"capz-field-unknown", Error, "securityRule/g/r access", "no field “access”", "Remove",
         rule(tcp + ports + "<access|action>: Allow")},
        {"capz-field-unknown", Error, nodes + "serviceEndpoints[0].policy", "no field “policy”", "",
         service("{service: Microsoft.Sql, locations: ['*']<, policy: x|>}")},
        {"capz-field-unknown", Error,
         "kubeadmCluster/cc spec.networkSpec.apiServerLB.frontendIPs[0].publicIP.dns", "no field “dns”",
         "Remove",
         azureClusterWith("apiServerLB: {frontendIPs: [{name: f, publicIP: {name: p, <dns|dnsName>: x}}]}")},
        {"capz-field-unknown", Error, "peering/cc-vnet/cc-vnet-To-hub allowForwardedTraffic",
         "There is one in “forwardPeeringProperties”", "Remove",
         azureClusterWith("vnet: {peerings: [{remoteVnetName: hub, <allowForwardedTraffic: true|>}]}")},
        {"capz-field-unknown", Error, "subnet/vn/s routeTable", "AzureManagedControlPlane has no field",
         "Remove",
         managedPlaneWith("virtualNetwork: {name: vn, subnet: {name: s, <routeTable: {name: t}|>}}")},
        {"capz-field-unknown", Error, "vnet/${CLUSTER_NAME}-vnet id",
         "AzureClusterTemplate has no field “id”", "Remove",
         "---\napiVersion: infrastructure.cluster.x-k8s.io/v1beta1\nkind: AzureClusterTemplate\nmetadata: {name: t}\n"
         "spec: {template: {spec: {location: westeurope, networkSpec: {vnet: {<id: x, |>cidrBlocks: [10.0.0.0/8]}}}}}\n"},
        {"capz-field-type", Error, "securityRule/g/r destinationPorts", "needs quotes", "Put it in quotes",
         rule(tcp + "sourcePorts: '*', destinationPorts: <443|'443'>")},
        {"capz-field-type", Error, "securityRule/g/r destinationPorts", "takes one string", "",
         rule(tcp + "sourcePorts: '*', destinationPorts: <['80', '443']|'443'>")},
        {"capz-field-type", Error, nodes + "cidrBlocks", "must be a list", "",
         nodeSubnetWith("cidrBlocks: <10.5.0.0/24|[10.5.0.0/24]>")},
        {"capz-field-type", Error, "bastion/b enableTunneling", "without quotes", "Remove the quotes",
         bastion("enableTunneling: <'false'|false>")},

        {"capz-subnet-role", Error, "subnet/cc-vnet/a role", "the role “worker”", "Make it a node subnet",
         azureClusterWith("subnets: [{name: a, role: <worker|node>}]")},
        {"capz-subnet-role", Error, "subnet/cc-vnet/a role", "needs a role", "Make it a node subnet",
         azureClusterWith("subnets: [{name: a<|, role: node>}]")},
        {"capz-subnet-role", Error, "subnet/cc-vnet/b role", "second with the role control-plane",
         "Make it a node subnet",
         azureClusterWith(
             "subnets: [{name: a, role: control-plane}, {name: b, role: <control-plane|cluster>, cidrBlocks: [10.5.0.0/24]}]")},

        {"service-endpoint-capz", Error, nodes + "serviceEndpoints",
         "AzureCluster refuses Microsoft.Storage.Global", "Change",
         service("{service: Microsoft.Storage<.Global|>, locations: ['*']}")},
        {"service-endpoint-capz", Error, nodes + "serviceEndpoints",
         "Did you mean “Microsoft.AzureCosmosDB”?", "Change",
         service("{service: Microsoft.<|Azure>CosmosDB, locations: ['*']}")},
        {"service-endpoint-capz", Error, nodes + "serviceEndpoints", "twice", "Remove",
         service(sql + "<, " + sql + "|>")},
        {"service-endpoint-capz", Error, nodes + "serviceEndpoints[0].locations", "at least one location",
         "Use westeurope", service("{service: Microsoft.Sql<|, locations: [eastus]>}")},
        {"service-endpoint-capz", Error, nodes + "serviceEndpoints[0].locations[0]", "such as eastus",
         "Change", service("{service: Microsoft.Sql, locations: [<East US|eastus>]}")},
        {"service-endpoint-capz", Error, nodes + "serviceEndpoints[0].locations[1]", "twice", "Remove",
         service("{service: Microsoft.Sql, locations: [eastus, <eastus|westus>]}")},
        {"service-endpoint-capz", Error, nodes + "serviceEndpoints[0].locations[0]", "not a region", "",
         service("{service: Microsoft.Sql, locations: [<atlantis|usgovtexas>]}")},
        {"service-endpoint-capz", Warning, "subnet/vn/nodes serviceEndpoints", "does not manage vn", "",
         service(sql, "vnet: {name: vn<, id: /x|>}")},
        {"service-endpoint-capz", Note, "subnet/vn/nodes serviceEndpoints", "If it exists already", "",
         service(sql, "vnet: {name: vn<, resourceGroup: net|>}")},
        {"capz-private-endpoint", Error, "privateEndpoint/pe target", "needs a connection", "",
         endpoint("name: pe, <|" + linked + ">")},
        {"capz-private-endpoint", Error, "privateEndpoint/p e name", "refuses the name", "Rename to p-e",
         endpoint("name: p< |.>e, " + linked)},
        {"capz-private-endpoint", Error, "privateEndpoint/pe privateLinkServiceConnections[1]",
         "whole ARM id", "",
         endpoint("name: pe, privateLinkServiceConnections: [{" + link
                  + "}, {<privateLinkServiceID: /subscriptions/s|" + link + ">}]")},
        {"capz-private-endpoint", Error, "privateEndpoint/pe privateLinkServiceConnections[0].requestMessage",
         "140", "",
         endpoint("name: pe, privateLinkServiceConnections: [{" + link + ", requestMessage: <x|>"
                  + QString(140, 'x') + "}]")},
        {"capz-private-endpoint", Error, "privateEndpoint/pe privateIPAddresses[1]", "not in subnet", "",
         endpoint("name: pe, privateIPAddresses: [10.1.0.9, 10.<2|1>.0.8], " + linked)},

        {"capz-security-rule", Error, "securityRule/g/r protocol", "“Esp”", "",
         rule(ports + "protocol: <Esp|Icmp>")},
        {"capz-security-rule", Error, "securityRule/g/r sources", "both", "Keep 10.9.0.0/16",
         rule(tcp + ports + "<sources: [10.8.0.0/16]|>")},
        {"capz-security-rule", Error, "securityRule/g/r sourcePorts", "no default", "Use *",
         rule(tcp + "destinationPorts: '80', <|sourcePorts: '*'>")},
        {"capz-rules-ignored", Warning, "securityGroup/g ", "ignores the rules of g", "",
         rule(tcp + ports, "vnet: {name: vn<, id: /x|>}")},
        {"capz-bastion", Error, "bastion/b sku", "“Premium”", "", bastion("sku: <Premium|Standard>")},
        {"capz-bastion", Error, "bastion/b sku", "tunneling", "Raise",
         bastion("enableTunneling: true<|, sku: Standard>")},
        {"capz-peering", Error, "peering/cc/cc-vnet/cc-vnet-To-hub remote", "twice", "Remove",
         azureClusterWith(
             "vnet: {peerings: [{remoteVnetName: hub}, {remoteVnetName: hub, resourceGroup: <cc|other>}]}")},
        {"nsg-priority-duplicate", Error, "securityRule/g/r priority", "CAPZ adds inbound rule allow_ssh",
         "Use priority 2202",
         rule(tcp + ports).replace("role: node", "role: control-plane").replace("100", "<2200|2199>")},
    };
}

QList<Case> capzManagedCases()
{
    using enum Severity;
    const QString overlay = "networkPluginMode: overlay, ";
    const QString ranges = "services: {cidrBlocks: [172.16.0.0/16]}, pods: {cidrBlocks: [192.168.0.0/16]}";
    const QString zone =
        "identity: {type: UserAssigned, userAssignedIdentityResourceID: /subscriptions/s/resourceGroups/g/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i}, "
        "apiServerAccessProfile: {privateDNSZone: /subscriptions/s/resourceGroups/g/providers/Microsoft.Network/privateDnsZones/";
    const auto balancer = [](const QString &entries) {
        return managedPlaneWith("loadBalancerProfile: {" + entries + "}");
    };
    return {
        {"capz-name", Error, "cluster/my-windows name", "“windows”", "Rename to my",
         managedPlaneWith({}, ranges, "my-window<s|>")},
        {"capz-name", Error, "cluster/cc dnsPrefix", "“a_b”", "Use a-b",
         managedPlaneWith("dnsPrefix: a<_|->b")},
        {"capz-aks-ranges", Error, "cluster/cc serviceRanges", "no dual stack", "Keep only",
         managedPlaneWith({}, "services: {cidrBlocks: [172.16.0.0/16<, 'fd00::/108'|>]}")},
        {"capz-aks-ranges", Error, "cluster/cc dnsServiceIp", "ends in .10", "Use 172.16.0.10",
         managedPlaneWith("dnsServiceIP: 172.16.<0.53|3.10>")},
        {"capz-aks-ranges", Error, "cluster/cc dnsServiceIp", "wants a service range", "Remove",
         managedPlaneWith("dnsServiceIP: 10.0.0.10", "<|services: {cidrBlocks: [10.0.0.0/16]}>")},
        {"capz-aks-options", Error, "cluster/cc networkPolicy", "“none”", "",
         managedPlaneWith("networkPolicy: <none|calico>")},
        {"capz-aks-options", Error, "cluster/cc spec.loadBalancerSKU", "“standard”", "Change to “Standard”",
         managedPlaneWith("loadBalancerSKU: <s|S>tandard")},
        {"capz-aks-options", Error, "cluster/cc networkDataplane", "only with overlay",
         "Use the network policy",
         managedPlaneWith(overlay + "networkDataplane: cilium, <|networkPolicy: cilium>", ranges)},
        {"capz-aks-options", Error, "cluster/cc networkPolicy", "data plane azure", "Use the Cilium",
         managedPlaneWith(overlay + "networkPolicy: cilium, <networkDataplane: azure|>", ranges)},
        {"capz-aks-load-balancer", Error, "cluster/cc managedOutboundIps", "from 1 to 100", "Use 100",
         balancer("managedOutboundIPs: <101|100>")},
        {"capz-aks-load-balancer", Error, "cluster/cc spec.loadBalancerProfile.idleTimeoutInMinutes",
         "from 4 to 120", "Use 120", balancer("idleTimeoutInMinutes: <121|120>")},
        {"capz-aks-load-balancer", Error, "cluster/cc outboundIps", "several sources", "Keep only",
         balancer(
             "<managedOutboundIPs: 1, |>outboundIPs: [/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/publicIPAddresses/p]")},
        {"capz-aks-access", Error, "cluster/cc authorizedRanges", "“20.1.1.1”", "Use 20.1.1.1/32",
         managedPlaneWith("apiServerAccessProfile: {authorizedIPRanges: [20.1.1.1<|/32>]}")},
        {"capz-aks-access", Error, "cluster/cc privateDnsZone", "is public", "Remove",
         managedPlaneWith(zone + "privatelink.westeurope.azmk8s.io<|, enablePrivateCluster: true>}")},
        {"aks-managed-nat-own-vnet", Error, "cluster/cc outboundType", "managedNATGateway",
         "Use outbound type loadBalancer",
         managedPlaneWith("outboundType: <managedNATGateway|loadBalancer>")},
        {"aks-udr-no-table", Note, "cluster/cc outboundType", "must exist already", "",
         managedPlaneWith("outboundType: <userDefinedRouting|loadBalancer>")},
        {"aks-dns-ip", Error, "cluster/cc dnsServiceIp", "CAPZ adds that value", "",
         managedPlaneWith({}, "services: {cidrBlocks: [172.16.0.<128|0>/25]}")},
    };
}

} // namespace

QString azureClusterWith(const QString &network, const QString &spec, const QString &name)
{
    return clusterManifests("AzureCluster", "infrastructureRef", name,
                            filled("networkSpec: {%1}, %2", network, spec), {});
}

QString managedPlaneWith(const QString &spec, const QString &ranges, const QString &name)
{
    return clusterManifests("AzureManagedControlPlane", "controlPlaneRef", name, spec, ranges);
}

QList<Case> capzCases()
{
    using enum Severity;
    const QString cluster = "kubeadmCluster/cc ";
    const QString frontends = cluster + "spec.networkSpec.apiServerLB.frontendIPs";
    const QString publicFrontend = "{name: a, publicIP: {name: p}}";
    const QString internal = "apiServerLB: {type: Internal}, ";
    const auto balancer = [](const QString &entries) {
        return azureClusterWith("apiServerLB: {" + entries + "}");
    };
    const QList<Case> own{
        {"capz-name", Error, "kubeadmCluster/a.b name", "“a.b”", "Rename to a-b",
         azureClusterWith({}, {}, "a<.|->b")},
        {"capz-name", Error, "resourceGroup/a b name", "resource group “a b”", "Rename to a-b",
         azureClusterWith("vnet: {name: vn, resourceGroup: a< |.>b}")},
        {"capz-identity", Error, cluster + "clusterIdentity", "needs an identityRef", "",
         azureClusterWith({}).replace("name: id", "<|name: id>")},
        {"capz-identity", Error, cluster + "clusterIdentity", "must have the kind",
         "Use AzureClusterIdentity",
         azureClusterWith({}).replace("kind: AzureClusterIdentity, ", "<|kind: AzureClusterIdentity, >")},
        {"capz-private-dns", Error, cluster + "privateDnsZone", "public API server", "Remove",
         azureClusterWith("<|" + internal + ">privateDNSZoneName: a.b")},
        {"capz-private-dns", Error, cluster + "privateDnsZone", "not a DNS name", "",
         azureClusterWith(internal + "privateDNSZoneName: a.<-|_>b")},
        {"capz-private-dns", Error, cluster + "privateDnsGroup", "name too", "Remove",
         azureClusterWith(internal + "privateDNSZoneResourceGroup: g<|, privateDNSZoneName: a.b>")},
        {"capz-feature-gate", Error, cluster + "spec.extendedLocation", "EdgeZone",
         "Declare that EdgeZone is on",
         azureClusterWith({}, "<extendedLocation: {name: x, type: EdgeZone}|>")},
        {"capz-feature-gate", Error, cluster + "apiServerAddress", "APIServerILB",
         "Declare that APIServerILB is on",
         balancer("frontendIPs: [" + publicFrontend + "<, {name: b, privateIP: 10.0.0.9}|>]")},
        {"capz-api-load-balancer", Error, frontends, "2 public IPs", "",
         balancer("frontendIPs: [" + publicFrontend + "<, {name: b, publicIP: {name: q}}|>]")},
        {"capz-api-load-balancer", Error, frontends + "Count", "of 1", "Use 1",
         balancer("frontendIPsCount: <2|1>")},
        {"capz-api-load-balancer", Error, frontends + "[0].publicIP", "is internal", "Remove",
         balancer("type: Internal, frontendIPs: [{name: a, privateIP: 10.0.0.9<, publicIP: {name: p}|>}]")},
        {"capz-api-load-balancer", Error, frontends + "[1].privateIP", "first frontend", "",
         balancer(
             "type: Internal, frontendIPs: [{name: a, privateIP: 10.0.0.9}<, {name: b, privateIP: 10.0.0.8}|>]")},
        {"capz-api-load-balancer", Error, cluster + "apiServerAddress", "needs a privateIP", "Use 10.0.0.4",
         balancer("type: Internal, frontendIPs: [{name: a<|, privateIP: 10.0.0.9>}]")},
        {"capz-api-load-balancer", Error, cluster + "idleTimeout", "from 4 to 30", "Use 30",
         balancer("idleTimeoutInMinutes: <31|30>")},
        {"capz-api-load-balancer", Error, cluster + "spec.networkSpec.apiServerLB.name", "“a b”",
         "Rename to a-b", balancer("name: a< |_>b")},
        {"capz-api-load-balancer", Error, cluster + "spec.networkSpec.apiServerLB.availabilityZones[1]",
         "twice", "Remove", balancer("availabilityZones: ['1', '<1|2>']")},
        {"capz-outbound-load-balancer", Error, cluster + "controlPlaneOutboundIps", "refuses an outbound one",
         "Remove", azureClusterWith("<|" + internal + ">controlPlaneOutboundLB: {frontendIPsCount: 1}")},
        {"capz-outbound-load-balancer", Error, cluster + "nodeOutboundIps", "from 0 to 16", "Use 16",
         nodeSubnetWith(
             "cidrBlocks: [10.1.0.0/16<, 'fd00::/64'|>]",
             "vnet: {cidrBlocks: [10.0.0.0/8, 'fd00::/56']}, nodeOutboundLB: {frontendIPsCount: 17}")},
        {"nsg-open-management", Note, "securityRule/cc-controlplane-nsg/allow_ssh source",
         "CAPZ adds allow_ssh by default", "Allow only",
         azureClusterWith({}, "controlPlaneEnabled: <true|false>")},
        {"kubeadm-control-plane-egress", Note, cluster + "apiServer", "Unless subnet", "Add",
         azureClusterWith(internal + "vnet: {name: vn}<|, controlPlaneOutboundLB: {}>")},
    };
    return own + capzNetworkCases() + capzManagedCases();
}

} // namespace netloom::rules
