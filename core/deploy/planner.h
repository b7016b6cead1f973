#pragma once

#include "core/deploy/discovery.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

struct Refusal
{
    Error error;
    QStringList adoptable; ///< The labels of foreign resources that stand in the way and could be adopted.
};

/// Compares what is wanted, what the record says is Netloom's, and what is there. Reads and writes nothing.
Result<Plan, Refusal> makePlan(const Desired &desired, const Record &record, const LiveState &live,
                               const QSet<ResourceId> &adoptions);

} // namespace netloom::deploy
