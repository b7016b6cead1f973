#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>
#include <utility>

namespace netloom::ui {

/// Runs work off the UI thread, one piece at a time, and delivers only the result of the latest.
///
/// The work must hold copies of all that it reads, as it may outlive this object.
template<typename T>
class LatestJob
{
public:
    explicit LatestJob(std::function<void(const T &)> deliver)
        : m_deliver(std::move(deliver))
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
    }

    void start(std::function<T()> work)
    {
        cancel();
        m_waiting = std::move(work);
        if (!m_isRunning)
            runWaiting();
    }

    void cancel()
    {
        m_waiting = {};
        m_isWanted = false;
    }

    /// Whether a result is still to be delivered.
    bool isPending() const { return m_isWanted || m_waiting; }

private:
    void runWaiting()
    {
        m_isRunning = true;
        m_isWanted = true;
        m_watcher.setFuture(QtConcurrent::run(std::exchange(m_waiting, {})));
    }

    void finish()
    {
        m_isRunning = false;
        if (m_waiting)
            runWaiting();
        else if (std::exchange(m_isWanted, false))
            m_deliver(m_watcher.result());
    }

    std::function<void(const T &)> m_deliver;
    std::function<T()> m_waiting;
    QFutureWatcher<T> m_watcher;
    bool m_isRunning = false;
    bool m_isWanted = false;
};

} // namespace netloom::ui
