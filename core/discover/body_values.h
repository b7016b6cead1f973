#pragma once

#include "core/discover/inventory.h"
#include "core/yaml/node.h"

/// From Azure's JSON to what a design holds. References stay ARM ids.
namespace netloom::discover {

/// Azure's text as a design spells it, so that none of it is taken for a placeholder.
QString literalText(QString text);

/// The value of one field. List items may be in their wrappers or not. Unset for nothing.
Value valueFrom(const Field &field, const QJsonValue &json);

/// Every field that the resource has a value for, Azure's defaults included, and its name.
FieldValues valuesOf(const Found &found);

/// What no field models but the checks must know of, in the form of Resource::kept.
yaml::Node keptOf(const Found &found);

} // namespace netloom::discover
