#include "core/deploy/plan.h"

#include <algorithm>

namespace netloom::deploy {

bool Change::has(Caution::Type type) const
{
    return std::ranges::count(cautions, type, &Caution::type) > 0;
}

bool Plan::hasErrors() const
{
    return std::ranges::count(problems, Problem::Severity::Error, &Problem::severity) > 0;
}

qsizetype Plan::count(Action action) const
{
    return std::ranges::count(changes, action, &Change::action);
}

} // namespace netloom::deploy
