#pragma once

#include "core/yaml/text_view.h"

/// Where scalars end, which yaml-cpp does not tell. `parent` is the column of the key or dash that the scalar
/// belongs to, and -1 for a document's root.
namespace netloom::yaml {

/// A `${PLACEHOLDER}` is part of the scalar whatever it holds.
qsizetype endOfPlain(TextView text, qsizetype begin, qsizetype parent, bool inFlow);

/// After the closing quote, or -1 if the document has none.
qsizetype endOfQuoted(TextView text, qsizetype begin);

/// After the "|" or ">" and its indicators.
qsizetype endOfBlockHeader(TextView text, qsizetype begin);

/// The end of the last line that adds to the value, or of the header if none does.
qsizetype endOfBlockScalar(TextView text, qsizetype begin, qsizetype parent);

} // namespace netloom::yaml
