#include "core/deploy/plan.h"

#include <algorithm>

namespace netloom::deploy {

qsizetype Plan::count(Action action) const
{
    return std::ranges::count(changes, action, &Change::action);
}

} // namespace netloom::deploy
