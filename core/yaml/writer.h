#pragma once

#include "core/yaml/node.h"

#include <QByteArray>

namespace netloom::yaml {

struct Format
{
    int indent = 2;
    bool indentSequences = true; ///< Whether a key's dashes stand further in than the key.
};

/// UTF-8 with "\n" line ends and "---" between the documents.
QByteArray write(const QList<Node> &documents, const Format &format = {});

} // namespace netloom::yaml
