#pragma once

#include "core/yaml/reader.h"

namespace netloom::yaml {

/// The bytes of `original`, changed only where `documents` differ from its own.
///
/// Documents and sequence items are paired with the original's by span, then by content. The result is read
/// back and compared with `documents`, so an error is the worst that can come of it.
Result<QByteArray> splice(const Stream &original, const QList<Node> &documents);

} // namespace netloom::yaml
