#pragma once

#include "core/analysis/aws_cluster_elements.h"
#include "core/operations/drawing/draft.h"

/// The gestures for each AWS kind, which aws.cpp chooses among.
namespace netloom::operations::drawing::vpcs {

// aws_networks.cpp
Result<Addition> addEnvironment(Draft &draft);
Result<Addition> addVpc(Draft &draft);
Result<Addition> addSubnet(Draft &draft);
Result<Addition> addPeering(Draft &draft);
/// The environment around the target, or else the design's first, or else a new one.
ResourceId environmentFor(Draft &draft);
/// A VPC with a free block.
Result<ResourceId> carveVpc(Draft &draft, ResourceId environment, const QString &name);
/// Whichever subnet the VPC lacks most, as it stands in the draft, with its routes.
Result<ResourceId> carveSubnet(Draft &draft, ResourceId vpc, std::optional<bool> isPublic);
Result<Addition> addSubnetTo(Draft &draft, const Vpc &vpc, std::optional<bool> isPublic);
Result<Addition> peer(Draft &draft, const Vpc &local, const Vpc &remote);
Result<Addition> moveSubnet(Draft &draft, const AwsSubnet &subnet, const Vpc &vpc);

// aws_routing.cpp
/// Gives a subnet of the draft a way to the internet where CAPA will not, and a private one its VPC's peers.
void routeSubnet(Draft &draft, ResourceId id);
/// Gives the private subnets on both sides of a peering of the draft a route to the other.
void routeOverPeering(Draft &draft, ResourceId id);
Result<Addition> addInternetGateway(Draft &draft);
Result<Addition> addNatGateway(Draft &draft);
Result<Addition> moveNatGateway(Draft &draft, const AwsNatGateway &gateway, const AwsSubnet &subnet);

// aws_traffic.cpp
Result<Addition> addRouteTable(Draft &draft);
Result<Addition> addRoute(Draft &draft);
Result<Addition> addSecurityGroup(Draft &draft);
Result<Addition> addSecurityRule(Draft &draft);
Result<Addition> addCniRule(Draft &draft);
Result<Addition> attachRouteTable(Draft &draft, const AwsRouteTable &table, const AwsSubnet &subnet);
Result<Addition> attachSecurityGroup(Draft &draft, const AwsSecurityGroup &group,
                                     const AwsMachineGroup &machines);

// aws_clusters.cpp
Result<Addition> addCluster(Draft &draft);
Result<Addition> addMachineGroup(Draft &draft);
Result<Addition> addBastion(Draft &draft);
/// `place` is a subnet or a VPC.
Result<Addition> moveMachineGroup(Draft &draft, const AwsMachineGroup &group, const Element &place);

} // namespace netloom::operations::drawing::vpcs
