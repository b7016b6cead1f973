#pragma once

#include "core/base/result.h"

namespace netloom::benchmarks {

/// A design file's content as ASO manifests. Read again, their clusters are provisioned directly.
Result<QByteArray> asManifests(const QByteArray &design);

} // namespace netloom::benchmarks
