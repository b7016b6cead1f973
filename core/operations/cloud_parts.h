#pragma once

#include "core/deploy/target.h"
#include "core/operations/checking.h"

/// A design may draw both clouds. Netloom applies only Azure's part, and each export is of one part.
namespace netloom::operations {

Kind::Cloud otherCloudThan(Kind::Cloud cloud);

bool hasPartIn(const Design &design, Kind::Cloud cloud);
bool isAllInAws(const Design &design);

/// The analysis without the other cloud's resources, findings and imported objects.
Analysis partIn(const Analysis &analysis, Kind::Cloud cloud);

/// Refuses a design that has only an AWS part, and points to the export. What a record beside `homePath`
/// lists is still to be deleted, and so counts as an Azure part.
Status checkHasPartToApply(const Design &design, const QString &homePath, const deploy::Target &target);

/// What a plan must say of a design that has an AWS part too. Empty for any other.
QString noteOnPartNotApplied(const Design &design);

} // namespace netloom::operations
