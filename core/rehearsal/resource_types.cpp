#include "core/rehearsal/resource_types.h"

#include "core/base/text.h"

namespace netloom::rehearsal {

QString TypeFacts::recordedVersion() const
{
    if (isAks())
        return "2025-08-01";
    if (isPrivateDns())
        return "2024-06-01";
    if (type == Type::Identity)
        return "2023-01-31";
    return type == Type::Group ? QString("2021-04-01") : QString("2025-03-01");
}

const QList<TypeFacts> &knownTypes()
{
    static const QList<TypeFacts> known = {
        {Type::Group, "Microsoft.Resources/resourceGroups", "ResourceGroup", 0, 70, 15},
        {Type::Vnet,
         "Microsoft.Network/virtualNetworks",
         "VirtualNetwork",
         3,
         10,
         3,
         R"({"properties": {"enableDdosProtection": false, "privateEndpointVNetPolicies": "Disabled"}})",
         {"resourceGuid"},
         {"subnets", "virtualNetworkPeerings"}},
        {Type::Subnet,
         "Microsoft.Network/virtualNetworks/subnets",
         "Subnet",
         3,
         10,
         3,
         R"({"properties": {"delegations": [], "privateEndpointNetworkPolicies": "Disabled",
                            "privateLinkServiceNetworkPolicies": "Enabled"}})",
         {"ipConfigurations", "privateEndpoints"}},
        {Type::Peering,
         "Microsoft.Network/virtualNetworks/virtualNetworkPeerings",
         "VirtualNetworkPeering",
         3,
         10,
         10,
         R"({"properties": {"allowVirtualNetworkAccess": true, "allowForwardedTraffic": false,
                            "allowGatewayTransit": false, "useRemoteGateways": false, "peerCompleteVnets": true,
                            "doNotVerifyRemoteGateways": false, "routeServiceVips": {}}})",
         {"resourceGuid", "peeringState", "peeringSyncLevel", "remoteAddressSpace",
          "remoteVirtualNetworkAddressSpace"}},
        {Type::RouteTable,
         "Microsoft.Network/routeTables",
         "RouteTable",
         2,
         2,
         2,
         R"({"properties": {"disableBgpRoutePropagation": false, "disablePeeringRoute": "None"}})",
         {"resourceGuid", "subnets"},
         {"routes"}},
        {Type::Route, "Microsoft.Network/routeTables/routes", "Route", 2, 2, 2,
         R"({"properties": {"hasBgpOverride": false}})"},
        {Type::SecurityGroup,
         "Microsoft.Network/networkSecurityGroups",
         "NetworkSecurityGroup",
         2,
         2,
         1,
         "{}",
         {"resourceGuid", "subnets", "defaultSecurityRules"},
         {"securityRules"}},
        {Type::SecurityRule, "Microsoft.Network/networkSecurityGroups/securityRules", "SecurityRule", 2, 2, 1,
         R"({"properties": {"sourcePortRanges": [], "destinationPortRanges": [],
                            "sourceAddressPrefixes": [], "destinationAddressPrefixes": []}})"},
        {Type::PublicIp,
         "Microsoft.Network/publicIPAddresses",
         "PublicIpAddress",
         2,
         10,
         1,
         R"({"sku": {"name": "Basic", "tier": "Regional"},
             "properties": {"publicIPAddressVersion": "IPv4", "publicIPAllocationMethod": "Dynamic",
                            "idleTimeoutInMinutes": 4, "ipTags": [],
                            "ddosSettings": {"protectionMode": "VirtualNetworkInherited"}}})",
         {"resourceGuid", "ipAddress", "natGateway", "ipConfiguration"}},
        {Type::NatGateway,
         "Microsoft.Network/natGateways",
         "NatGateway",
         14,
         10,
         10,
         R"({"sku": {"name": "Standard", "tier": "Regional"},
             "properties": {"idleTimeoutInMinutes": 4, "scope": "Public", "privateIPAddresses": [],
                            "privateIPAddressesV6": []}})",
         {"resourceGuid", "subnets"}},
        {Type::Bastion,
         "Microsoft.Network/bastionHosts",
         "BastionHost",
         574,
         430,
         10,
         R"({"sku": {"name": "Basic"}, "properties": {"scaleUnits": 2}})",
         {"dnsName", "publicUri"}},
        {Type::PublicIpPrefix,
         "Microsoft.Network/publicIPPrefixes",
         "PublicIpPrefix",
         2,
         10,
         1,
         R"({"sku": {"name": "Standard", "tier": "Regional"},
             "properties": {"publicIPAddressVersion": "IPv4", "ipTags": []}})",
         {"resourceGuid", "ipPrefix", "natGateway", "publicIPAddresses"}},
        {Type::PrivateEndpoint,
         "Microsoft.Network/privateEndpoints",
         "PrivateEndpoint",
         43,
         11,
         10,
         R"({"properties": {"privateLinkServiceConnections": [], "manualPrivateLinkServiceConnections": [],
                            "ipConfigurations": [], "customNetworkInterfaceName": "", "ipVersionType": "IPv4"}})",
         {"resourceGuid", "networkInterfaces", "customDnsConfigs"}},
        {Type::DnsZoneGroup, "Microsoft.Network/privateEndpoints/privateDnsZoneGroups", "PrivateDnsZoneGroup",
         3, 10, 10},
        {Type::DnsZone, "Microsoft.Network/privateDnsZones", "PrivateDnsZone", 35, 32, 30,
         R"({"properties": {"internalId": "rehearsal", "maxNumberOfRecordSets": 25000,
                            "maxNumberOfVirtualNetworkLinks": 1000,
                            "maxNumberOfVirtualNetworkLinksWithRegistration": 100}})"},
        {Type::DnsLink, "Microsoft.Network/privateDnsZones/virtualNetworkLinks", "VirtualNetworkLink", 35, 32,
         30, R"({"properties": {"resolutionPolicy": "Default", "virtualNetworkLinkState": "Completed"}})"},
        {Type::Identity,
         "Microsoft.ManagedIdentity/userAssignedIdentities",
         "Identity",
         0,
         0,
         0,
         R"({"tags": {}})",
         {"tenantId", "principalId", "clientId"}},
        {Type::Cluster,
         "Microsoft.ContainerService/ManagedClusters",
         "ManagedCluster",
         330,
         250,
         0,
         R"({"kind": "Base", "sku": {"name": "Base", "tier": "Free"}, "properties": {
             "powerState": {"code": "Running"}, "kubernetesVersion": "1.33", "enableRBAC": true,
             "servicePrincipalProfile": {"clientId": "msi"}, "supportPlan": "KubernetesOfficial",
             "networkProfile": {"loadBalancerSku": "standard", "outboundType": "loadBalancer",
                                "dnsServiceIP": "10.0.0.10", "ipFamilies": ["IPv4"]},
             "maxAgentPools": 100, "autoUpgradeProfile": {"nodeOSUpgradeChannel": "NodeImage"},
             "storageProfile": {"diskCSIDriver": {"enabled": true}, "fileCSIDriver": {"enabled": true},
                                "snapshotController": {"enabled": true}},
             "securityProfile": {}, "oidcIssuerProfile": {"enabled": false}, "workloadAutoScalerProfile": {},
             "metricsProfile": {"costAnalysis": {"enabled": false}}, "bootstrapProfile": {"artifactSource": "Direct"},
             "nodeProvisioningProfile": {"mode": "Manual", "defaultNodePools": "Auto"}}})",
         {"resourceUID", "identityProfile", "agentPoolProfiles"}},
        {Type::Pool, "Microsoft.ContainerService/managedClusters/agentPools", "AgentPool", 200, 40, 0,
         R"({"properties": {
             "vmSize": "Standard_DS2_v2", "osDiskType": "Managed", "kubeletDiskType": "OS", "mode": "User",
             "type": "VirtualMachineScaleSets", "enableAutoScaling": false, "scaleDownMode": "Delete",
             "powerState": {"code": "Running"}, "enableNodePublicIP": false, "osType": "Linux", "osSKU": "Ubuntu",
             "nodeImageVersion": "AKSUbuntu-2204gen2containerd-202601.07.0", "enableFIPS": false,
             "upgradeSettings": {"maxSurge": "10%", "maxUnavailable": "0"},
             "securityProfile": {"sshAccess": "LocalUser", "enableVTPM": false, "enableSecureBoot": false}}})"},
    };
    return known;
}

const TypeFacts &factsOf(const Address &address)
{
    static const TypeFacts other{Type::Other};
    const QString name = address.type();
    for (const TypeFacts &facts : knownTypes()) {
        if (equalsIgnoringCase(facts.name, name))
            return facts;
    }
    return other;
}

} // namespace netloom::rehearsal
