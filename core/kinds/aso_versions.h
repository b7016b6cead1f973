#pragma once

#include "core/model/resource.h"

namespace netloom {

/// Compares ASO versions such as "v1api20240301" and "v20251002preview" by their dates.
bool isOlderAsoVersion(const QString &version, const QString &other);

/// The oldest ASO version that can express the value; empty if every version can.
QString asoVersionNeeded(const Field &field, const Value &value);

/// The oldest ASO version that can express all the resource's values; empty if every version can.
QString asoVersionNeeded(const Resource &resource);

} // namespace netloom
