#pragma once

#include "core/deploy/desired.h"
#include "core/deploy/live_state.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

struct Refusal
{
    Error error;
    QStringList adoptable; ///< The labels of foreign resources that stand in the way and could be adopted.
};

struct PlanOptions
{
    QSet<ResourceId> adoptions;
    bool isDestroy = false;
    bool comparesForeign = false; ///< See Target.
};

/// A sentence on what to do about resources that exist already.
QString adoptionAdvice(const QStringList &labels);

/// Compares what is wanted, what the record says is Netloom's, and what is there. Reads and writes nothing.
Result<Plan, Refusal> makePlan(const Desired &desired, const Record &record, const LiveState &live,
                               const PlanOptions &options);

} // namespace netloom::deploy
