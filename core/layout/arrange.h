#pragma once

#include "core/analysis/network.h"
#include "core/layout/diagram.h"

namespace netloom::layout {

/// The least room between groups, and between other cards. Lines run down the middle of it.
inline constexpr int streetWidth = 64;
inline constexpr int alleyWidth = 16;

/// Gives every element its place. The same network and measure give the same diagram.
Diagram arrange(const Network &network, const Measure &measure);

} // namespace netloom::layout
