#pragma once

#include "core/yaml/splice/match.h"
#include "core/yaml/splice/original.h"

namespace netloom::yaml {

/// Pairs the entries of two maps. Old keys keep their order, and a new one follows the key that it follows in
/// `wanted`. `merged` is what the old map's merge key would now stand for, if it has one that can be kept.
QList<Match> matchEntries(const Original &original, const Node &old, const Node &wanted, const Node &merged);

} // namespace netloom::yaml
