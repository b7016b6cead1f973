#pragma once

#include "core/model/design.h"

/// Questions about a design as it was typed, for the code that runs before resolve() or must keep
/// placeholders.
namespace netloom {

/// With no `parent`, the roots of that kind.
QList<ResourceId> childrenOfKind(const Design &design, ResourceId parent, const Kind &kind);
/// The same without those that are merely implied.
QList<ResourceId> typedChildren(const Design &design, ResourceId parent, const Kind &kind);

/// A placeholder that has no value counts if its name says so.
bool isIPv6Range(const QString &typed, const Variables &variables);
/// Whether a vnet, a VPC or a subnet has such a range.
bool hasIPv6Range(const Resource &resource, const Variables &variables);

} // namespace netloom
