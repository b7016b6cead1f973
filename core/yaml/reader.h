#pragma once

#include "core/base/result.h"
#include "core/yaml/node.h"

#include <QByteArray>

namespace netloom::yaml {

/// What read() accepts. Each is far above real use, and low enough to refuse a hostile file quickly.
namespace limits {
inline constexpr qsizetype bytes = qsizetype{32} * 1024 * 1024;
inline constexpr qsizetype tokens = 3'000'000; ///< Keys, values and punctuation.
inline constexpr int depth = 100;
inline constexpr qsizetype aliasedValues = 1'000'000; ///< What all aliases together may stand for.
} // namespace limits

struct Source;

/// A file's documents, with all that splice() needs to write it back.
struct Stream
{
    QString fileName;
    QByteArray bytes;      ///< Exactly as on disk.
    QList<Node> documents; ///< Without the empty ones.
    std::shared_ptr<const Source> source;
};

/// Reads YAML or JSON in UTF-8, UTF-16 or UTF-32. `fileName` stands in errors.
Result<Stream> read(const QByteArray &bytes, const QString &fileName = {});

} // namespace netloom::yaml
