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

} // namespace netloom::azure
