#include "core/arm/retry.h"

#include <algorithm>

namespace netloom::arm {
namespace {

bool isBusy(const Failure &failure)
{
    static const QStringList codes = {"RetryableError",
                                      "RetryableErrorDueToAnotherOperation",
                                      "ReferencedResourceNotProvisioned",
                                      "AnotherOperationInProgress",
                                      "StorageAccountOperationInProgress",
                                      "PrincipalNotFound"};
    if (std::ranges::any_of(codes, [&](const QString &code) { return failure.hasCode(code); }))
        return true;
    // AKS uses the same codes for quota, which is final, so only the words tell.
    return (failure.hasCode(u"OperationNotAllowed") || failure.hasCode(u"EtagMismatch"))
           && (failure.message.contains("in progress", Qt::CaseInsensitive)
               || failure.message.contains("in-progress", Qt::CaseInsensitive));
}

} // namespace

Retry classify(const Failure &failure)
{
    if (failure.source == Failure::Source::Local)
        return Retry::Never;
    if (failure.source == Failure::Source::Network)
        return Retry::Transient;
    if (isBusy(failure))
        return Retry::Busy;
    if (failure.status == 412 || failure.hasCode(u"PreconditionFailed") || failure.hasCode(u"EtagMismatch")
        || failure.hasCode(u"CanceledAndSupersededDueToAnotherOperation"))
        return Retry::Changed;
    if (failure.status == 429)
        return Retry::Throttled;
    if (failure.source == Failure::Source::Operation)
        return failure.hasCode(u"InternalServerError") ? Retry::Transient : Retry::Never;
    return QList{408, 500, 502, 503, 504}.contains(failure.status) ? Retry::Transient : Retry::Never;
}

Backoff::Backoff(std::chrono::milliseconds patience)
    : m_patience(patience)
{}

std::optional<std::chrono::milliseconds> Backoff::next(const Failure &failure)
{
    // Faults get half a minute. Waiting gets long enough to outlast someone else's bastion.
    constexpr int maxFaults = 5;
    constexpr int maxWaits = 60;
    constexpr int maxDoublings = 4;

    const Retry retry = classify(failure);
    if (retry == Retry::Never)
        return std::nullopt;
    const bool isWait = retry == Retry::Busy || retry == Retry::Throttled;
    if (isWait)
        m_faults = 0; // ARM is answering, so the faults before were passing ones.
    const int earlier = isWait ? m_waits++ : m_faults++;
    if (isWait ? earlier >= maxWaits && m_patience.count() <= 0 : earlier >= maxFaults)
        return std::nullopt;
    const std::chrono::milliseconds delay =
        failure.retryAfter.value_or(std::chrono::seconds(1 << std::min(earlier, maxDoublings)));
    m_patience -= std::max<std::chrono::milliseconds>(delay, std::chrono::seconds(1));
    return delay;
}

} // namespace netloom::arm
