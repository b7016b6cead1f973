#pragma once

#include <QDateTime>

#include <chrono>
#include <functional>

class QObject;

namespace netloom::arm {

/// The time, passed in so that tests need not wait for it.
class Clock
{
public:
    virtual ~Clock() = default;

    virtual QDateTime now() const = 0;

    /// Calls `done` from the event loop after `delay`, unless `context` is destroyed first.
    virtual void after(std::chrono::milliseconds delay, QObject *context, std::function<void()> done) = 0;
};

class SystemClock final : public Clock
{
public:
    QDateTime now() const override;
    void after(std::chrono::milliseconds delay, QObject *context, std::function<void()> done) override;
};

} // namespace netloom::arm
