#include "tests/core/arm/support/simulated_clock.h"

#include <algorithm>

namespace netloom::testing {

SimulatedClock::SimulatedClock()
{
    m_idle.setSingleShot(true);
    m_idle.callOnTimeout([this] { wakeNext(); });
}

void SimulatedClock::after(std::chrono::milliseconds delay, QObject *context, std::function<void()> done)
{
    m_waiters.emplace(m_elapsed + delay, Waiter{context, std::move(done)});
    m_idle.start();
}

void SimulatedClock::send(const arm::Request &request, QObject *context,
                          std::function<void(const arm::Response &)> done)
{
    auto *call = new QObject(context);
    ++m_requests;
    QObject::connect(call, &QObject::destroyed, &m_idle, [this] {
        --m_requests;
        m_idle.start();
    });
    m_network.send(request, call, [call, done = std::move(done)](const arm::Response &response) {
        call->deleteLater();
        done(response);
    });
}

void SimulatedClock::wakeNext()
{
    if (m_requests > 0 || m_waiters.empty())
        return;
    const auto next = m_waiters.extract(m_waiters.begin());
    m_idle.start();
    if (next.mapped().context) {
        m_elapsed = std::max(m_elapsed, next.key());
        next.mapped().done();
    }
}

} // namespace netloom::testing
