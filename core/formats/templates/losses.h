#pragma once

#include "core/base/result.h"
#include "core/formats/read_back.h"

/// What an export leaves out of a design, adds to it, or cannot hold.
namespace netloom::formats {

/// A note that names the fields in `kept`, which an export leaves out. None if it holds only names and
/// references.
QStringList notesOnDropping(const yaml::Node &kept, const Resource &resource);

/// A note that names the parts which `completed` has and `imported` lacks. None for what was drawn.
QStringList notesOnAdding(const yaml::Node &imported, const yaml::Node &completed, const QString &label);

/// What reading a template's objects back does not give of the resources that it `isToHold`.
Result<QList<Misfit>> misfitsOf(const QList<yaml::Node> &objects, const Design &design,
                                const std::function<bool(const Resource &)> &isToHold);
/// "subnet/nodes", or "the “delegations” of subnet/nodes".
QString phraseFor(const Misfit &misfit);

} // namespace netloom::formats
