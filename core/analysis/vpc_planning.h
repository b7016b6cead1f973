#pragma once

#include "core/analysis/aws_cluster_elements.h"

/// Address planning for AWS.
namespace netloom::planning {

inline constexpr int largestVpcLength = 16;
inline constexpr int smallestVpcSubnetLength = 28;

/// A subnet that a VPC could get.
struct VpcSubnetPlan
{
    QString zone; ///< Its letter, or else its full name.
    bool isPublic = false;
    std::optional<net::Prefix> range; ///< Empty if the VPC has no room.
};

/// What the VPC lacks most, so that one subnet after another gives each of three zones a public and then a
/// private one. `isPublic` asks for one of the two.
VpcSubnetPlan nextVpcSubnet(const Vpc &vpc, std::optional<bool> isPublic = {});

/// The addresses that machines and gateways take in a subnet. Those of load balancers and pods are not
/// counted.
struct VpcSubnetLoad
{
    quint64 machines = 0;
    quint64 others = 0;
    bool isPartial = false; ///< A group's size is not known.

    quint64 total() const { return machines + others; }
};

/// A group that may take several subnets counts in the likeliest.
VpcSubnetLoad loadOn(const AwsSubnet &subnet);

} // namespace netloom::planning
