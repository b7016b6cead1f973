#pragma once

#include "core/model/design.h"

#include <functional>

namespace netloom {

/// Every change to a document, whether it comes from the canvas, the inspector, a fix or the command line.
using Edit = std::function<Design(Design)>;

namespace edits {

/// An unset `value` returns the field to its default.
Edit set(ResourceId id, const QString &key, const Value &value);

/// Replaces one item of a list, or removes it if `item` is unset. A single value counts as a list of one.
Edit setItem(ResourceId id, const QString &key, qsizetype index, const Value &item);

Edit appendItem(ResourceId id, const QString &key, const Value &item);

/// Removes the resources that are still there, with all that they hold.
Edit remove(const QList<ResourceId> &ids);

/// Makes one edit of several.
Edit inOrder(const QList<Edit> &steps);

} // namespace edits

/// `wanted`, with a number added if `parent` already holds a resource of that kind and name.
QString unusedName(const Design &design, const Kind &kind, ResourceId parent, const QString &wanted,
                   const QString &separator = "-");

} // namespace netloom
