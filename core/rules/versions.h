#pragma once

#include "core/analysis/element.h"

namespace netloom::rules {

/// The ASO version that the value needs, if the element names an older one. Otherwise empty.
QString laterVersionNeeded(const Element &element, const Field &field, const Value &value);

/// Whether the element's object has a preview version of ASO, which takes more than the kind tables list.
bool usesPreviewVersion(const Element &element);

} // namespace netloom::rules
