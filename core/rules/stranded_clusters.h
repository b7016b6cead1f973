#pragma once

#include "core/analysis/network.h"
#include "core/analysis/next_hops.h"
#include "core/rules/remedy.h"

/// AKS clusters whose only way out is a firewall that they cannot reach, and the peerings that would mend it.
namespace netloom::rules {

struct Stranding
{
    const AksCluster *cluster = nullptr;
    const Vnet *vnet = nullptr;   ///< Of its nodes.
    const Route *route = nullptr; ///< For 0.0.0.0/0.
    /// The peering with the firewall's vnet that lacks its other direction. Null if that is not the cause.
    const Peering *oneWay = nullptr;
};

/// One for each cause, however many clusters share it.
QList<Stranding> strandingsIn(const Network &network, NextHopFinder &finder);

/// Whether a cluster that left by the subnet's routes would be stranded.
bool isCutOffFromFirewall(const Subnet *subnet);

/// Whether the design shows nothing that could be the peering's other direction.
bool lacksWayBack(const Peering &peering);
Remedy peerBack(const Peering &peering, FieldValues values = {});

/// Peers `from` with a vnet that holds the route's appliance.
Remedies peerWithHolder(const Network &network, const Route &route, const Vnet &from);

} // namespace netloom::rules
