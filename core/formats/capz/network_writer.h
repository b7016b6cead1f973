#pragma once

#include "core/formats/capz/sites.h"
#include "core/formats/capz/speller.h"

namespace netloom::formats {

/// A new main part, with the network nested in it.
yaml::Node newMainPart(const CapzSpeller &speller);

/// The main part that `before` was read from, changed only where `after` differs.
yaml::Node editedMainPart(const yaml::Node &original, const CapzSites &sites, const CapzSpeller &before,
                          const CapzSpeller &after);

} // namespace netloom::formats
