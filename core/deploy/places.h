#pragma once

#include "core/deploy/worksheet.h"

/// A child's place is what no sibling can have at the same time: an address range, a priority, a destination
/// or a linked vnet.
namespace netloom::deploy {

/// Whether it is to have a place that it does not have now. Only then can a sibling be in its way.
bool seeksPlace(const Item &item);

/// Whether `item` is to take the place that its sibling `other` has now.
bool takesPlaceOf(const Item &item, const Item &other);

} // namespace netloom::deploy
