#include "core/rehearsal/resource_types.h"

#include "core/base/text.h"

namespace netloom::rehearsal {

const TypeFacts &factsOf(const Address &address)
{
    static const TypeFacts other{Type::Other};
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
         {"ipConfigurations"}},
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
    };

    const QString name = address.type();
    for (const TypeFacts &facts : known) {
        if (equalsIgnoringCase(facts.name, name))
            return facts;
    }
    return other;
}

} // namespace netloom::rehearsal
