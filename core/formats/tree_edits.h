#pragma once

#include "core/yaml/node.h"

#include <functional>

namespace netloom::formats {

/// `original` with the changes that turn `before` into `after`, and no others.
///
/// `before` is how a writer would spell what was read from `original`. Wherever the user spelled it
/// differently and it has not changed, the user's spelling stays.
yaml::Node withChanges(const yaml::Node &original, const yaml::Node &before, const yaml::Node &after);

/// `base` with all of `extra` that it lacks. Sequences are paired item by item.
yaml::Node withAdditions(const yaml::Node &base, const yaml::Node &extra);

/// `node` without what `path` leads to, unless that would move the later items of a sequence on the way.
yaml::Node without(const yaml::Node &node, const yaml::Path &path);

/// `node` with the text of each scalar replaced. A bare scalar stays bare, so its new text gives it its type.
yaml::Node withTextsReplaced(const yaml::Node &node, const std::function<QString(const QString &)> &replace);

/// The line of each item of a sequence.
QList<int> itemLines(const yaml::Node &sequence);

} // namespace netloom::formats
