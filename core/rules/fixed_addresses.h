#pragma once

#include "core/rules/report.h"

/// The addresses that private endpoints and appliances hold in a subnet.
namespace netloom::rules {

void checkEndpointAddress(const PrivateEndpoint &endpoint, Report &report);
void checkFixedApplianceAddress(const Appliance &appliance, Report &report);

/// Whether one range of the subnet could become `successor` and leave no fixed address stranded.
bool keepsFixedAddresses(const Subnet &subnet, qsizetype index, const net::Prefix &successor);

} // namespace netloom::rules
