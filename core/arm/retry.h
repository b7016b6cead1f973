#pragma once

#include "core/arm/failure.h"

namespace netloom::arm {

enum class Retry {
    Never,
    Transient, ///< A fault on the way. A write may have landed, so read before writing again.
    Busy,      ///< Another operation holds the resource or one that it refers to.
    Changed,   ///< Someone else wrote in between. Read again.
    Throttled, ///< The whole subscription must pause.
};

Retry classify(const Failure &failure);

/// Paces the attempts at one piece of work, and says when to give up.
class Backoff
{
public:
    Backoff() = default;
    /// Waits out what is busy for at least that long.
    explicit Backoff(std::chrono::milliseconds patience);

    /// How long to wait before trying again, or nothing if that is pointless.
    std::optional<std::chrono::milliseconds> next(const Failure &failure);

private:
    std::chrono::milliseconds m_patience{};
    int m_faults = 0;
    int m_waits = 0;
};

} // namespace netloom::arm
