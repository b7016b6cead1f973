#pragma once

#include "core/formats/export.h"

namespace netloom::formats {

/// Plain ASO objects for the chosen cluster or for all, and for their network.
Result<Export> writeAsoObjects(const Network &original, const ExportSettings &settings);

/// A template with the same objects embedded in CAPZ's AzureASOManaged kinds.
Result<Export> writeAsoTemplate(const Network &original, const Element &cluster,
                                const ExportSettings &settings);

} // namespace netloom::formats
