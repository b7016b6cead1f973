#include "tests/core/rules/cases.h"

namespace netloom::rules {
namespace {

/// ASO manifests: a resource group, and one object in it.
QString groupWithObject(const QString &apiVersion, const QString &kind, const QString &spec)
{
    return QString(
               "---\n"
               "apiVersion: resources.azure.com/v1api20200601\nkind: ResourceGroup\nmetadata: {name: rg}\n"
               "spec: {location: westeurope}\n"
               "---\n"
               "apiVersion: %1\nkind: %2\nmetadata: {name: it}\nspec: {owner: {name: rg}, %3}\n")
        .arg(apiVersion, kind, spec);
}

} // namespace

QList<Case> fieldCases()
{
    using enum Severity;
    const QString network = "network.azure.com/v1api20201101";
    const QString strayTable = "---\napiVersion: " + network
                               + "\nkind: RouteTable\nmetadata: {name: %1}\n"
                                 "spec: {owner: {name: rg<s|>}, location: eastus}\n";
    const QString vnetWith =
        "vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: a, addresses: [10.1.0.0/24], %1}]}], ";
    const QString twoGroups = R"(netloom: 1
resourceGroups:
  - {name: one, location: westeurope, subscription: aaa, %1}
  - {name: two, location: westeurope, subscription: <bbb|AAA>, %2})";
    return {
        {"variable-syntax", Error, "routeTable/${A name", "“${A”", "", "routeTables: [{name: '${A<|}>'}]"},
        {"variable-unset", Note, "vnet/vn addresses", "NET has no value", "",
         "vnets: [{name: vn, addresses: ['${NET<|:=10.1.0.0/16>}'], subnets: [{name: a, addresses: ['${NET<|:=10.1.0.0/16>}']}]}]"},
        {"variable-unset", Note, "subnet/vn/a routeTable", "T has no value", "",
         vnetWith.arg("routeTable: '${T}'") + "routeTables: [{name: '<t|${T}>', location: '${REGION}'}]"},

        {"aks-node-count", Warning, "pool/k/p count", "outside the autoscaler's 1 to 2", "Start at 2",
         "aksClusters: [{name: k, pools: [{name: p, mode: System, autoscale: true, minCount: 1, maxCount: <2|3>}]}]"},
        {"aks-node-count", Warning, "pool/k/p autoscale", "both its fewest and its most", "",
         "aksClusters: [{name: k, pools: [{name: p, mode: System, autoscale: true, minCount: 1<|, maxCount: 3>}]}]"},
        {"aks-node-count", Warning, "pool/k/p maxSurge", "“lots”", "",
         "aksClusters: [{name: k, pools: [{name: p, mode: System, maxSurge: <lots|33%>}]}]"},
        {"aks-authorized-ranges", Warning, "cluster/k authorizedRanges", "“203.0.113.0/33”", "",
         "aksClusters: [{name: k, authorizedRanges: [203.0.113.0/<33|24>], pools: [{name: p, mode: System}]}]"},

        {"object-name-invalid", Error, "routeTable/t objectName", "“Egress_1”", "Name the object egress-1",
         "routeTables: [{name: t, objectName: <Egress_1|egress.1>}]"},
        {"object-name-duplicate", Error, "routeTable/u objectName", "both the object “x”", "",
         "routeTables: [{name: t, objectName: x, namespace: a}, {name: u, objectName: x, namespace: <a|b>}]"},
        {"object-version-invalid", Error, "routeTable/t apiVersion", "“v1api2024”",
         "Change to “v1api20240301”", "routeTables: [{name: t, apiVersion: <v1api2024|v20250301>}]"},

        {"field-unknown", Error, "subnet/vn/b adresses", "Did you mean “addresses”?", "Change to “addresses”",
         "vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: b, <adresses|addresses>: [10.1.0.0/24]}]}]"},
        {"field-unknown", Error, "route/t/r addressPrefix", "Did you mean “to”?", "Change to “to”",
         "routeTables: [{name: t, routes: [{name: r, <addressPrefix|to>: 0.0.0.0/0, nextHop: None}]}]"},
        {"field-unknown", Error, "routeTable/t colour", "no field “colour”", "Remove",
         "routeTables: [{name: t<, colour: red|>}]"},

        {"field-value", Error, "publicIp/p sku", "Did you mean “Standard”?", "Change to “Standard”",
         "publicIps: [{name: p, sku: <standard|Standard>}]"},
        {"field-value", Error, "publicIp/p sku", "Standard, StandardV2, Basic", "",
         "publicIps: [{name: p, sku: <Gold|'${SKU}'>}]"},
        {"field-value", Error, "publicIp/p sku", "Did you mean", "",
         "publicIps: [{name: p, sku: '${SKU:=<Standrad|Standard>}'}]"},
        {"field-value", Error, "publicIp/p idleTimeout", "whole number, not “4m”", "",
         "publicIps: [{name: p, idleTimeout: 4<m|>}]"},
        {"field-value", Error, "routeTable/t disableBgpPropagation", "true or false", "",
         "routeTables: [{name: t, disableBgpPropagation: <maybe|yes>}]"},
        {"field-value", Error, "vnet/vn dnsServers", "not “10.1.0”", "",
         "vnets: [{name: vn, addresses: [10.1.0.0/16], dnsServers: [10.1.0.4, 10.1.0<|.5>]}]"},
        {"field-value", Error, "route/t/r via", "takes one value", "Take the value out",
         "routeTables: [{name: t, routes: [{name: r, to: 0.0.0.0/0, via: <[10.1.0.4]|10.1.0.4>}]}]"},
        {"field-value", Error, "routeTable/t tags", "map of names", "",
         "routeTables: [{name: t, tags: <[a]|{a: b}>}]"},
        {"field-value", Error, "subnet/vn/a serviceEndpoints", "Item 2", "",
         vnetWith.arg(
             "serviceEndpoints: [Microsoft.Sql, {<servce|service>: Microsoft.Web, locations: [eastus]}]")},
        {"field-value", Note, "cluster/it outboundType", "preview", "",
         groupWithObject("containerservice.azure.com/v20251002preview", "ManagedCluster",
                         "location: westeurope, networkProfile: {outboundType: managedNATGateway<V2|>}")},

        {"field-required", Error, "vnet/vn addresses", "needs a value", "Use 10.1.0.0/16",
         "vnets: [{name: vn<|, existing: true>}]"},
        {"field-required", Error, "securityRule/g/b priority", "needs a value", "Use 210",
         "securityGroups: [{name: g, rules: [{name: a, priority: 200, ports: 80}, {name: b, ports: 81<|, priority: 300>}]}]"},
        {"field-required", Error, "resourceGroup/rg location", "no region", "",
         "netloom: 1\nresourceGroups: [{name: rg, <|location: eastus,> routeTables: [{name: t}]}]"},
        {"field-required", Warning, "routeTable/it location", "names no region", "Use westeurope",
         groupWithObject(network, "RouteTable", "<|location: eastus>")},
        {"field-required", Error, "bastion/b subnet", "AzureBastionSubnet and a public IP",
         "Place it in vn, with", vnetWith.arg("") + "bastions: [{name: b<|, sku: Developer, vnet: vn>}]"},
        {"field-required", Error, "bastion/b vnet", "Developer", "Place it in vn",
         vnetWith.arg("") + "bastions: [{name: b, sku: Developer<|, vnet: vn>}]"},

        {"api-version", Error, "vnet/it encryption", "v1api20240301", "Raise the version to v1api20240301",
         groupWithObject(
             "network.azure.com/<v1api20201101|v1api20240301>", "VirtualNetwork",
             "location: eastus, addressSpace: {addressPrefixes: [10.1.0.0/16]}, encryption: {enabled: true}")},
        {"api-version", Error, "cluster/it vnetIntegration", "v1api20250801", "Raise",
         groupWithObject("containerservice.azure.com/<v1api20240901|v1api20240402preview>", "ManagedCluster",
                         "location: eastus, apiServerAccessProfile: {enableVnetIntegration: true}")},

        {"name-invalid", Error, "vnet/my réseau. name", "“my réseau.”", "Rename to my-reseau-2",
         "vnets: [{name: my-reseau, addresses: [10.1.0.0/16]}, {name: <my réseau.|my.net_>, addresses: [10.2.0.0/16]}]"},
        {"name-invalid", Error, "vnet/v name", "from 2 to 64", "Rename to vnet-v",
         "vnets: [{name: v<|n>, addresses: [10.1.0.0/16]}]"},
        {"name-invalid", Warning, "routeTable/t- name", "“t-”", "Rename to t",
         "routeTables: [{name: 't-<|${X}>'}]"},
        {"name-invalid", Warning, "resourceGroup/é(1). name", "parentheses", "Rename to é(1)",
         "netloom: 1\nresourceGroups: [{name: é(1)<.|>, location: eastus}]"},
        {"name-invalid", Error, "cluster/a.b name", "both ends", "Rename to a-b",
         "aksClusters: [{name: a<.|_>b}]"},
        {"aks-pool-name", Error, "pool/c/1-My-pool name", "lower-case", "Rename to mypool",
         "aksClusters: [{name: c, pools: [{name: <1-My-pool|abcdefghijk1>}]}]"},
        {"aks-pool-name", Error, "pool/c/windows name", "length of 7", "Rename to window",
         "aksClusters: [{name: c, pools: [{name: windows, osType: <Windows|Linux>}]}]"},
        {"name-duplicate", Error, "routeTable/rg/T name", "already called “t”", "Rename to T-2",
         "routeTables: [{name: t}<, {name: T}|>], securityGroups: [{name: t}]"},
        {"name-duplicate", Error, "routeTable/rg/${A} name", "already called", "",
         "routeTables: [{name: '${A}'}, {name: '${<A|B>}'}]"},

        {"reference-missing", Error, "subnet/vn/a routeTable", "names “egres”", "Use egress",
         vnetWith.arg("routeTable: egres<|s>") + "routeTables: [{name: other}, {name: egress}]"},
        {"reference-missing", Error, "subnet/vn/a routeTable", "but names securityGroup/g",
         "Remove the reference",
         vnetWith.arg("<routeTable|securityGroup>: g") + "securityGroups: [{name: g}]"},
        {"reference-missing", Error, "subnet/vn/a routeTable",
         "not the ARM id of a Microsoft.Network/routeTables", "Remove",
         vnetWith.arg(
             "routeTable: /subscriptions/s/resourceGroups/x/providers/Microsoft.Network/<natGateways|routeTables>/t")},
        {"reference-missing", Error, "routeTable/a owner", "2 resources belong to “rgs”", "Use rg",
         groupWithObject(network, "RouteTable", "location: eastus") + strayTable.arg("a")
             + strayTable.arg("b")},
        {"reference-missing", Note, "subnet/vn/a routeTable", "only if", "",
         vnetWith.arg("routeTable: shop-t") + "routeTables: [{name: '${APP<|:=shop>}-t'}]"},

        {"location-unknown", Warning, "resourceGroup/rg location", "Did you mean “westeurope”?",
         "Change to “westeurope”",
         "netloom: 1\nresourceGroups: [{name: rg, location: <westeurop|West Europe>, routeTables: [{name: t}]}]"},
        {"location-unknown", Warning, "routeTable/t location", "“eastus1”", "Change",
         "routeTables: [{name: t, location: <eastus1|norwaywest>}, {name: u, location: usgovvirginia}]"},
        {"region-mismatch", Error, "securityGroup/g location", "northeurope, but vnet/vn is in westeurope",
         "Move g to westeurope",
         vnetWith.arg("securityGroup: g")
             + "securityGroups: [{name: g, location: <northeurope|West Europe>}]"},
        {"region-mismatch", Error, "natGateway/n location", "eastus", "Move n to westeurope",
         vnetWith.arg("natGateway: n")
             + "natGateways: [{name: n, location: <eastus|'${R}'>, publicIps: [p, q]}], publicIps: [{name: p}, {name: q, location: eastus}]"},
        {"region-mismatch", Error, "publicIp/p location", "natGateway/n", "Move p",
         "natGateways: [{name: n, publicIps: [p]}], publicIps: [{name: p<, location: eastus|>}]"},
        {"region-mismatch", Error, "cluster/c location", "vnet/vn", "Move c",
         vnetWith.arg("") + "aksClusters: [{name: c, location: eastus, pools: [{name: p<, subnet: a|>}]}]"},
        {"region-mismatch", Error, "subnet/vn/a routeTable", "eastus", "",
         vnetWith.arg("routeTable: t") + "routeTables: [{name: t, existing: true<, location: eastus|>}]"},
        {"subscription-mismatch", Error, "subnet/vn/a routeTable", "subscription bbb", "Move t to one",
         filled(twoGroups, vnetWith.arg("routeTable: t"), "routeTables: [{name: t}]")},
        {"subscription-mismatch", Warning, "subnet/vn/a natGateway", "subscription bbb", "Detach n",
         filled(twoGroups, vnetWith.arg("natGateway: n"), "natGateways: [{name: n, existing: true}]")},
        {"subscription-mismatch", Error, "cluster/c networkPlugin", "routeTable/t", "",
         filled(twoGroups, vnetWith.arg("routeTable: t") + "routeTables: [{name: t}]",
                "aksClusters: [{name: c, networkPlugin: kubenet, pools: [{name: p, subnet: a}]}]")},

        {"public-ip-basic", Warning, "publicIp/it sku", "names no SKU", "Make it Standard and static",
         groupWithObject(network, "PublicIPAddress", "location: eastus<|, sku: {name: Standard}>")},
        {"public-ip-dynamic", Warning, "publicIp/it allocation", "names no allocation", "Make it static",
         groupWithObject(network, "PublicIPAddress",
                         "location: eastus, sku: {name: Standard}<|, publicIPAllocationMethod: Static>")},
    };
}

} // namespace netloom::rules
