#pragma once

#include "core/model/design.h"

namespace netloom::formats {

/// A design file as it was read. All empty for a new one.
struct DesignTree
{
    yaml::Node root;
    QHash<ResourceId, yaml::Node> nodes;
    Design design;
};

/// The tree of `original`, updated where `edited` differs from its design.
yaml::Node writeDesign(const DesignTree &original, const Design &edited);

/// The keys of the file's top level, in the order in which they are written.
QStringList topLevelKeys();

} // namespace netloom::formats
