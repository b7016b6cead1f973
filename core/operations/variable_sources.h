#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

namespace netloom::operations {

Variables environmentVariables();

/// Reads lines of NAME=VALUE as a shell or a .env file has them, with `export`, quotes and comments.
Result<Variables> readEnvFile(const QString &path);

/// The placeholders in the design's resources, by name and each once.
QList<Placeholder> placeholdersOf(const Design &design);

} // namespace netloom::operations
