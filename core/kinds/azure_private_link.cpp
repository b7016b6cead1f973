// The kinds that bring a service into a vnet: private endpoints and private DNS.

#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {

const Kind &privateEndpoint()
{
    static const Kind kind{
        .key = "privateEndpoint",
        .collection = "privateEndpoints",
        .parent = "resourceGroup",
        .label = Tr::tr("Private endpoint"),
        .help = Tr::tr("Gives a vault, registry or other service an address in a subnet."),
        .suggestedName = "endpoint",
        .aso = asoNetworkType("PrivateEndpoint"),
        .arm = armNetworkType("privateEndpoints"),
        .fields = withRegionalFields({
            {.key = keys::subnet,
             .type = FieldType::Reference,
             .label = Tr::tr("Subnet"),
             .help = Tr::tr("Where it takes its address. The subnet must not be delegated."),
             .target = "subnet",
             .aso = "subnet.reference",
             .arm = "properties.subnet.id",
             .flags = FieldFlag::Required | FieldFlag::Replaces},
            {.key = keys::target,
             .type = FieldType::Foreign,
             .label = Tr::tr("Target"),
             .help = Tr::tr("The ARM id of the service to reach."),
             .aso = "privateLinkServiceConnections[0].privateLinkServiceReference",
             .arm = "properties.privateLinkServiceConnections[0].properties.privateLinkServiceId",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces},
            {.key = keys::groupIds,
             .shape = FieldShape::List,
             .label = Tr::tr("Part of the target"),
             .help = Tr::tr("Which of its services to reach, such as vault or blob."),
             .choices = azure::privateLinkGroupIds(),
             .aso = "privateLinkServiceConnections[0].groupIds",
             .arm = "properties.privateLinkServiceConnections[0].properties.groupIds",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces},
            {.key = keys::connectionName,
             .label = Tr::tr("Connection name"),
             .help = Tr::tr("The name under which the target lists the connection."),
             .aso = "privateLinkServiceConnections[0].name",
             .arm = "properties.privateLinkServiceConnections[0].name",
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::manualTarget,
             .type = FieldType::Foreign,
             .label = Tr::tr("Target needing approval"),
             .help = Tr::tr("In place of the target, where its owner must approve the connection."),
             .aso = "manualPrivateLinkServiceConnections[0].privateLinkServiceReference",
             .arm = "properties.manualPrivateLinkServiceConnections[0].properties.privateLinkServiceId",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::manualGroupIds,
             .shape = FieldShape::List,
             .label = Tr::tr("Part needing approval"),
             .help = Tr::tr("Which of the services of that target to reach."),
             .choices = azure::privateLinkGroupIds(),
             .aso = "manualPrivateLinkServiceConnections[0].groupIds",
             .arm = "properties.manualPrivateLinkServiceConnections[0].properties.groupIds",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::manualConnectionName,
             .label = Tr::tr("Name of the request"),
             .help = Tr::tr("The name under which that target lists the connection."),
             .aso = "manualPrivateLinkServiceConnections[0].name",
             .arm = "properties.manualPrivateLinkServiceConnections[0].name",
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::address,
             .type = FieldType::Address,
             .label = Tr::tr("Fixed address"),
             .help = Tr::tr("Left empty, Azure picks an address of the subnet."),
             .aso = "ipConfigurations[0].privateIPAddress",
             .arm = "properties.ipConfigurations[0].properties.privateIPAddress",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::addressGroupId,
             .label = Tr::tr("Part at that address"),
             .help = Tr::tr("The part of the target that the fixed address is for."),
             .choices = azure::privateLinkGroupIds(),
             .aso = "ipConfigurations[0].groupId",
             .arm = "properties.ipConfigurations[0].properties.groupId",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::addressMember,
             .label = Tr::tr("Member at that address"),
             .help = Tr::tr("The member of that part, such as default or blob."),
             .aso = "ipConfigurations[0].memberName",
             .arm = "properties.ipConfigurations[0].properties.memberName",
             .flags = FieldFlag::NamedItems | FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::addressName,
             .label = Tr::tr("IP configuration name"),
             .help = Tr::tr("The name that Azure lists the fixed address under."),
             .aso = "ipConfigurations[0].name",
             .arm = "properties.ipConfigurations[0].name",
             .flags = FieldFlag::Replaces | FieldFlag::Advanced},
        }),
    };
    return kind;
}

