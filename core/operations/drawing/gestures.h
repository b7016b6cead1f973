#pragma once

#include "core/operations/drawing/draft.h"

/// The gestures for each Azure kind, which azure.cpp chooses among.
namespace netloom::operations::drawing {

// networks.cpp
Result<Addition> addGroup(Draft &draft);
Result<Addition> addVnet(Draft &draft);
Result<Addition> addSubnet(Draft &draft);
Result<Addition> addPeering(Draft &draft);
/// A subnet with the vnet's next free block, which is no longer than /`longest`.
Result<ResourceId> carveSubnet(Draft &draft, const Vnet &vnet, const QString &name, int length, int longest);
Result<Addition> peer(Draft &draft, const Vnet &local, const Vnet &remote);
Result<Addition> moveToGroup(Draft &draft, const Element &resource, const ResourceGroup &group);

// subnet_moves.cpp
/// Takes `range` out of `free`, or if it is not there, the first block of its size. Refused if there is none.
Result<net::Prefix> takeBlock(net::PrefixSet &free, const net::Prefix &range, const AddressSpace &vnet);
/// What a move is in any cloud: the new owner, and a name and ranges that are free there.
Result<Addition> rehouseSubnet(Draft &draft, const Segment &subnet, const AddressSpace &vnet);
Result<Addition> moveSubnet(Draft &draft, const Subnet &subnet, const Vnet &vnet);

// attachments.cpp
Result<Addition> addRouteTable(Draft &draft);
Result<Addition> addSecurityGroup(Draft &draft);
Result<Addition> addNatGateway(Draft &draft);
Result<Addition> addPublicIp(Draft &draft);
Result<Addition> addPublicIpPrefix(Draft &draft);
Result<Addition> addBastion(Draft &draft);
Result<Addition> attachToSubnet(Draft &draft, const Element &attachment, const Subnet &subnet);
Result<Addition> attachPublicIp(Draft &draft, const PublicIp &ip, const Element &user);
Result<Addition> attachPublicIpPrefix(Draft &draft, const PublicIpPrefix &prefix, const NatGateway &gateway);

// traffic.cpp
Result<Addition> addRoute(Draft &draft);
Result<Addition> addSecurityRule(Draft &draft);

// clusters.cpp
/// Holds three nodes, and one more during an upgrade.
inline constexpr int smallestNodeSubnetLength = 28;
struct ClusterRanges
{
    net::Prefix services;
    net::Prefix pods;
};
Result<ClusterRanges> nextClusterRanges(const Network &network);
/// The subnet at the target, or else one of its vnet that waits for nodes. Null if there is neither.
const Subnet *nodeSubnetAt(const Element *target);
Status checkTakesNodes(const Subnet &subnet);
Result<Addition> addCluster(Draft &draft);
Result<Addition> addPool(Draft &draft);
Result<Addition> movePool(Draft &draft, const NodePool &pool, const Subnet &subnet);
/// Tells the clusters whose nodes now all have a NAT gateway to use it.
void routeClustersThroughNat(Draft &draft, const Subnet &gainingGateway);
/// Tells the clusters whose nodes all use the table to leave by its default route.
void routeClustersThrough(Draft &draft, const RouteTable &table);

// kubeadm.cpp
Result<Addition> addKubeadmCluster(Draft &draft);
Result<Addition> addMachineGroup(Draft &draft);
Result<Addition> moveMachineGroup(Draft &draft, const MachineGroup &group, const Subnet &subnet);
Result<Addition> moveControlPlane(Draft &draft, const KubeadmCluster &cluster, const Subnet &subnet);

// identities.cpp
Result<Addition> addIdentity(Draft &draft);
Result<Addition> addGrant(Draft &draft);
Result<Addition> assignIdentity(Draft &draft, const Identity &identity, const AksCluster &cluster);
/// Gives a cluster of the draft whatever it lacks of an identity and its roles.
Status grantAccess(Draft &draft, ResourceId cluster);
/// A cluster with an identity of its own gets the roles that its new subnets need. If they cannot be had, a
/// rule says so.
void extendGrants(Draft &draft, const AksCluster &cluster);

// private_link.cpp
Result<Addition> addPrivateEndpoint(Draft &draft);
Result<Addition> addDnsZone(Draft &draft);
Result<Addition> addDnsLink(Draft &draft);
Result<Addition> addDnsZoneGroup(Draft &draft);
Result<Addition> moveEndpoint(Draft &draft, const PrivateEndpoint &endpoint, const Subnet &subnet);
Result<Addition> linkZone(Draft &draft, const DnsZone &zone, const Vnet &vnet);
Result<Addition> registerInZone(Draft &draft, const PrivateEndpoint &endpoint, const DnsZone &zone);

// surroundings.cpp
Result<Addition> addAppliance(Draft &draft);
Result<Addition> addExternalRange(Draft &draft);
Result<Addition> addNote(Draft &draft);
Result<Addition> refuseExpectation(Draft &draft);
Result<Addition> addRouteTableFor(Draft &draft, const Appliance &appliance);
Result<Addition> routeThrough(Draft &draft, const RouteTable &table, const Appliance &appliance);

} // namespace netloom::operations::drawing
