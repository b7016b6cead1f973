#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// The parts of fixes that give subnets a way out.
namespace netloom::rules {

/// Whether the route surely leads to an appliance or a gateway.
bool leadsToFirewall(const Route *route);

/// Whether the design proves that the gateway has no public address.
bool lacksPublicAddress(const NatGateway &gateway);

/// The first cluster with the outbound type userAssignedNATGateway that leaves through the gateway.
const AksCluster *clusterLeavingBy(const NatGateway &gateway);

/// Gives those of one vnet's subnets that lack a NAT gateway one that is there already, or else a new one.
Remedy &attachNatGateway(Remedy &remedy, const Network &network, const QList<const Subnet *> &subnets);

/// A route table in the group and region of a vnet that is in the design, with a route for each of `routes`.
Remedy::Creation newRouteTable(const Vnet &vnet, const QList<FieldValues> &routes);

/// Follows the steps that give a cluster a route table: kubenet then needs a user-assigned identity.
Remedy &letKubenetUseTable(Remedy &remedy, const Network &network, const AksCluster &cluster);

} // namespace netloom::rules
