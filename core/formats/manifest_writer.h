#pragma once

#include "core/formats/manifest_reader.h"

namespace netloom::formats {

/// See Source::fit(). Here and below, each design holds what is implied.
Result<Design> fitToManifests(const ManifestReading &original, const Design &previous, const Design &edited);

/// The files of `original`, changed only where `edited` differs from the design that was read from them.
Result<QList<File>> writeManifests(const ManifestReading &original, const Design &edited);

} // namespace netloom::formats
