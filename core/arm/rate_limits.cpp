#include "core/arm/rate_limits.h"

#include "core/arm/retry.h"

#include <algorithm>

namespace netloom::arm {
namespace {

constexpr qint64 quotaPeriod = std::chrono::milliseconds(std::chrono::minutes(5)).count();

} // namespace

RateLimits::RateLimits(const Clock &clock)
    : m_clock(clock)
    , m_lastReading(clock.now().toMSecsSinceEpoch())
    , m_buckets{{{"x-ms-ratelimit-remaining-subscription-reads", 250, 1000 / 25},
                 {"x-ms-ratelimit-remaining-subscription-writes", 200, 1000 / 10},
                 {"x-ms-ratelimit-remaining-subscription-deletes", 200, 1000 / 10}}}
    , m_networkReads{10'000}
    , m_networkWrites{1'000}
{}

std::chrono::milliseconds RateLimits::admit(const Request &request)
{
    catchUp();
    qint64 wait = std::max<qint64>(0, m_pausedUntil - m_now);
    if (m_isLifted)
        return std::chrono::milliseconds(wait);

    Bucket &bucket = bucketFor(request);
    Quota *quota = quotaFor(request);
    wait = std::max(wait, bucket.perToken - bucket.level);
    if (quota && quota->uses.size() >= quota->size)
        wait = std::max(wait, quota->uses.front() + quotaPeriod - m_now);
    if (wait == 0) {
        bucket.level -= bucket.perToken;
        if (quota)
            quota->uses.push_back(m_now);
    }
    return std::chrono::milliseconds(wait);
}

void RateLimits::learnFrom(const Request &request, const Response &response)
{
    catchUp();
    if (response.status == 429 && classify(Failure::of(response)) == Retry::Throttled) {
        const std::chrono::milliseconds pause = response.retryAfter().value_or(std::chrono::seconds(1));
        m_pausedUntil = std::max<qint64>(m_pausedUntil, m_now + pause.count());
    }
    // Recorded values exceed the documented sizes, so only bad news is believed.
    Bucket &bucket = bucketFor(request);
    bool isNumber = false;
    const uint left = response.headers.value(bucket.header).toUInt(&isNumber);
    if (isNumber)
        bucket.level = std::min(bucket.level, left * bucket.perToken);
}

bool RateLimits::hasReadsToSpare()
{
    catchUp();
    const Bucket &reads = m_buckets.front();
    return m_pausedUntil <= m_now && 2 * reads.level > reads.size * reads.perToken;
}

void RateLimits::catchUp()
{
    const qint64 reading = m_clock.now().toMSecsSinceEpoch();
    const qint64 passed = std::max<qint64>(0, reading - std::exchange(m_lastReading, reading));
    m_now += passed;
    for (Bucket &bucket : m_buckets)
        bucket.level = std::min(bucket.level + passed, bucket.size * bucket.perToken);
    for (Quota *quota : {&m_networkReads, &m_networkWrites}) {
        while (!quota->uses.empty() && quota->uses.front() + quotaPeriod <= m_now)
            quota->uses.pop_front();
    }
}

RateLimits::Bucket &RateLimits::bucketFor(const Request &request)
{
    if (request.method == "GET")
        return m_buckets[0];
    return m_buckets[request.method == "DELETE" ? 2 : 1];
}

RateLimits::Quota *RateLimits::quotaFor(const Request &request)
{
    if (!request.url.path().contains("/providers/Microsoft.Network/", Qt::CaseInsensitive))
        return nullptr;
    return request.method == "GET" ? &m_networkReads : &m_networkWrites;
}

} // namespace netloom::arm
