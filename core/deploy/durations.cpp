#include "core/deploy/durations.h"

#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

struct Timing
{
    int writeSeconds = 3;
    int deleteSeconds = 10;
    int limitMinutes = 15;
};

Timing timingOf(const Kind &kind)
{
    static const QHash<const Kind *, Timing> unusual{{&kinds::resourceGroup(), {0, 70, 60}},
                                                     {&kinds::identity(), {0, 0, 15}},
                                                     {&kinds::grant(), {0, 0, 15}},
                                                     {&kinds::routeTable(), {2, 2, 15}},
                                                     {&kinds::route(), {2, 2, 15}},
                                                     {&kinds::securityGroup(), {2, 2, 15}},
                                                     {&kinds::securityRule(), {2, 2, 15}},
                                                     {&kinds::natGateway(), {14, 10, 15}},
                                                     {&kinds::dnsZone(), {35, 32, 30}},
                                                     {&kinds::dnsLink(), {35, 32, 30}},
                                                     {&kinds::privateEndpoint(), {43, 11, 60}},
                                                     {&kinds::bastion(), {574, 430, 60}},
                                                     {&kinds::aksCluster(), {330, 250, 120}},
                                                     {&kinds::nodePool(), {200, 60, 120}}};
    return unusual.value(&kind);
}

} // namespace

std::chrono::milliseconds usualDuration(const Kind &kind, Step::Verb verb, rehearsal::Pace pace)
{
    const Timing timing = timingOf(kind);
    const std::chrono::milliseconds real =
        std::chrono::seconds(verb == Step::Verb::Delete ? timing.deleteSeconds : timing.writeSeconds);
    if (pace == rehearsal::Pace::Instant)
        return {};
    return pace == rehearsal::Pace::Quick ? std::min(real / 10, std::chrono::milliseconds(2000)) : real;
}

std::chrono::minutes timeLimit(const Kind &kind)
{
    return std::chrono::minutes(timingOf(kind).limitMinutes);
}

} // namespace netloom::deploy
