#pragma once

#include "core/yaml/census.h"
#include "core/yaml/scanner.h"

namespace netloom::yaml {

/// Throws a Refusal for too deep a nesting, and for aliases that stand for too much. Faults of syntax are
/// left to the parser, which takes ten times as long.
Census takeCensus(TextView text, const std::vector<Token> &tokens);

} // namespace netloom::yaml
