// The kinds with which a cluster acts in Azure: managed identities and their roles.

#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/common_fields.h"
#include "core/kinds/kinds.h"

namespace netloom::kinds {

const Kind &identity()
{
    static const Kind kind{
        .key = "identity",
        .collection = "identities",
        .parent = "resourceGroup",
        .layer = Kind::Layer::Cluster,
        .label = Tr::tr("Managed identity"),
        .help = Tr::tr("An identity for a cluster that can be given roles before the cluster exists."),
        .suggestedName = "identity",
        .aso = {"managedidentity.azure.com", "UserAssignedIdentity", "v1api20230131"},
        .arm = {"Microsoft.ManagedIdentity/userAssignedIdentities", "2023-01-31"},
        .fields = withRegionalFields({}),
    };
    return kind;
}

const Kind &grant()
{
    static const Kind kind{
        .key = "grant",
        .collection = "grants",
        .parent = "identity",
        .layer = Kind::Layer::Cluster,
        .label = Tr::tr("Role assignment"),
        .help = Tr::tr("Gives the identity a role on one resource, and on all that it holds."),
        .suggestedName = "grant",
        .aso = {"authorization.azure.com", "RoleAssignment", "v1api20220401"},
        .arm = {"Microsoft.Authorization/roleAssignments", "2022-04-01"},
        .fields = withCommonFields({
            {.key = keys::role,
             .type = FieldType::Foreign,
             .label = Tr::tr("Role"),
             .help = Tr::tr("A built-in role's name, or the ARM id of a role definition."),
             .defaultValue = "Network Contributor",
             .choices = azure::roleNames(),
             .aso = "roleDefinitionReference",
             .arm = "properties.roleDefinitionId",
             .flags = FieldFlag::Required | FieldFlag::OwnDefault | FieldFlag::Replaces},
            {.key = keys::vnet,
             .type = FieldType::Reference,
             .label = Tr::tr("On a virtual network"),
             .help = Tr::tr("The virtual network that the role applies to."),
             .target = "vnet",
             .aso = "owner",
             .flags = FieldFlag::Alternative | FieldFlag::Replaces},
            {.key = keys::subnet,
             .type = FieldType::Reference,
             .label = Tr::tr("On a subnet"),
             .help = Tr::tr("The subnet that the role applies to."),
             .target = "subnet",
             .aso = "owner",
             .flags = FieldFlag::Alternative | FieldFlag::Replaces},
            {.key = keys::routeTable,
             .type = FieldType::Reference,
             .label = Tr::tr("On a route table"),
             .help = Tr::tr("The route table that the role applies to."),
             .target = "routeTable",
             .aso = "owner",
             .flags = FieldFlag::Alternative | FieldFlag::Replaces},
            {.key = keys::dnsZone,
             .type = FieldType::Reference,
             .label = Tr::tr("On a DNS zone"),
             .help = Tr::tr("The private DNS zone that the role applies to."),
             .target = "dnsZone",
             .aso = "owner",
             .flags = FieldFlag::Alternative | FieldFlag::Replaces},
            {.key = keys::resourceGroup,
             .type = FieldType::Reference,
             .label = Tr::tr("On a resource group"),
             .help = Tr::tr("The resource group that the role applies to."),
             .target = "resourceGroup",
             .aso = "owner",
             .flags = FieldFlag::Alternative | FieldFlag::Replaces | FieldFlag::Advanced},
            {.key = keys::scope,
             .type = FieldType::Foreign,
             .label = Tr::tr("On something else"),
             .help = Tr::tr("The ARM id of anything else that the role applies to, such as a key vault."),
             .aso = "owner",
             .flags = FieldFlag::Alternative | FieldFlag::Replaces},
            {.key = keys::principalType,
             .type = FieldType::Choice,
             .label = Tr::tr("Principal type"),
             .help = Tr::tr("Spares Azure a look-up that fails for a new identity."),
             .defaultValue = "ServicePrincipal",
             .choices = {"ServicePrincipal", "User", "Group", "ForeignGroup", "Device"},
             .aso = "principalType",
             .arm = "properties.principalType",
             .choicesSince = {{"Device", "v1api20220401"}},
             .flags = FieldFlag::OwnDefault | FieldFlag::Advanced},
        }),
    };
    return kind;
}

} // namespace netloom::kinds
