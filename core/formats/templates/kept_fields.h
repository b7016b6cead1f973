#pragma once

#include "core/model/resource.h"

namespace netloom::formats {

/// A note that names the fields in `kept`, which an export leaves out. None if it holds only names and
/// references.
QStringList notesOnDropping(const yaml::Node &kept, const Resource &resource);

} // namespace netloom::formats
