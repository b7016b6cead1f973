#pragma once

#include <QEventLoop>
#include <QTimer>

#include <optional>

namespace netloom::testing {

/// Calls `start` with a context and a callback, and runs the event loop until the callback is given a T.
template<typename T, typename Start>
T awaited(Start start)
{
    QEventLoop loop;
    std::optional<T> result;
    start(&loop, [&](const T &value) {
        result = value;
        loop.quit();
    });
    QTimer::singleShot(std::chrono::minutes(2), &loop, &QEventLoop::quit);
    if (result)
        qFatal("The callback ran before the call returned.");
    loop.exec();
    if (!result)
        qFatal("The callback never ran.");
    return *result;
}

} // namespace netloom::testing
