#pragma once

#include "core/formats/parts/part_maker.h"
#include "core/model/design.h"

namespace netloom::formats {

/// What a cluster or a group of workers must keep for partsOf() to write all its objects. A machine group
/// with no parts copies those of a sibling in `models`, so that it boots the same way. A cluster that names
/// no identity gets the first that `maker` knows.
yaml::Node allCapzPartsOf(const Design &design, ResourceId id, const Design &models, const PartMaker &maker);

/// The AzureClusterIdentity that a skeleton among `parts` asks for, unless `maker` knows it.
QList<yaml::Node> missingIdentityOf(const QList<yaml::Node> &parts, const PartMaker &maker);

} // namespace netloom::formats
