#pragma once

#include "core/analysis/aws_cluster_elements.h"

namespace netloom::rules::remote {

/// The machines on one side of the border between two VPCs, as rules and routes on the other can name them.
struct Side
{
    /// A range to write, and what it comes to.
    struct Block
    {
        Value typed;
        Range range;
    };

    const Vpc *vpc = nullptr; ///< Null if it is not drawn.
    QList<const AwsSubnet *> subnets;
    QList<Block> blocks;      ///< A variable stands for those that the design does not give.
    bool hasOwnBlocks = true; ///< False if it takes that variable.
    const AwsSecurityGroup *nodeGroup = nullptr;

    /// The least that must be covered: its subnets if they are all known, or else its blocks.
    QList<Range> occupied() const;
    Value typedBlocks() const;
};

/// The cluster's machines in its own VPC, with its bastion and an internal load balancer.
Side homeOf(const AwsCluster &cluster);
Side sideOf(const AwsMachineGroup &group);
/// The same machines as the internet sees them.
Side publicSideOf(const AwsMachineGroup &group);

/// "${WORKERS_VPC_CIDR}" for an element called "workers" and the suffix "vpc-cidr".
QString placeholderFor(const Element &element, const QString &suffix);

} // namespace netloom::rules::remote
