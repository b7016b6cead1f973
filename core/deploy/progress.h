#pragma once

#include "core/arm/failure.h"
#include "core/deploy/plan.h"

namespace netloom::deploy {

/// News of one step of an apply.
struct Progress
{
    enum class State {
        Running,
        Retrying, ///< `message` says what it is waiting out.
        Succeeded,
        Failed,    ///< `message` has Azure's words and the request id.
        Skipped,   ///< A step that it needs failed.
        Cancelled, ///< It had started, so Azure may still finish it.
    };

    State state = State::Running;
    Step::Verb verb = Step::Verb::Create;
    qsizetype change = 0; ///< Its place in Plan::changes.
    ResourceId resource;  ///< Null for what is no longer in the design.
    QString label;
    QString message;
    arm::Failure cause;           ///< The parts of `message`.
    bool completesChange = false; ///< No step of the same change comes after it.
    qsizetype endedSteps = 0;
    qsizetype stepCount = 0;
};

/// "about 9 minutes left", no more exact than an estimate can be.
QString timeLeftText(std::chrono::milliseconds left);

/// "It should take about 9 minutes."
QString durationText(std::chrono::milliseconds duration);

} // namespace netloom::deploy
