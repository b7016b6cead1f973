#pragma once

#include "core/rules/report.h"

#include <vector>

/// The service and pod ranges of a cluster, and the fixes that change them.
namespace netloom::rules {

struct ClusterRange
{
    const AksCluster &cluster;
    Range range;
    bool isOfPods = false;

    const net::Prefix &prefix() const { return *range.value; }
    /// The field that it comes from.
    Place place() const;
    /// "The pod range of cluster aks (10.244.0.0/16)", to start a sentence with.
    QString description() const;

    Remedy changeTo(const Network &network, const net::Prefix &block, const QString &label) const;
    /// To a free block that is large enough.
    Remedy move(const Network &network) const;
    /// A pod range grows in place if that is free, and moves otherwise.
    Remedy widen(const Network &network) const;
};

/// Those that are in force and well-formed, the service ranges first.
std::vector<ClusterRange> statedRangesOf(const AksCluster &cluster);

/// An IPv4 pod range with a block for every node that the cluster may have: its own if that will do.
std::optional<net::Prefix> sufficientPodRange(const Network &network, const AksCluster &cluster);

} // namespace netloom::rules
