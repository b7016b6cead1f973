#pragma once

#include "core/model/resource_id.h"

#include <QHash>
#include <QString>

namespace netloom::formats {

struct Place
{
    QString file;
    int line = 0; ///< Counts from 1; 0 if it is not known.
};

/// Where each resource and field was read from.
class SourceMap
{
public:
    void addResource(ResourceId id, const Place &place) { m_entries[id].place = place; }
    /// `itemLines` is for lists. A later place for a field wins.
    void addField(ResourceId id, const QString &key, const Place &place, const QList<int> &itemLines = {});

    /// The place of a list's item, or else of the field, or else of the resource.
    Place placeOf(ResourceId id, const QString &key = {}, qsizetype item = 0) const;

    /// The same places for another reading of the same text. `newIds` is by the ids of this one.
    SourceMap withIds(const QHash<ResourceId, ResourceId> &newIds) const;

private:
    struct FieldEntry
    {
        QString key;
        Place place;
        QList<int> itemLines;
    };

    struct Entry
    {
        Place place;
        QList<FieldEntry> fields;
    };

    QHash<ResourceId, Entry> m_entries;
};

} // namespace netloom::formats
