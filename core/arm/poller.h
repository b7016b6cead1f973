#pragma once

#include "core/arm/clock.h"
#include "core/arm/operation.h"

#include <QObject>

#include <variant>

namespace netloom::arm {

class RateLimits;

/// How to wait for a write.
struct Watch
{
    /// Counts only the time spent waiting, so a laptop that slept, or a clock that was set, uses none of it.
    std::chrono::minutes limit{120};

    /// Reads the resource between polls, to learn sooner that the operation is over. Azure asks for ten
    /// seconds between the polls of a peering that takes three, and the next write to the vnet is waiting.
    bool isUrgent = false;

    /// Hears of the operation once ARM has accepted the write, and again if its poll URL moves.
    std::function<void(const Operation &)> onAccepted;
};

/// Waits for one operation to end, and then deletes itself.
class Poller : public QObject
{
public:
    using Reader =
        std::function<void(const QUrl &, QObject *, const std::function<void(const Outcome<Response> &)> &)>;
    using Callback = std::function<void(const Outcome<std::monostate> &)>;

    Poller(Reader read, Clock &clock, RateLimits &limits, Operation operation, Watch watch, QObject *context);

    /// `resource` is the URL that was written.
    void start(const QUrl &resource, Callback done);

private:
    void wait();
    void look();
    void poll();
    void finish(const Outcome<std::monostate> &outcome);

    Reader m_read;
    Clock &m_clock;
    RateLimits &m_limits;
    Operation m_operation;
    Watch m_watch;
    QUrl m_resource;
    Callback m_done;
    std::chrono::milliseconds m_waited{};
    std::chrono::milliseconds m_nextPoll{};
};

} // namespace netloom::arm
