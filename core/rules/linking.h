#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// What fixes need to know in order to connect two resources without causing an error.
namespace netloom::rules {

/// Whether the regions are spelt alike, or one is not given.
bool shareRegion(const Element &a, const Element &b);

/// Whether the two could be peered, given their addresses and those of their peers.
bool canPeer(const Vnet &a, const Vnet &b);

/// Whether a reference field of `from` could name `target`.
bool canRefer(const Element &from, const Element &target);

/// Empties a reference field.
Remedy detach(const Element &element, const QString &key, Impact impact);

} // namespace netloom::rules
