#pragma once

#include "core/operations/checking.h"
#include "core/operations/document.h"

namespace netloom::operations {

/// The findings in SARIF 2.1.0, for code scanning. Waived ones are marked as suppressed.
QByteArray findingsAsSarif(const Analysis &analysis, const Document &document);

} // namespace netloom::operations
