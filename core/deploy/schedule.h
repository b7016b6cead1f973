#pragma once

#include "core/deploy/worksheet.h"

namespace netloom::deploy {

/// The steps for the items that change, in an order and under locks that Azure accepts. Step::change counts
/// those items in the order of the sheet.
QList<Step> scheduleSteps(const Worksheet &sheet, const QString &deploymentId);

} // namespace netloom::deploy
