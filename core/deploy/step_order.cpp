#include "core/deploy/step_order.h"

#include <QSet>

namespace netloom::deploy {
namespace {

bool waitsFor(const QList<Step> &steps, qsizetype step, qsizetype other)
{
    QSet<qsizetype> seen{step};
    for (QList<qsizetype> open{step}; !open.isEmpty();) {
        for (const qsizetype earlier : steps[open.takeLast()].after) {
            if (!seen.contains(earlier)) {
                seen << earlier;
                open << earlier;
            }
        }
    }
    return seen.contains(other);
}

} // namespace

void orderSteps(QList<Step> &steps, qsizetype first, qsizetype then)
{
    if (first != noStep && then != noStep && !steps[then].after.contains(first)
        && !waitsFor(steps, first, then))
        steps[then].after << first;
}

} // namespace netloom::deploy
