#pragma once

#include "core/model/field.h"
#include "core/yaml/node.h"

namespace netloom::formats {

/// Null reads as unset.
Value valueFromYaml(const yaml::Node &node);

/// Gives each scalar the type that `field` has, if there is one. Links must have been replaced.
yaml::Node valueToYaml(const Value &value, const Field *field, yaml::Node::Style listStyle);

/// A string, or a missing node if the text is empty.
yaml::Node optionalString(const QString &text);

} // namespace netloom::formats
