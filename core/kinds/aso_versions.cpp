#include "core/kinds/aso_versions.h"

#include <QRegularExpression>

namespace netloom {

bool isOlderAsoVersion(const QString &version, const QString &other)
{
    static const QRegularExpression date(R"(\d{8})");
    return date.match(version).captured() < date.match(other).captured();
}

QString asoVersionNeeded(const Field &field, const Value &value)
{
    if (value.isEmpty())
        return {};
    const QString ofChoice = field.choicesSince.value(value.text());
    return ofChoice.isEmpty() ? field.since : ofChoice;
}

QString asoVersionNeeded(const Resource &resource)
{
    QString newest;
    for (const Field &field : resource.kind->fields) {
        const QString needed = asoVersionNeeded(field, resource.value(field.key));
        if (!needed.isEmpty() && isOlderAsoVersion(newest, needed))
            newest = needed;
    }
    return newest;
}

} // namespace netloom
