#pragma once

#include "core/operations/checking.h"
#include "core/operations/document.h"

namespace netloom::operations {

/// "net.yaml:14: ", or less if less is known.
QString placePrefix(const Document &document, const rules::Finding &finding);

/// A finding a line, as compilers write them, each followed by its fixes.
QString findingsAsText(const Analysis &analysis, const Document &document);

QByteArray findingsAsJson(const Analysis &analysis, const Document &document);

/// "1 error, 0 warnings, 2 notes"
QString findingsSummary(const Analysis &analysis);

} // namespace netloom::operations
