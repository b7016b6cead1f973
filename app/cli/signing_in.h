#pragma once

#include "app/cli/command.h"
#include "core/account/account.h"

#include <QEventLoop>

namespace netloom::cli {

/// The user's account, with its prompts and notices on standard error.
std::shared_ptr<account::Account> openAccount(Console &console,
                                              const account::Surroundings &surroundings = {});

/// The cloud that --cloud and --endpoint name, or `usual` without them.
Result<arm::Cloud> cloudOf(const Command &command, const arm::Cloud &usual);
QList<QCommandLineOption> cloudOptions();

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
