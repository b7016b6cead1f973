#include "core/kinds/azure_catalog.h"

namespace netloom::azure {

bool isSpecialSubnetName(const QString &name)
{
    static const QStringList names{bastionSubnetName, gatewaySubnetName, firewallSubnetName,
                                   firewallManagementSubnetName, routeServerSubnetName};
    return names.contains(name, Qt::CaseInsensitive);
}

const QStringList &regions()
{
    static const QStringList names =
        QStringLiteral(
            "australiacentral australiaeast australiasoutheast austriaeast belgiumcentral brazilsouth "
            "canadacentral canadaeast centralindia centralus chilecentral eastasia eastus eastus2 "
            "francecentral germanywestcentral indonesiacentral israelcentral italynorth japaneast "
            "japanwest koreacentral koreasouth malaysiawest mexicocentral newzealandnorth "
            "northcentralus northeurope norwayeast polandcentral qatarcentral southafricanorth "
            "southcentralus southeastasia southindia spaincentral swedencentral switzerlandnorth "
            "uaenorth uksouth ukwest westcentralus westeurope westindia westus westus2 westus3")
            .split(' ');
    return names;
}

QString canonicalRegion(const QString &name)
{
    return name.toLower().remove(' ');
}

const QStringList &serviceTags()
{
    static const QStringList tags{
        "VirtualNetwork",
        "Internet",
        "AzureLoadBalancer",
        "ApiManagement",
        "AppService",
        "AzureActiveDirectory",
        "AzureCloud",
        "AzureContainerRegistry",
        "AzureCosmosDB",
        "AzureFrontDoor.Backend",
        "AzureFrontDoor.FirstParty",
        "AzureFrontDoor.Frontend",
        "AzureKeyVault",
        "AzureMonitor",
        "AzurePlatformDNS",
        "AzurePlatformIMDS",
        "AzurePlatformLKM",
        "AzureResourceManager",
        "AzureTrafficManager",
        "EventHub",
        "GatewayManager",
        "MicrosoftContainerRegistry",
        "ServiceBus",
        "Sql",
        "Storage",
    };
    return tags;
}

const QStringList &endpointServices()
{
    static const QStringList services{
        "Microsoft.AzureActiveDirectory", "Microsoft.AzureCosmosDB", "Microsoft.CognitiveServices",
        "Microsoft.ContainerRegistry",    "Microsoft.EventHub",      "Microsoft.KeyVault",
        "Microsoft.ServiceBus",           "Microsoft.Sql",           "Microsoft.Storage",
        "Microsoft.Storage.Global",       "Microsoft.Web",
    };
    return services;
}

const QStringList &delegationServices()
{
    static const QStringList services{
        "Microsoft.App/environments",
        "Microsoft.ContainerInstance/containerGroups",
        "Microsoft.ContainerService/managedClusters",
        "Microsoft.DBforMySQL/flexibleServers",
        "Microsoft.DBforPostgreSQL/flexibleServers",
        "Microsoft.Netapp/volumes",
        "Microsoft.Network/dnsResolvers",
        "Microsoft.ServiceNetworking/trafficControllers",
        "Microsoft.Web/serverFarms",
    };
    return services;
}

} // namespace netloom::azure
