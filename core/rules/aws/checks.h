#pragma once

#include "core/analysis/aws_cluster_elements.h"
#include "core/rules/report.h"

/// The AWS halves of the rules that mean the same in both clouds. Each is listed in its rule's own table.
namespace netloom::rules {

void checkAwsObjectName(const Element &element, Report &report);
void reportAwsNamesake(const Element &element, const Element &first, Report &report);
void checkCloudIds(const Network &network, Report &report);
void checkAwsRegionGiven(const AwsEnvironment &environment, Report &report);
void checkAwsRegionSpelling(const AwsEnvironment &environment, Report &report);
void checkAwsRegions(const AwsCluster &cluster, Report &report);
void checkAwsUsage(const Vpc &vpc, Report &report);
void checkVpcLimits(const Vpc &vpc, Report &report);
void checkGroupsOfMachines(const AwsMachineGroup &group, Report &report);

/// Whether Amazon or CAPA may give the subnet's VPC a block for `range`, beyond those of its field. False for
/// a vnet.
bool mayLieInUnlistedBlock(const Network &network, const Segment &subnet, const net::Prefix &range);
/// Whether the subnet needs no range of its own, as it is to get an IPv6 one from its VPC. False in a vnet.
bool mayBeIPv6Only(const Segment &subnet);
void checkVpcHasBlock(const Vpc &vpc, Report &report);
void checkAwsSubnetSize(const AwsSubnet &subnet, Report &report);
void checkAwsMachinesFit(const Network &network, Report &report);
void checkAwsClusterRanges(const AwsCluster &cluster, Report &report);

void checkPeeredVpcsApart(const VpcPeering &peering, Report &report);
void checkVpcPeeringsUnique(const Network &network, Report &report);
void checkAwsRoutesUnique(const AwsRouteTable &table, Report &report);

} // namespace netloom::rules
