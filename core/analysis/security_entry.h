#pragma once

#include "core/analysis/service_tags.h"

namespace netloom::security {

/// A rule as the evaluator sees it: one of the design's, or one of Azure's defaults.
struct Entry
{
    const SecurityRule *rule = nullptr;
    QString name;
    std::optional<int> priority;
    std::optional<bool> allows;
    /// The most that it matches. A field that cannot be read stands for anything.
    Traffic traffic;
    /// Whether it surely matches that traffic, as far as the endpoints are certain.
    bool isSure = true;

    /// Such rules alone can stop the host's DNS, DHCP, metadata and licensing traffic.
    bool namesPlatform() const
    {
        return traffic.destination.tag.startsWith("AzurePlatform", Qt::CaseInsensitive);
    }
};

std::optional<Direction> directionOf(const SecurityRule &rule);

/// Whether each field of the rule has one well-formed value, with no variable left in it.
bool isReadable(const SecurityRule &rule);

/// All that applies in one direction, in the order in which Azure tries it, and ending in the rule that
/// denies everything. What could stand anywhere in that order comes first.
QList<Entry> entriesOf(const SecurityGroup &group, Direction direction, const TagScope &scope);

} // namespace netloom::security
