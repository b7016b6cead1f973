#pragma once

#include "core/yaml/splice/original.h"

namespace netloom::yaml {

/// The UTF-8 text of a whole file with `wanted` as its documents. `fileName` tells whether "{}" is JSON.
QByteArray editDocuments(const Original &original, const QList<Node> &wanted, const QString &fileName);

} // namespace netloom::yaml
