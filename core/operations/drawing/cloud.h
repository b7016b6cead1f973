#pragma once

#include "core/operations/drawing/draft.h"

namespace netloom::operations::drawing {

struct AddGesture
{
    Result<Addition> (*perform)(Draft &) = nullptr;
    /// The kinds that can take one, the best first.
    QList<const Kind *> hosts;
};

/// What the gestures of the canvas mean in one cloud.
struct CloudGestures
{
    QHash<const Kind *, AddGesture> additions;
    /// What `resource` can be joined to, at or around `target`. Null if there is nothing.
    const Element *(*partnerOf)(const Element &resource, const Element &target) = nullptr;
    /// `receiver` is a partner of `dropped`.
    Result<Addition> (*join)(Draft &draft, const Element &dropped, const Element &receiver) = nullptr;
};

/// With those for the kinds that belong to no cloud.
const CloudGestures &azureGestures();
const CloudGestures &awsGestures();

} // namespace netloom::operations::drawing
