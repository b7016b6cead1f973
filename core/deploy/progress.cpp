#include "core/deploy/progress.h"

#include "core/base/tr.h"

namespace netloom::deploy {
namespace {

constexpr std::chrono::seconds aFewSeconds{8};
constexpr std::chrono::seconds nearlyAMinute{55};

int inTensOfSeconds(std::chrono::milliseconds time)
{
    return int((time.count() + 5000) / 10'000 * 10);
}

int inMinutes(std::chrono::milliseconds time)
{
    return int(std::chrono::round<std::chrono::minutes>(time).count());
}

} // namespace

QString timeLeftText(std::chrono::milliseconds left)
{
    if (left < aFewSeconds)
        return Tr::tr("a few seconds left");
    return left < nearlyAMinute ? Tr::tr("about %n second(s) left", nullptr, inTensOfSeconds(left))
                                : Tr::tr("about %n minute(s) left", nullptr, inMinutes(left));
}

QString durationText(std::chrono::milliseconds duration)
{
    return duration < nearlyAMinute
               ? Tr::tr("It should take less than a minute.")
               : Tr::tr("It should take about %n minute(s).", nullptr, inMinutes(duration));
}

} // namespace netloom::deploy
