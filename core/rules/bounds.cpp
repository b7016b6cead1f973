#include "core/rules/bounds.h"

#include "core/base/tr.h"

#include <algorithm>

namespace netloom::rules {

void checkBounds(Severity severity, const Place &place, const Reading<int> &number,
                 std::pair<int, int> bounds, const QString &message, Report &report)
{
    if (!number.value)
        return;
    const int nearest = std::clamp(*number.value, bounds.first, bounds.second);
    if (nearest == *number.value)
        return;
    report
        .add(severity, place,
             message.arg(place.element.name.text, number.text, QString::number(bounds.first),
                         QString::number(bounds.second)))
        .offer(Remedy(Tr::tr("Use %1").arg(nearest), Impact::Safe)
                   .set(place.element, place.field, Value::integer(nearest)));
}

} // namespace netloom::rules
