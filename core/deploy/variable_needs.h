#pragma once

#include "core/analysis/network.h"

/// Which variables an element depends on.
namespace netloom::deploy {

/// Those without a value, for want of which it cannot be written.
QStringList unsetForWriting(const Element &element);

/// Those in its id, and in the fields that cannot change in place, with their values.
Variables identityOf(const Network &network, const Element &element);

} // namespace netloom::deploy
