#pragma once

#include "core/analysis/kubeadm_elements.h"
#include "core/rules/report.h"

/// The addresses that private endpoints, appliances and internal API servers hold in a subnet.
namespace netloom::rules {

/// Reports an address that the subnet cannot give out. `frame` takes the reason.
void checkFixedAddress(const Place &place, const Subnet *subnet, const Reading<net::Address> &address,
                       Report &report, const QString &frame = QStringLiteral("%1"));
/// Gives the field the subnet's first free address.
Remedy takeFreeAddress(const Place &place, const Subnet *subnet, net::Family family);

void checkApiServerAddress(const KubeadmCluster &cluster, Report &report);
void checkEndpointAddress(const PrivateEndpoint &endpoint, Report &report);
void checkFixedApplianceAddress(const Appliance &appliance, Report &report);

/// Whether one range of the subnet could become `successor` and leave no fixed address stranded.
bool keepsFixedAddresses(const Subnet &subnet, qsizetype index, const net::Prefix &successor);

/// Takes the internal API servers of the subnet along when one of its ranges becomes `successor`.
Remedy &carryApiServers(Remedy &remedy, const Subnet &subnet, qsizetype index, const net::Prefix &successor);

} // namespace netloom::rules
