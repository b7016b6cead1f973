#include "core/deploy/agenda.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

/// More would only queue for ARM's ten writes a second, with what they had read growing stale.
constexpr qsizetype maxParallelSteps = 64;

} // namespace

Agenda::Agenda(const Plan &plan, rehearsal::Pace pace)
    : m_tasks(plan.steps.size())
{
    QHash<QString, qsizetype> lockNumbers;
    for (qsizetype index = 0; index < plan.steps.size(); ++index) {
        const Step &step = plan.steps[index];
        Task &task = m_tasks[index];
        if (!step.comesWithParent)
            task.duration = usualDuration(*plan.changes[step.change].kind, step.verb,
                                          plan.isRehearsal ? pace : rehearsal::Pace::Recorded);
        task.unmetNeeds = step.after.size();
        m_unstarted += task.duration;
        for (const qsizetype need : step.after)
            m_tasks[need].followers << index;
        for (const QString &name : step.locks) {
            if (!lockNumbers.contains(name)) {
                lockNumbers.insert(name, m_locks.size());
                m_locks.emplaceBack();
            }
            task.locks << lockNumbers.value(name);
            m_locks[task.locks.last()].queue += task.duration;
        }
    }
    sortTasks();
    measureChains();
    for (qsizetype step = 0; step < m_tasks.size(); ++step) {
        if (m_tasks[step].unmetNeeds == 0)
            makeReady(step);
    }
}

void Agenda::sortTasks()
{
    QList<qsizetype> needs;
    QList<qsizetype> order;
    for (const Task &task : std::as_const(m_tasks)) {
        if (task.unmetNeeds == 0)
            order << needs.size();
        needs << task.unmetNeeds;
    }
    for (qsizetype i = 0; i < order.size(); ++i) {
        for (const qsizetype follower : std::as_const(m_tasks[order[i]].followers)) {
            if (--needs[follower] == 0)
                order << follower;
        }
    }
    m_backwards = {order.crbegin(), order.crend()};
}

void Agenda::measureChains()
{
    for (const qsizetype step : std::as_const(m_backwards)) {
        Task &task = m_tasks[step];
        task.tail = task.urgency = {};
        for (const qsizetype index : std::as_const(task.followers)) {
            const Task &follower = m_tasks[index];
            if (follower.isSkipped)
                continue;
            task.tail = std::max(task.tail, follower.duration + follower.tail);
            task.urgency = std::max(task.urgency, follower.urgency);
        }
        task.urgency += task.duration;
        for (const qsizetype lock : std::as_const(task.locks))
            task.urgency = std::max(task.urgency, m_locks[lock].queue);
    }
}

void Agenda::makeReady(qsizetype step)
{
    const Task &task = m_tasks[step];
    m_ready.emplace(-task.urgency, -(task.duration + task.tail), step);
}

QList<qsizetype> Agenda::startNext(const QDateTime &now)
{
    QList<qsizetype> started;
    for (auto next = m_ready.begin(); next != m_ready.end() && m_running.size() < maxParallelSteps;) {
        const qsizetype step = std::get<2>(*next);
        const Task &task = m_tasks[step];
        // A step takes all of its locks at once or none, so no two can wait for each other.
        if (std::ranges::any_of(task.locks, [this](qsizetype lock) { return m_locks[lock].isHeld; })) {
            ++next;
            continue;
        }
        for (const qsizetype lock : task.locks)
            m_locks[lock].isHeld = true;
        leaveQueues(task);
        m_running.insert(step, now);
        started << step;
        next = m_ready.erase(next);
    }
    return started;
}

void Agenda::leaveQueues(const Task &task)
{
    m_unstarted -= task.duration;
    for (const qsizetype lock : task.locks)
        m_locks[lock].queue -= task.duration;
}

void Agenda::release(qsizetype step)
{
    m_running.remove(step);
    for (const qsizetype lock : std::as_const(m_tasks[step].locks))
        m_locks[lock].isHeld = false;
}

void Agenda::succeed(qsizetype step)
{
    release(step);
    for (const qsizetype follower : std::as_const(m_tasks[step].followers)) {
        if (--m_tasks[follower].unmetNeeds == 0)
            makeReady(follower);
    }
}

QList<qsizetype> Agenda::fail(qsizetype step)
{
    release(step);
    QList<qsizetype> skipped;
    for (QList<qsizetype> open = m_tasks[step].followers; !open.isEmpty();) {
        const qsizetype follower = open.takeFirst();
        Task &task = m_tasks[follower];
        if (std::exchange(task.isSkipped, true))
            continue;
        leaveQueues(task);
        skipped << follower;
        open += task.followers;
    }
    // Chains through what is skipped have become shorter.
    measureChains();
    return skipped;
}

std::chrono::milliseconds Agenda::timeLeft(const QDateTime &now) const
{
    Duration left = m_unstarted / maxParallelSteps;
    for (const Lock &lock : m_locks)
        left = std::max(left, lock.queue);
    for (const Rank &rank : m_ready) {
        const Task &task = m_tasks[std::get<2>(rank)];
        left = std::max(left, task.duration + task.tail);
    }
    for (const auto &[step, start] : m_running.asKeyValueRange()) {
        const Task &task = m_tasks[step];
        Duration after = task.tail;
        for (const qsizetype lock : task.locks)
            after = std::max(after, m_locks[lock].queue);
        // One that is overdue is not over, so some of it is always left.
        const Duration own = task.duration - Duration(start.msecsTo(now));
        left = std::max(left, std::clamp(own, task.duration / 20, task.duration) + after);
    }
    return left;
}

} // namespace netloom::deploy
