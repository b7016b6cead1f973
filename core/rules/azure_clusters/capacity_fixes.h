#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// Fixes that make room for a cluster's nodes and pods.
namespace netloom::rules {

inline constexpr qsizetype longestNameForOverlay = 63;

/// The range that a finding about the subnet's size points at. Empty unless all are known, and of legal
/// sizes.
std::optional<Range> sizedRangeOf(const Subnet &subnet);

/// Gives the subnet that many usable addresses: in place if that is free, else elsewhere in its vnet, else in
/// a range that is added to the vnet.
Remedy enlargeSubnet(const Network &network, const Subnet &subnet, quint64 addresses);

Remedy switchToOverlay(const Network &network, const AksCluster &cluster, Impact impact);

/// Whether the subnet could give that many more addresses at its peak, as far as is known.
bool hasRoomFor(const Subnet &subnet, quint64 addresses);

/// Has the pools take their node addresses from the subnet, if it has room for them.
Remedy placePoolsIn(const Subnet &subnet, const QList<const NodePool *> &pools, Impact impact);

} // namespace netloom::rules
