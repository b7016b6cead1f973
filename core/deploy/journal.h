#pragma once

#include "core/arm/clock.h"
#include "core/deploy/record.h"

#include <QPointer>

namespace netloom::deploy {

/// A record that is on disk before the write that it describes is sent, so that a crash orphans nothing.
///
/// The file is always whole, so saving it costs more as it grows. Saves therefore keep a distance, the
/// longer the larger it is, and the changes in between share one. Only the holder of the apply lock may use
/// this.
class Journal : public QObject
{
public:
    Journal(RecordFile file, Record record, arm::Clock &clock);

    const Record &record() const { return m_record; }

    /// Both are saved soon.
    void set(const Record::Entry &entry);
    void forget(const QString &id);

    /// Calls `done` from the event loop, once all that has changed so far is on disk.
    void whenSaved(QObject *context, std::function<void(const Status &)> done);

    /// Saves now, if anything has changed.
    Status flush();
    Status save();

private:
    struct Waiter
    {
        QPointer<QObject> context;
        std::function<void(const Status &)> done;
    };

    void flushSoon();

    RecordFile m_file;
    Record m_record;
    arm::Clock &m_clock;
    QList<Waiter> m_waiters;
    QDateTime m_lastSave;
    bool m_isChanged = false;
    bool m_isFlushDue = false;
};

} // namespace netloom::deploy