const Kind &dnsZoneGroup()
{
    static const Kind kind{
        .key = "dnsZoneGroup",
        .collection = "dnsZoneGroups",
        .parent = "privateEndpoint",
        .label = Tr::tr("DNS zone group"),
        .help = Tr::tr("Puts a private endpoint's address into private DNS zones."),
        .suggestedName = "default",
        .aso = asoNetworkType("PrivateEndpointsPrivateDnsZoneGroup"),
        .arm = armNetworkType("privateEndpoints/privateDnsZoneGroups"),
        .fields = withCommonFields({
            {.key = keys::dnsZones,
             .type = FieldType::Reference,
             .shape = FieldShape::List,
             .label = Tr::tr("Zones"),
             .help = Tr::tr("The zones that get the endpoint's records."),
             .target = "dnsZone",
             .aso = "privateDnsZoneConfigs[].privateDnsZoneReference",
             .arm = "properties.privateDnsZoneConfigs[].properties.privateDnsZoneId",
             .flags = FieldFlag::Required | FieldFlag::NamedItems},
            {.key = keys::configurationNames,
             .shape = FieldShape::List,
             .label = Tr::tr("Configuration names"),
             .help = Tr::tr("The names that an export lists those zones under, in the same order."),
             .aso = "privateDnsZoneConfigs[].name",
             .flags = FieldFlag::ItemDetail | FieldFlag::Ordered | FieldFlag::Advanced},
        }),
    };
    return kind;
}

const Kind &dnsZone()
{
    static const Kind kind{
        .key = "dnsZone",
        .collection = "dnsZones",
        .parent = "resourceGroup",
        .label = Tr::tr("Private DNS zone"),
        .help = Tr::tr("Answers for a domain inside the vnets that it is linked to."),
        .suggestedName = "internal.example",
        .aso = {"network.azure.com", "PrivateDnsZone", "v1api20240601"},
        .arm = {"Microsoft.Network/privateDnsZones", "2024-06-01"},
        .fields = withGlobalFields({}),
    };
    return kind;
}

const Kind &dnsLink()
{
    static const Kind kind{
        .key = "dnsLink",
        .collection = "links",
        .parent = "dnsZone",
        .label = Tr::tr("DNS zone link"),
        .help = Tr::tr("Lets a virtual network resolve the names of a zone. Peering does not."),
        .suggestedName = "link",
        .aso = {"network.azure.com", "PrivateDnsZonesVirtualNetworkLink", "v1api20240601"},
        .arm = {"Microsoft.Network/privateDnsZones/virtualNetworkLinks", "2024-06-01"},
        .fields = withGlobalFields({
            {.key = keys::vnet,
             .type = FieldType::Reference,
             .label = Tr::tr("Virtual network"),
             .help = Tr::tr("The network that resolves the zone."),
             .target = "vnet",
             .aso = "virtualNetwork.reference",
             .arm = "properties.virtualNetwork.id",
             .flags = FieldFlag::Required | FieldFlag::Replaces},
            {.key = keys::registration,
             .type = FieldType::Boolean,
             .label = Tr::tr("Register machines"),
             .help = Tr::tr(
                 "Adds a record for each of the network's machines. A network can do so in one zone only."),
             .defaultValue = "false",
             .aso = "registrationEnabled",
             .arm = "properties.registrationEnabled",
             .flags = FieldFlag::OwnDefault},
        }),
    };
    return kind;
}

} // namespace netloom::kinds
