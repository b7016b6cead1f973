#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// What fixes need to know in order to send traffic to an appliance.
namespace netloom::rules {

/// The drawn appliances of that family which all the subnets can reach, outside those subnets themselves.
QList<const Appliance *> appliancesReachedBy(const QList<const Subnet *> &subnets, net::Family family);

/// "firewall (10.0.0.4)", or the address alone if no appliance is drawn there.
QString applianceText(const Appliance *appliance, const QString &address);

/// Has the subnets' vnets accept what an appliance at that address in a peer forwards back to them.
Remedy &acceptRepliesVia(Remedy &remedy, const QList<const Subnet *> &subnets, net::Address address);

} // namespace netloom::rules
