#pragma once

#include "core/yaml/encoding.h"
#include "core/yaml/node.h"

#include <QHash>

namespace netloom::yaml {

/// What the reader learned about a text beyond its content, for the splice.
struct Source
{
    Encoding encoding;
    QByteArray text;   ///< What spans point into.
    size_t origin = 0; ///< Shared by all nodes that were read from `text`.
    QList<Node> documents;
    QList<qsizetype> documentStarts; ///< Of each root, with its anchor and tag.
    QList<qsizetype> links;          ///< The positions of all anchors and aliases, in order.
    /// The entries as written of each map that has a merge key, by the start of the map.
    QHash<qsizetype, QList<Entry>> unmergedEntries;
};

} // namespace netloom::yaml
