#include "core/analysis/aws_zones.h"

#include <QRegularExpression>

namespace netloom::aws {

bool isZoneLetter(const QString &zone)
{
    return zone.size() == 1 && zone.front().isLetter();
}

QString fullZoneName(const QString &region, const QString &zone)
{
    return isZoneLetter(zone) ? region + zone.toLower() : zone;
}

bool isEdgeZone(const QString &name, const QString &type)
{
    static const QRegularExpression beyondRegion(R"([\d}]-[a-z][-a-z\d]*-\d+[a-z]?\z)");
    if (type.isEmpty())
        return beyondRegion.match(name).hasMatch();
    return type == "local-zone" || type == "wavelength-zone";
}

} // namespace netloom::aws
