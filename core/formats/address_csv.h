#pragma once

#include "core/analysis/network.h"

namespace netloom::formats {

/// The address plan, for a spreadsheet. Scripts and readTakenRanges() read it too, so it is never translated.
QByteArray addressCsv(const Network &network);

} // namespace netloom::formats
