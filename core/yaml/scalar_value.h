#pragma once

#include "core/yaml/node_data.h"
#include "core/yaml/scanner.h"

namespace netloom::yaml {

/// The content, style and typing of a scalar token. `decoded` is what yaml-cpp made of it.
Node::Data scalarData(TextView text, const Token &token, const std::string &decoded);

/// Gives a node the meaning of the tag that yaml-cpp reported for it.
void applyTag(Node::Data &data, const std::string &tag);

} // namespace netloom::yaml
