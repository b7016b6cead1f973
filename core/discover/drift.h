#pragma once

#include "core/analysis/network.h"
#include "core/deploy/plan.h"
#include "core/model/edits.h"

namespace netloom::discover {

/// How a design would come to say what Azure has, where a plan would do the opposite.
struct Drift
{
    /// Those of the plan's differences that `edit` takes. As there, `from` is Azure's value.
    QList<deploy::Change> changes;
    QStringList notes; ///< Why others cannot be taken.
    Edit edit;
};

/// Looks at the fields that the plan would change and at its outside changes, of one resource or of all.
/// `network` is the one that was planned. No placeholder is overwritten.
Drift driftOf(const Network &network, const deploy::Plan &plan, ResourceId only = {});

/// "subnet/spoke/nodes routeTable: egress -> (none)" for each field, from the design's value to Azure's.
QStringList toLines(const Drift &drift);

} // namespace netloom::discover
