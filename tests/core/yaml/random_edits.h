#pragma once

#include "core/yaml/text_view.h"
#include "tests/core/yaml/trees.h"

namespace netloom::yaml {

struct RandomEdit
{
    QList<Node> documents;
    Range lines; ///< The whole lines of the original that the edit may change, or add lines beside.
};

/// Replaces, adds or removes one value.
RandomEdit randomLocalEdit(RandomTrees &random, const Stream &stream);

/// Any edit, among them moving, copying and reordering items and documents.
QList<Node> randomEdit(RandomTrees &random, QList<Node> documents);

/// Whether `after` differs from `before` only within `lines`.
bool differsOnlyIn(const QByteArray &before, const QByteArray &after, Range lines);

} // namespace netloom::yaml
