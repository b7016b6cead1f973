#include "core/arm/clock.h"

#include <QTimer>

namespace netloom::arm {

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

void SystemClock::after(std::chrono::milliseconds delay, QObject *context, std::function<void()> done)
{
    // A coarse timer may fire early, and a poll that comes early is wasted.
    QTimer::singleShot(delay, Qt::PreciseTimer, context, std::move(done));
}

} // namespace netloom::arm
