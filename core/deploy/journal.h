#pragma once

#include "core/deploy/record.h"

namespace netloom::deploy {

/// A record that is on disk before the write that it describes is sent, so that a crash orphans nothing.
class Journal
{
public:
    Journal(RecordFile file, Record record);

    const Record &record() const { return m_record; }
    Status save() const { return m_file.write(m_record); }
    Status set(const Record::Entry &entry);
    Status forget(const QString &id);

private:
    RecordFile m_file;
    Record m_record;
};

} // namespace netloom::deploy
