#pragma once

#include <QString>

namespace netloom::aws {

/// A design may give a zone by its letter alone.
bool isZoneLetter(const QString &zone);
/// "eu-west-1a" for "a".
QString fullZoneName(const QString &region, const QString &zone);

/// Whether a subnet is in a local or a Wavelength zone. Without a `type` CAPA asks EC2, and the zone's name
/// tells the same: "us-west-2-lax-1a".
bool isEdgeZone(const QString &name, const QString &type);

} // namespace netloom::aws
