#pragma once

#include "core/operations/drawing_draft.h"

/// The gestures for each kind, which drawing.cpp chooses among.
namespace netloom::operations::drawing {

// drawing_networks.cpp
Result<Addition> addGroup(Draft &draft);
Result<Addition> addVnet(Draft &draft);
Result<Addition> addSubnet(Draft &draft);
Result<Addition> addPeering(Draft &draft);
/// A subnet with the vnet's next free block, which is no longer than /`longest`.
Result<ResourceId> carveSubnet(Draft &draft, const Vnet &vnet, const QString &name, int length, int longest);
Result<Addition> peer(Draft &draft, const Vnet &local, const Vnet &remote);
Result<Addition> moveToGroup(Draft &draft, const Element &resource, const ResourceGroup &group);

// drawing_attachments.cpp
Result<Addition> addRouteTable(Draft &draft);
Result<Addition> addSecurityGroup(Draft &draft);
Result<Addition> addNatGateway(Draft &draft);
Result<Addition> addPublicIp(Draft &draft);
Result<Addition> addBastion(Draft &draft);
Result<Addition> attachToSubnet(Draft &draft, const Element &attachment, const Subnet &subnet);
Result<Addition> attachPublicIp(Draft &draft, const PublicIp &ip, const Element &user);

// drawing_traffic.cpp
Result<Addition> addRoute(Draft &draft);
Result<Addition> addSecurityRule(Draft &draft);

// drawing_clusters.cpp
Result<Addition> addCluster(Draft &draft);
Result<Addition> addPool(Draft &draft);
Result<Addition> movePool(Draft &draft, const NodePool &pool, const Subnet &subnet);
/// Tells the clusters whose nodes now all have a NAT gateway to use it.
void routeClustersThroughNat(Draft &draft, const Subnet &gainingGateway);

} // namespace netloom::operations::drawing
