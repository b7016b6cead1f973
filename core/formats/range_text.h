#pragma once

#include "core/base/result.h"
#include "core/net/prefix.h"

#include <QList>

namespace netloom::formats {

/// Reads addresses as people write them: "10.1.0.0/16", "10.1.0.0 255.255.0.0", "10.1.0.0 - 10.1.2.255", the
/// address of one machine, or several of those. The error names no file.
Result<QList<net::Prefix>> readRangeText(const QString &text);

/// The length that "24", "/24" or "255.255.255.0" stands for.
std::optional<int> readMask(QStringView text);

} // namespace netloom::formats
