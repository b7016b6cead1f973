#include "core/arm/poller.h"

#include "core/arm/rate_limits.h"
#include "core/base/tr.h"

#include <algorithm>

namespace netloom::arm {

Poller::Poller(Reader read, Clock &clock, RateLimits &limits, Operation operation, Watch watch,
               QObject *context)
    : QObject(context)
    , m_read(std::move(read))
    , m_clock(clock)
    , m_limits(limits)
    , m_operation(std::move(operation))
    , m_watch(std::move(watch))
{}

void Poller::start(const QUrl &resource, Callback done)
{
    m_resource = resource;
    m_done = std::move(done);
    m_nextPoll = m_operation.pollDelay();
    if (!m_operation.isFinished() && m_watch.onAccepted)
        m_watch.onAccepted(m_operation);
    wait();
}

void Poller::wait()
{
    if (m_operation.isFinished())
        return m_operation.failure() ? finish(*m_operation.failure()) : finish({});
    if (m_waited >= m_watch.limit) {
        Failure failure =
            Failure::local(Tr::tr("Azure has not finished after %n minute(s). It may still do so.", nullptr,
                                  int(m_watch.limit.count())));
        failure.requestId = m_operation.requestId();
        return finish(failure);
    }

    // The longer it has taken, the less another second matters.
    const auto nextLook =
        m_waited + std::max<std::chrono::milliseconds>(std::chrono::seconds(1), m_waited / 8);
    const bool looksFirst = m_watch.isUrgent && m_operation.showsOnResource() && nextLook < m_nextPoll;
    const std::chrono::milliseconds until = looksFirst ? nextLook : m_nextPoll;
    const std::chrono::milliseconds delay = until - m_waited;
    m_waited = until;
    m_clock.after(delay, this, [this, looksFirst] { looksFirst ? look() : poll(); });
}

void Poller::look()
{
    if (!m_limits.hasReadsToSpare())
        return wait();
    m_read(m_resource, this, [this](const Outcome<Response> &resource) {
        if (!resource || !m_operation.seemsOver(*resource))
            return wait();
        // Only the operation can say how it ended. It is asked ahead of its time this once.
        m_watch.isUrgent = false;
        poll();
    });
}

void Poller::poll()
{
    const QUrl url = m_operation.pollUrl();
    m_read(url, this, [this, url](const Outcome<Response> &reply) {
        if (!reply && reply.error().source == Failure::Source::Local)
            return finish(reply.error());
        m_operation.update(reply ? *reply : Response{.networkError = reply.error().message});
        // A Retry-After of zero must not make a busy loop, or a wait that never times out.
        m_nextPoll = m_waited + std::max(m_operation.pollDelay(), std::chrono::milliseconds(50));
        if (m_operation.pollUrl() != url && m_watch.onAccepted)
            m_watch.onAccepted(m_operation);
        wait();
    });
}

void Poller::finish(const Outcome<std::monostate> &outcome)
{
    deleteLater();
    // Moved out, as the callback may destroy the context, and this with it.
    const Callback done = std::move(m_done);
    done(Outcome<std::monostate>(outcome));
}

} // namespace netloom::arm
