#pragma once

#include "core/deploy/desired.h"
#include "core/deploy/plan.h"

/// Keeps the values that are meant for one deployment from deleting another. Neither check minds the
/// variables that are `accepted`.
namespace netloom::deploy {

/// Refuses other values for the variables that formed the recorded resources.
Status checkVariables(const Record &record, const Desired &desired, const QStringList &accepted,
                      bool isDestroy);

/// The record cannot vouch for a variable that it does not know, so this refuses one if the plan deletes
/// top-level resources.
Status checkNewVariables(const Record &record, const Desired &desired, const QStringList &accepted,
                         const Plan &plan);

} // namespace netloom::deploy
