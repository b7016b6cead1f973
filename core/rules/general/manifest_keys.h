#pragma once

#include "core/rules/report.h"

namespace netloom::rules {

/// The modelled key that `key` misspells, in the map at `holder` below an ASO spec. Empty if there is none.
QString asoKeyMeant(const Kind &kind, const yaml::Path &holder, const QString &key);

/// Reports the keys that an import kept only because they are misspelt.
void checkKeptKeys(const Element &element, Report &report);

} // namespace netloom::rules
