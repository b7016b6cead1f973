#pragma once

#include <QEventLoop>

#include <optional>

namespace netloom::cli {

/// Calls `start` with a context and a callback, and runs the program's event loop until that is given a T.
template<typename T, typename Start>
T outcomeOf(Start start)
{
    std::optional<T> outcome;
    QEventLoop loop;
    start(&loop, [&](const T &given) {
        outcome = given;
        loop.quit();
    });
    loop.exec();
    return outcome.value();
}

} // namespace netloom::cli
