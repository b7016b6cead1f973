#pragma once

#include "core/deploy/progress.h"
#include "core/model/design.h"

namespace netloom::deploy {

/// Where the plan applies, in one line that names a rehearsal as a simulation.
QString headingOf(const Plan &plan);

/// "3 to create, 1 to update, 0 to replace, 0 to delete." Empty for a plan that has only errors.
QString summaryOf(const Plan &plan);

/// Why a plan with errors cannot be applied, a line for each.
Error refusalOf(const Plan &plan);

/// What the user types to agree to a destroy: the design's name, or else that of its file.
QString nameToConfirm(const Design &design, const QString &designPath);

/// "Create", for a list of changes.
QString labelOf(Action action);

/// "routeTable: none -> egress", on one line. A new resource's fields have no earlier value to show.
QString toText(const FieldChange &field, Action action);

/// The heading, the changes, the problems and the summary, for a terminal. The notes are left to the caller.
QString toText(const Plan &plan);

/// "[3/12] Created subnet/spoke/nodes", on one line.
QString toText(const Progress &progress);

QByteArray toJson(const Plan &plan);

} // namespace netloom::deploy
