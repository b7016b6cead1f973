#pragma once

#include "core/deploy/durations.h"

#include <QDateTime>

#include <set>

namespace netloom::deploy {

/// Which of a plan's steps may start, which first, and how long the rest should take. It sends nothing.
class Agenda
{
public:
    /// `pace` counts only if the plan is for the rehearsal subscription.
    Agenda(const Plan &plan, rehearsal::Pace pace);

    /// Starts the steps whose needs are met and whose locks are free, those on the critical path first.
    QList<qsizetype> startNext(const QDateTime &now);

    void succeed(qsizetype step);
    /// Returns the steps that can now never start.
    QList<qsizetype> fail(qsizetype step);

    /// The longest chain of steps that is left, or the longest queue for one lock.
    std::chrono::milliseconds timeLeft(const QDateTime &now) const;

private:
    using Duration = std::chrono::milliseconds;

    struct Task
    {
        Duration duration{};
        Duration tail{};    ///< The longest chain of steps after it.
        Duration urgency{}; ///< The least time from its start to the end, queues for locks included.
        QList<qsizetype> followers;
        QList<qsizetype> locks;
        qsizetype unmetNeeds = 0;
        bool isSkipped = false;
    };

    struct Lock
    {
        Duration queue{}; ///< Of the steps that have yet to start.
        bool isHeld = false;
    };

    /// Sorts the most urgent first, then the longest chain, then the order of the plan.
    using Rank = std::tuple<Duration, Duration, qsizetype>;

    void sortTasks();
    void measureChains();
    void makeReady(qsizetype step);
    void leaveQueues(const Task &task);
    void release(qsizetype step);

    QList<Task> m_tasks;
    QList<qsizetype> m_backwards; ///< Each step after all that follow it.
    QList<Lock> m_locks;
    std::set<Rank> m_ready;
    QMap<qsizetype, QDateTime> m_running;
    Duration m_unstarted{};
};

} // namespace netloom::deploy
