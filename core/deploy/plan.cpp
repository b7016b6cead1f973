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

QStringList Plan::adoptable() const
{
    QStringList labels;
    for (const Problem &problem : problems) {
        if (problem.code == "foreign")
            labels << problem.label;
    }
    return labels;
}

bool Plan::doesTheSameAs(const Plan &other) const
{
    return hasErrors() == other.hasErrors()
           && std::ranges::equal(changes, other.changes, [](const Change &a, const Change &b) {
                  return a.action == b.action && a.id == b.id && a.fields == b.fields;
              });
}

qsizetype Plan::count(Action action) const
{
    return std::ranges::count(changes, action, &Change::action);
}

} // namespace netloom::deploy
