#pragma once

#include "core/analysis/address_elements.h"

/// The addresses that a cluster of any kind has for itself, beside those of its network. An element that is
/// no cluster has none.
namespace netloom::planning {

/// Those in force, which may be a default.
QList<Range> serviceRangesOf(const Element &cluster);
QList<Range> podRangesOf(const Element &cluster);
QList<Range> serviceAndPodRangesOf(const Element &cluster);

/// The clusters that have machines, pods or their API server in a vnet, or whose own a VPC is.
QList<const Element *> clustersRunningIn(const AddressSpace &space);

} // namespace netloom::planning
