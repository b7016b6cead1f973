#include "core/formats/limits.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/yaml/census.h"

#include <QSet>

namespace netloom::formats::limits {
namespace {

Status checkAsDesign(const yaml::Census &census, const QString &file)
{
    QSet<QByteArray> collections;
    for (const Kind *kind : kinds::all())
        collections << kind->collection.toUtf8();
    qsizetype count = 0;
    for (const auto &[key, maps] : census.listedMaps.asKeyValueRange()) {
        if (!collections.contains(key))
            continue;
        if (maps.mostKeys > keysOfResource)
            return tooManyKeys(file, maps.lineOfMostKeys);
        count += maps.count;
    }
    return count > resources ? tooManyResources(file, 0) : Status();
}

} // namespace

Error tooManyObjects(const QString &file, int line)
{
    return Error::badInput(
        Tr::tr("The manifests hold more than %1 objects. Open fewer at once.").arg(groupedNumber(resources)),
        file, line);
}

Error tooManyResources(const QString &file, int line)
{
    return Error::badInput(
        Tr::tr("The design has more than %1 resources. Split it into several.").arg(groupedNumber(resources)),
        file, line);
}

Error tooManyKeys(const QString &file, int line)
{
    return Error::badInput(Tr::tr("This resource has more than %1 keys. Check their indentation.")
                               .arg(groupedNumber(keysOfResource)),
                           file, line);
}

Status Tally::add(const yaml::Census &census, const QString &file, bool standsAlone)
{
    m_values += census.values;
    m_objects += census.documents + census.listedMaps.value("items").count;
    if (standsAlone && census.documents == 1) {
        if (Status status = checkAsDesign(census, file); !status)
            return status;
    }
    if (m_values > values) {
        return Error::badInput(
            Tr::tr("With this file, the manifests hold more than %1 values. Open fewer at once.")
                .arg(groupedNumber(values)),
            file);
    }
    return m_objects > resources ? tooManyObjects(file, 0) : Status();
}

} // namespace netloom::formats::limits
