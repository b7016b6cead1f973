#include "core/analysis/readings.h"

#include <algorithm>

namespace netloom {

QList<net::Prefix> prefixesOf(const QList<Range> &ranges)
{
    QList<net::Prefix> prefixes;
    for (const Range &range : ranges) {
        if (range.value)
            prefixes << *range.value;
    }
    return prefixes;
}

bool areAllKnown(const QList<Range> &ranges)
{
    return !ranges.isEmpty()
           && std::ranges::all_of(ranges, [](const Range &range) { return range.value.has_value(); });
}

} // namespace netloom
