#pragma once

#include "core/yaml/node.h"

namespace netloom::yaml {

/// Whether a merge key can have this value: a map, or a list of maps.
bool isMergeable(const Node &value);

/// What a merge key with this value brings in. Of two maps with the same key, the first wins.
QList<Entry> entriesToMerge(const Node &value);

/// `entries` with the merge key at `position` replaced by what it brings in and the others do not override.
QList<Entry> merged(const QList<Entry> &entries, qsizetype position);

} // namespace netloom::yaml
