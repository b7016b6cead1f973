#pragma once

#include "core/layout/wording.h"

/// What cards say about clusters and their machines.
namespace netloom::layout {

/// The second line of a cluster's, pool's or machine group's card. Empty for any other element.
QString clusterSummaryOf(const Element &element);
/// The ranges and addresses that a cluster takes.
QList<Wording::Entry> rowsOfCluster(const Element &element);
/// Adds what the subnet is to the clusters that use it.
void describeClustersIn(const Subnet &subnet, Wording &wording);

} // namespace netloom::layout
