#pragma once

#include "core/arm/clock.h"
#include "core/arm/transport.h"
#include "core/rehearsal/subscription.h"

#include <QProcessEnvironment>

#include <memory>

namespace netloom::account {
class Account;
}

namespace netloom::deploy {

/// What a deployment uses of the world. Tests pass their own.
struct Services
{
    arm::Transport *transport = nullptr; ///< Real HTTP if null.
    arm::Clock *clock = nullptr;         ///< The system's if null.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    rehearsal::Pace rehearsalPace = rehearsal::Pace::Quick;
    std::shared_ptr<account::Account> account; ///< If null, the stored sign-in, which then never prompts.
};

/// Whose credentials `services` use. Keep it for as long as those.
std::shared_ptr<account::Account> accountOf(const Services &services);

} // namespace netloom::deploy
