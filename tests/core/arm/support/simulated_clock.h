#pragma once

#include "core/arm/clock.h"
#include "core/arm/network_transport.h"

#include <QPointer>
#include <QTimer>

#include <map>

namespace netloom::testing {

/// Jumps to the next timer whenever no request is on its way, so that hours pass at once and in order.
/// It is also the transport, as it must know of those requests.
class SimulatedClock final : public arm::Clock, public arm::Transport
{
public:
    SimulatedClock();

    QDateTime now() const override { return m_start.addMSecs(m_elapsed.count()); }
    void after(std::chrono::milliseconds delay, QObject *context, std::function<void()> done) override;
    void send(const arm::Request &request, QObject *context,
              std::function<void(const arm::Response &)> done) override;

    int elapsedSeconds() const { return int(m_elapsed.count() / 1000); }
    void advance(std::chrono::milliseconds time) { m_elapsed += time; }

private:
    struct Waiter
    {
        QPointer<QObject> context;
        std::function<void()> done;
    };

    void wakeNext();

    QDateTime m_start = QDateTime::fromSecsSinceEpoch(1'800'000'000).toUTC();
    std::chrono::milliseconds m_elapsed{};
    std::multimap<std::chrono::milliseconds, Waiter> m_waiters;
    int m_requests = 0;
    QTimer m_idle;
    arm::NetworkTransport m_network;
};

} // namespace netloom::testing
