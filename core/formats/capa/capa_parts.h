#pragma once

#include "core/formats/capa/capa_speller.h"
#include "core/formats/parts/part_maker.h"

namespace netloom::capa {

/// The design with the cluster or machine group keeping all the parts that it needs. A group that has none
/// copies those of a sibling, so that it boots the same way. No part takes a name that `maker` knows for
/// something else.
Design withAllParts(const Speller &speller, ResourceId id, const formats::PartMaker &maker);

} // namespace netloom::capa
