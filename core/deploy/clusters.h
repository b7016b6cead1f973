#pragma once

#include "core/deploy/worksheet.h"

/// What the planner must know of AKS clusters that are provisioned directly.
namespace netloom::deploy {

/// Whether a cluster, pool, identity or grant goes with a cluster that an apply creates.
bool isProvisionedDirectly(const Element &element);

/// Adds what follows from other fields: a pool takes its cluster's version, and starts within its bounds.
void completeClusterFields(const Element &element, Fields &fields);

bool isSystemMode(const QJsonValue &mode);

/// The cluster or identity that stays and cannot do without `item`. Null if there is none.
const Item *dependantOf(const Worksheet &sheet, const Item &item);

/// A cluster cannot let go of its identity or addresses for a while, as a subnet can of its table.
void checkClusterDetachments(Worksheet &sheet);

} // namespace netloom::deploy
