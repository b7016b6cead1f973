#include "core/deploy/journal.h"

#include <algorithm>

namespace netloom::deploy {

Journal::Journal(RecordFile file, Record record, arm::Clock &clock)
    : m_file(std::move(file))
    , m_record(std::move(record))
    , m_clock(clock)
{}

void Journal::set(const Record::Entry &entry)
{
    if (const Record::Entry *known = m_record.find(entry.id); known && *known == entry)
        return;
    m_record.set(entry);
    m_isChanged = true;
    flushSoon();
}

void Journal::forget(const QString &id)
{
    if (!m_record.find(id))
        return;
    m_record.forget(id);
    m_isChanged = true;
    flushSoon();
}

void Journal::whenSaved(QObject *context, std::function<void(const Status &)> done)
{
    if (!m_isChanged)
        return m_clock.after({}, context, [done = std::move(done)] { done({}); });
    m_waiters.append({context, std::move(done)});
    flushSoon();
}

Status Journal::flush()
{
    return m_isChanged ? save() : Status();
}

Status Journal::save()
{
    Status saved = m_file.write(m_record);
    m_isChanged = !saved;
    m_lastSave = m_clock.now();
    return saved;
}

void Journal::flushSoon()
{
    if (std::exchange(m_isFlushDue, true))
        return;
    // In proportion to what a save costs, so that saving takes the same small share of any apply.
    const qint64 distance = m_record.entries.size() / 2;
    const qint64 wait = std::clamp<qint64>(distance - m_lastSave.msecsTo(m_clock.now()), 0, distance);
    m_clock.after(std::chrono::milliseconds(wait), this, [this] {
        m_isFlushDue = false;
        const Status saved = flush();
        for (const Waiter &waiter : std::exchange(m_waiters, {})) {
            if (waiter.context)
                waiter.done(saved);
        }
    });
}

} // namespace netloom::deploy
