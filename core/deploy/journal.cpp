#include "core/deploy/journal.h"

namespace netloom::deploy {

Journal::Journal(RecordFile file, Record record)
    : m_file(std::move(file))
    , m_record(std::move(record))
{}

Status Journal::set(const Record::Entry &entry)
{
    if (const Record::Entry *known = m_record.find(entry.id); known && *known == entry)
        return {};
    m_record.set(entry);
    return save();
}

Status Journal::forget(const QString &id)
{
    if (!m_record.find(id))
        return {};
    m_record.forget(id);
    return save();
}

} // namespace netloom::deploy
