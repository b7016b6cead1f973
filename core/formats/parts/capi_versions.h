#pragma once

#include "core/base/result.h"
#include "core/yaml/node.h"

namespace netloom::formats {

/// Of Cluster API's own kinds. A provider's kinds have the same version in both.
enum class CapiVersion { V1Beta2, V1Beta1 };

} // namespace netloom::formats

namespace netloom::formats::capi {

QString versionName(CapiVersion version);
/// Anything older than v1beta1 has that one's shape.
CapiVersion versionOf(const yaml::Node &object);

/// Whether it belongs to Cluster API or to one of its providers.
bool isClusterApiObject(const yaml::Node &object);

struct Conversion
{
    QList<yaml::Node> objects;
    QStringList notes; ///< On what that version has no place for, and on what stays in its own.
};

/// The objects with those of Cluster API's own kinds in `version`. Refused if a value cannot be converted.
Result<Conversion> converted(const QList<yaml::Node> &objects, CapiVersion version);

} // namespace netloom::formats::capi
