#pragma once

#include "core/arm/clock.h"
#include "core/arm/http.h"

#include <array>
#include <deque>

namespace netloom::arm {

/// Keeps a client within ARM's token buckets and Microsoft.Network's quotas, so that it is not throttled and
/// does not have others throttled.
class RateLimits
{
public:
    explicit RateLimits(const Clock &clock);

    /// Zero if `request` may go now, and then it is counted. Otherwise, how long to wait before asking again.
    std::chrono::milliseconds admit(const Request &request);

    /// Heeds a 429's pause, and what the headers say is left, since others may use the same account.
    void learnFrom(const Request &request, const Response &response);

    /// Whether a read that is only a convenience would hold up none that is needed.
    bool hasReadsToSpare();

    /// For a simulation, which has no quotas to protect.
    void lift() { m_isLifted = true; }

private:
    /// Holds its tokens as the milliseconds that they took to gather.
    struct Bucket
    {
        QByteArray header;
        qint64 size = 0;
        qint64 perToken = 0;
        qint64 level = size * perToken;
    };

    struct Quota
    {
        size_t size = 0;
        std::deque<qint64> uses;
    };

    void catchUp();
    Bucket &bucketFor(const Request &request);
    Quota *quotaFor(const Request &request);

    const Clock &m_clock;
    qint64 m_lastReading;
    qint64 m_now = 0; ///< Never goes back, as the system's clock may.
    qint64 m_pausedUntil = 0;
    std::array<Bucket, 3> m_buckets;
    Quota m_networkReads;
    Quota m_networkWrites;
    bool m_isLifted = false;
};

} // namespace netloom::arm
