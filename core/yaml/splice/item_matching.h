#pragma once

#include "core/yaml/splice/match.h"
#include "core/yaml/splice/original.h"

namespace netloom::yaml {

/// Pairs items or documents: by span, then by content, then by name, then by likeness at the same place.
QList<Match> matchItems(const Original &original, const QList<Node> &old, const QList<Node> &wanted);

} // namespace netloom::yaml
