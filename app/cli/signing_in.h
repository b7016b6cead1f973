#pragma once

#include "app/cli/command.h"
#include "core/account/account.h"

namespace netloom::cli {

/// The user's account, with its prompts and notices on standard error.
std::shared_ptr<account::Account> openAccount(Console &console,
                                              const account::Surroundings &surroundings = {});

/// The cloud that --cloud and --endpoint name, or `usual` without them.
Result<arm::Cloud> cloudOf(const Command &command, const arm::Cloud &usual);
QList<QCommandLineOption> cloudOptions();

} // namespace netloom::cli
