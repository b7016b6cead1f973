#pragma once

#include "core/formats/taken_ranges.h"
#include "core/operations/drawing.h"

namespace netloom::operations {

struct Reservation : Addition
{
    QString summary; ///< How many ranges were added, and how many the design had already.
};

/// Adds the ranges as in use elsewhere, one resource for each name. Leaves out those that are listed already,
/// and the design's own under their own names.
Reservation reserve(const Network &network, const QList<formats::TakenRange> &ranges);

/// The same for a spreadsheet's CSV file.
Result<Reservation> reserveFromFile(const Network &network, const QString &path);

} // namespace netloom::operations
