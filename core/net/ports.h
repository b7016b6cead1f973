#pragma once

#include "core/net/interval_set.h"

#include <QStringView>

#include <optional>

namespace netloom::net {

using PortSet = IntervalSet<int>;

inline constexpr int highestPort = 65535;

/// Reads "*", "443" or "8000-8080".
std::optional<PortSet> parsePorts(QStringView text);

} // namespace netloom::net
