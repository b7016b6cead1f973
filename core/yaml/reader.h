#pragma once

#include "core/base/result.h"
#include "core/yaml/node.h"

#include <QByteArray>

namespace netloom::yaml {

/// A file's documents, with all that splice() needs to write it back.
struct Stream
{
    QString fileName;
    QByteArray bytes;      ///< Exactly as on disk.
    QList<Node> documents; ///< Without the empty ones.
};

/// Reads YAML or JSON in UTF-8, UTF-16 or UTF-32. `fileName` stands in errors.
Result<Stream> read(const QByteArray &bytes, const QString &fileName = {});

} // namespace netloom::yaml
