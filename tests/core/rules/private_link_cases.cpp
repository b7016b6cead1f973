#include "tests/core/rules/cases.h"

namespace netloom::rules {
namespace {

const QString vaultZone = QStringLiteral("privatelink.vaultcore.azure.net");
const QString vaultTarget =
    QStringLiteral("/subscriptions/s/resourceGroups/k/providers/Microsoft.KeyVault/vaults/v");

QString withSubnetFields(const QString &fields, const QString &otherSubnets = {})
{
    return "vnets: [{name: vn, addresses: [10.1.0.0/16], subnets: [{name: a, addresses: [10.1.0.0/24], "
           + fields + "}" + otherSubnets + "]}], ";
}

QString vaultEndpoint(const QString &fields = {})
{
    return "privateEndpoints: [{name: pe, subnet: a, target: " + vaultTarget + ", groupIds: [vault], "
           + fields + "}], ";
}

/// ASO manifests: a subnet "a" with more in its spec, and further objects.
QString subnetManifests(const QString &spec, const QString &others = {})
{
    return "---\napiVersion: resources.azure.com/v1api20200601\nkind: ResourceGroup\nmetadata: {name: rg}\n"
           "spec: {location: westeurope}\n"
           "---\napiVersion: network.azure.com/v1api20240301\nkind: VirtualNetwork\nmetadata: {name: vn}\n"
           "spec: {owner: {name: rg}, location: westeurope, addressSpace: {addressPrefixes: [10.1.0.0/16]}}\n"
           "---\napiVersion: network.azure.com/v1api20240301\nkind: VirtualNetworksSubnet\nmetadata: {name: a}\n"
           "spec: {owner: {name: vn}, "
           + spec + "}\n" + others;
}

QString furtherObject(const QString &apiVersion, const QString &kind, const QString &spec)
{
    return filled("---\napiVersion: %1\nkind: %2\nmetadata: {name: it}\nspec: {owner: {name: rg}, %3}\n",
                  apiVersion, kind, spec);
}

QList<Case> subnetServiceCases()
{
    using enum Severity;
    const QString place = "subnet/vn/a serviceEndpoints";
    const QString range = "addressPrefix: 10.1.0.0/24";
    const QString account = furtherObject(
        "storage.azure.com/v1api20230101", "StorageAccount",
        "location: %1, networkAcls: {virtualNetworkRules: [{reference: {group: network.azure.com, kind: VirtualNetworksSubnet, name: a}}]}");
    return {
        {"service-endpoint-name", Error, place, "Did you mean “Microsoft.KeyVault”?", "Change to",
         withSubnetFields(
             "serviceEndpoints: [{service: <Microsoft.KeyVaults|microsoft.keyvault>, locations: ['*']}]")},
        {"service-endpoint-name", Error, place, "Did you mean “Microsoft.Storage”?", "Remove Storage",
         withSubnetFields("serviceEndpoints: [Microsoft.Storage.Global, <Storage|'${S}'>]")},
        {"service-endpoint-name", Warning, place, "not a service endpoint that Netloom knows", "",
         withSubnetFields("serviceEndpoints: [Microsoft.<Quantum|Web>]")},
        {"service-endpoint-storage-both", Error, place, "takes only one", "Remove Microsoft.Storage",
         withSubnetFields("serviceEndpoints: [Microsoft.<Storage|Sql>, Microsoft.Storage.Global]")},
        {"service-endpoint-storage-both", Warning, place, "twice", "Remove",
         withSubnetFields("serviceEndpoints: [Microsoft.Sql, Microsoft.<SQL|Web>]")},
        {"service-endpoint-missing", Error, place, "it admits subnet a", "Add Microsoft.Storage",
         subnetManifests(range + ", serviceEndpoints: [{service: Microsoft.<Sql|Storage.Global>}]",
                         account.arg("westeurope"))},
        {"service-endpoint-missing", Error, place, "it admits subnet a", "Add Microsoft.Storage.Global",
         subnetManifests(range + "<|, serviceEndpoints: [{service: Microsoft.Storage.Global}]>",
                         account.arg("eastus"))},
        {"service-endpoint-missing", Error, place, "no Microsoft.KeyVault endpoint", "Add Microsoft.KeyVault",
         subnetManifests(
             range,
             furtherObject(
                 "keyvault.azure.com/v1api20230701", "Vault",
                 "properties: {networkAcls: {virtualNetworkRules: [{ignoreMissingVnetServiceEndpoint: <false|true>, "
                 "reference: {armId: /subscriptions/s/resourceGroups/RG/providers/Microsoft.Network/virtualNetworks/vn/subnets/a}}]}}"))},
        {"delegation-name", Warning, "subnet/vn/a delegations", "Did you mean",
         "Change to “Microsoft.Web/serverFarms”",
         withSubnetFields("delegations: [Microsoft.<Web/serverFarm|Sql/managedInstances>]")},
        {"delegation-name", Warning, "subnet/vn/a delegations", "only one service", "Remove",
         withSubnetFields("delegations: [Microsoft.Web/serverFarms<, Microsoft.App/environments|>]")},
    };
}

QList<Case> endpointAndZoneCases()
{
    using enum Severity;
    const QString plain = withSubnetFields("");
    const QString linked = "dnsZones: [{name: %1, links: [{name: l, vnet: vn}]}], ";
    const QString group = "dnsZoneGroups: [{name: default, dnsZones: [%1]}]";
    const QString misnamed = "privatelink.vault<|core>.azure.net";
    const QString delegated = "<delegations: [Microsoft.Web/serverFarms]|>";
    return {
        {"private-endpoint-delegated", Error, "privateEndpoint/pe subnet", "delegated to Microsoft.Web",
         "Move it to a new subnet", withSubnetFields(delegated) + vaultEndpoint()},
        {"private-endpoint-delegated", Error, "privateEndpoint/pe subnet", "delegated to Microsoft.Web",
         "Move it to b",
         withSubnetFields(delegated, ", {name: b, addresses: [10.1.1.0/24]}") + vaultEndpoint()},
        {"private-endpoint-connection", Warning, "privateEndpoint/pe target", "no target", "",
         plain + "privateEndpoints: [{name: pe, subnet: a<|, target: '${ID}'>}]"},
        {"private-endpoint-connection", Warning, "privateEndpoint/pe target", "2 connections",
         "Keep the automatic", plain + vaultEndpoint("<manualTarget: " + vaultTarget + "|>")},
        {"private-endpoint-connection", Warning, "privateEndpoint/pe groupIds", "no part “blob”", "Use vault",
         plain + vaultEndpoint().replace("[vault]", "[<blob|Vault>]")},
        {"private-endpoint-connection", Warning, "privateEndpoint/pe groupIds", "no part “blobs”", "Use blob",
         plain
             + "privateEndpoints: [{name: pe, subnet: a, target: storage.azure.com/StorageAccount/s, groupIds: [blob<s|_secondary>]}]"},
        {"private-endpoint-policies", Note, "subnet/vn/a privateEndpointPolicies", "ignore security group g",
         "Enable",
         withSubnetFields("securityGroup: g<|, privateEndpointPolicies: Enabled>") + vaultEndpoint()
             + "securityGroups: [{name: g}]"},
        {"private-endpoint-no-dns", Note, "privateEndpoint/pe ", "no DNS zone group",
         "Resolve it through " + vaultZone, plain + vaultEndpoint("<|" + group.arg(vaultZone) + ">")},
        {"private-endpoint-no-dns", Note, "privateEndpoint/pe ", "no DNS zone group",
         "Resolve it through " + vaultZone,
         plain + linked.arg(vaultZone) + vaultEndpoint("<|" + group.arg(vaultZone) + ">")},
        {"private-dns-zone-name", Warning, "dnsZone/privatelink.vault.azure.net name", "public address",
         "Rename to " + vaultZone, plain + linked.arg(misnamed) + vaultEndpoint(group.arg(misnamed))},
        {"private-dns-zone-name", Warning, "dnsZoneGroup/pe/default dnsZones", "public address",
         "Resolve it through",
         plain
             + vaultEndpoint(
                 group.arg("/subscriptions/s/resourceGroups/dns/providers/Microsoft.Network/privateDnsZones/"
                           "privatelink.<azurecr.io|vaultcore.azure.cn>"))},
        {"private-dns-link-missing", Warning, "dnsZone/" + vaultZone + ' ', "not linked to vn",
         "Link it to vn",
         QString(plain).replace("subnets:", "<|dnsServers: [10.9.0.4], >subnets:")
             + vaultEndpoint(group.arg(vaultZone)) + "dnsZones: [{name: " + vaultZone + "}]"},
        {"private-dns-link-duplicate", Error, "dnsLink/a.example/m vnet", "another zone called a.example",
         "Remove link m",
         "netloom: 1\nresourceGroups:\n  - {name: rg, location: westeurope, " + plain
             + linked.arg("a.example")
             + "}\n  - {name: two, location: westeurope, dnsZones: [{name: <a|b>.example, links: [{name: m, vnet: vn}]}]}\n"},
        {"private-dns-link-duplicate", Warning, "dnsLink/b.example/l registration", "in one zone only",
         "Turn registration off",
         plain
             + "dnsZones: [{name: a.example, links: [{name: l, vnet: vn, registration: true}]}, "
               "{name: b.example, links: [{name: l, vnet: vn, registration: <true|false>}]}]"},

        {"reserved-address", Error, "privateEndpoint/pe address", "first four addresses", "Use 10.1.0.5",
         withSubnetFields("appliances: [{name: f, address: 10.1.0.4}]")
             + vaultEndpoint("address: 10.1.0.<3|254>")},
        {"reserved-address", Error, "appliance/a/f address", "and the last", "",
         withSubnetFields("appliances: [{name: f, address: 10.1.0.<255|4>}]")},
        {"reserved-address", Error, "appliance/a/f address", "not in subnet a (10.1.0.0/24)", "",
         withSubnetFields("appliances: [{name: f, address: 10.1.<1|0>.4}]")},
        {"special-subnet", Warning, "privateEndpoint/pe subnet", "sets aside", "Use a",
         withSubnetFields("", ", {name: GatewaySubnet, addresses: [10.1.1.0/24]}")
             + vaultEndpoint().replace("subnet: a", "subnet: <GatewaySubnet|a>")
             + "identities: [{name: who, grants: [{name: g, subnet: GatewaySubnet}]}]"},
        {"region-mismatch", Error, "privateEndpoint/pe location", "must share a region", "Move pe",
         plain + vaultEndpoint("location: <eastus|westeurope>") + linked.arg(vaultZone)},
        {"name-invalid", Warning, "privateEndpoint/p name", "from 2 to 64", "Rename to endpoint-p",
         plain + vaultEndpoint().replace("name: pe", "name: p<|e>")},
        {"name-invalid", Warning, "dnsZone/corp name", "two or more labels", "Rename to corp.internal",
         "dnsZones: [{name: corp<|.example>}]"},
        {"field-value", Error, "dnsZone/a.example location", "no region", "Make it global",
         "dnsZones: [{name: a.example, location: <eastus|Global>}]"},
        {"field-value", Error, "privateEndpoint/pe target", "must be an ARM id", "",
         plain + "privateEndpoints: [{name: pe, subnet: a, target: <|keyvault.azure.com/Vault/>keys}]"},
    };
}

QList<Case> identityPrefixAndContextCases()
{
    using enum Severity;
    const QString plain = withSubnetFields("");
    const QString external = "netloom: 1\nresourceGroups: [{name: rg, location: westeurope, " + plain
                             + "}]\nexternalRanges: [{name: Main office, %1}]\n";
    const QString place = "externalRange/Main office addresses";
    return {
        {"external-range-overlap", Warning, "vnet/vn addresses", "in use in Main office", "",
         external.arg("addresses: [10.<1|2>.8.0/24]")},
        {"cidr-syntax", Error, place, "lacks a length", "", external.arg("addresses: [10.2.0.0<|/16>]")},
        {"cidr-host-bits", Warning, place, "10.2.0.0/16", "Use 10.2.0.0/16",
         external.arg("addresses: [10.2.<1|0>.0/16]")},
        {"field-required", Error, place, "needs a value", "", external.arg("<|addresses: [10.2.0.0/16]>")},
        {"field-required", Error, "grant/who/g scope", "what its role applies to", "",
         plain + "identities: [{name: who, grants: [{name: g, role: Any Role<|, vnet: vn>}]}]"},
        {"field-required", Error, "grant/who/g subnet", "several scopes", "Keep only “vnet”",
         plain + "identities: [{name: who, grants: [{name: g, vnet: vn<, subnet: a|>}]}]"},
        {"name-invalid", Warning, "identity/a.b name", "does not accept", "Rename to a-b",
         plain + "identities: [{name: a<.|_>b, grants: [{name: any name!, vnet: vn}]}]"},
        {"nat-ip", Error, "natGateway/n publicIpPrefixes", "takes only Standard", "Make p Standard",
         "natGateways: [{name: n, publicIpPrefixes: [p]}], publicIpPrefixes: [{name: p, sku: Standard<V2|>}]"},
        {"nat-ip", Error, "natGateway/n publicIpPrefixes", "at least 18", "",
         "natGateways: [{name: n, publicIpPrefixes: [p, q]}], publicIpPrefixes: [{name: p, prefixLength: 2<8|9>}, {name: q, prefixLength: 31}]"},
        {"public-ip-shared", Error, "natGateway/m publicIpPrefixes", "only one user", "Give m a new prefix",
         "natGateways: [{name: n, publicIpPrefixes: [p]}, {name: m<, publicIpPrefixes: [p]|>}], publicIpPrefixes: [{name: p}]"},
        {"route-table-unused", Note, "publicIpPrefix/p ", "uses public IP prefix p", "",
         "publicIpPrefixes: [{name: p}], publicIps: [{name: i, existing: true<|, prefix: p>}]"},
    };
}

QList<Case> misspellingCases()
{
    using enum Severity;
    const QString range = "addressPrefix: 10.1.0.0/24";
    const QString network = "network.azure.com/v1api20240301";
    return {
        {"waiver-invalid", Warning, "subnet/vn/a waive", "no reason", "Remove the waiver",
         withSubnetFields("waive: {subnet-size: '<|A lab>'}")},
        {"waiver-invalid", Warning, "subnet/vn/a waive", "Did you mean “subnet-size”?", "Change to",
         withSubnetFields("waive: {subnet-<sise|size>: A lab}")},
        {"field-unknown", Error, "subnet/vn/a spec.adressPrefix", "Did you mean “addressPrefix”?",
         "Change to", subnetManifests("ad<|d>ressPrefix: 10.1.0.0/24")},
        {"field-unknown", Error, "subnet/vn/a spec.adressPrefix", "Did you mean", "Remove",
         subnetManifests(range + ", <adressPrefix: 10.1.1.0/24|sharingScope: Tenant>")},
        {"field-unknown", Error, "routeTable/it spec.disableBGPRoutePropagation",
         "“disableBgpRoutePropagation”", "Change to",
         subnetManifests(range,
                         furtherObject(network, "RouteTable",
                                       "location: westeurope, disableB<GP|gp>RoutePropagation: true"))},
        {"field-unknown", Error, "subnet/vn/a spec.routetable", "“routeTable”", "Change to",
         subnetManifests(
             range + ", route<t|T>able: {reference: {group: network.azure.com, kind: RouteTable, name: it}}",
             furtherObject(network, "RouteTable", "location: westeurope"))},
        {"field-unknown", Error, "vnet/it spec.addressSpace.addressPrefix", "“addressPrefixes”", "Change to",
         subnetManifests(
             range,
             furtherObject(network, "VirtualNetwork",
                           "location: westeurope, addressSpace: {addressPrefix<|es>: [10.2.0.0/16]}"))},
    };
}

} // namespace

QList<Case> privateLinkCases()
{
    return subnetServiceCases() + endpointAndZoneCases() + identityPrefixAndContextCases()
           + misspellingCases();
}

} // namespace netloom::rules
