#pragma once

#include <QStringList>

/// Azure's well-known names. Azure adds to these lists, so a name that is missing here may still be right.
namespace netloom::azure {

inline const QString bastionSubnetName = QStringLiteral("AzureBastionSubnet");
inline const QString gatewaySubnetName = QStringLiteral("GatewaySubnet");
inline const QString firewallSubnetName = QStringLiteral("AzureFirewallSubnet");
inline const QString firewallManagementSubnetName = QStringLiteral("AzureFirewallManagementSubnet");
inline const QString routeServerSubnetName = QStringLiteral("RouteServerSubnet");

/// Whether Azure sets a subnet of this name aside for one of its own services.
bool isSpecialSubnetName(const QString &name);

const QStringList &regions();
/// "westeurope" for "West Europe".
QString canonicalRegion(const QString &name);

const QStringList &serviceTags();
const QStringList &endpointServices();
const QStringList &delegationServices();

/// One part of a service that a private endpoint can reach, and the zone that its names are in.
struct PrivateLinkGroup
{
    QString armType;
    QString groupId;
    QString zone; ///< In the public cloud.
};

const QList<PrivateLinkGroup> &privateLinkGroups();
QStringList privateLinkGroupIds();

inline const QString aksDelegation = QStringLiteral("Microsoft.ContainerService/managedClusters");

inline const QString networkContributor = QStringLiteral("Network Contributor");
inline const QString dnsZoneContributor = QStringLiteral("Private DNS Zone Contributor");
inline const QString vaultCryptoUser = QStringLiteral("Key Vault Crypto User");
inline const QString vaultContributor = QStringLiteral("Key Vault Contributor");

/// The built-in roles that matter to a cluster's network.
QStringList roleNames();
/// The name of one of those, given its name or its definition's ARM id. Empty for any other role.
QString roleName(const QString &nameOrId);
/// The GUID of its definition. Empty for any other role.
QString roleId(const QString &nameOrId);

} // namespace netloom::azure
