#pragma once

#include "core/analysis/network.h"
#include "ui/document/offerings.h"
#include "ui/widgets/text_input.h"

namespace netloom::ui {

bool hasSuggestionsFor(const Kind &kind, const Field &field);

/// What the field could hold, the likeliest first: its choices, and whatever in the design fits.
QList<Suggestion> suggestionsFor(const Network &network, const Element &element, const Field &field,
                                 const Offerings &offerings);

} // namespace netloom::ui
