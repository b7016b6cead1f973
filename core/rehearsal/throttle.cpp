#include "core/rehearsal/throttle.h"

#include <algorithm>

namespace netloom::rehearsal {
namespace {

struct Limit
{
    QByteArray name;
    int size;
    int refillPerSecond;
};

Limit limitOf(const QByteArray &method)
{
    if (method == "GET" || method == "HEAD")
        return {"reads", 250, 25};
    return {method == "DELETE" ? "deletes" : "writes", 200, 10};
}

Reply throttled(const Limit &limit)
{
    Reply reply = Reply::gatewayError(
        429, "SubscriptionRequestsThrottled",
        QString("Number of %1 for the subscription exceeded the limit. Please try again after '1' seconds.")
            .arg(QString::fromLatin1(limit.name)));
    reply.headers.insert("retry-after", "1");
    return reply;
}

} // namespace

Reply Throttle::admit(const Request &request, const Behaviour &behaviour,
                      const std::function<Reply()> &answer)
{
    const Limit limit = limitOf(request.method);
    Bucket &bucket = m_buckets[{Address(request.url.path()).subscription().toLower(), limit.name}];
    const qint64 now = behaviour.time();
    const int speed = behaviour.pace == Pace::Quick ? 10 : 1;
    const double refill =
        double(std::max<qint64>(0, now - bucket.time)) * speed * limit.refillPerSecond / 1000;
    bucket = {behaviour.pace == Pace::Instant ? 0 : std::max(0.0, bucket.spent - refill), now};

    const bool hasToken = bucket.spent + 1 <= limit.size;
    if (hasToken)
        ++bucket.spent;
    const QByteArray left = QByteArray::number(int(limit.size - bucket.spent));
    Reply reply = hasToken ? answer() : throttled(limit);
    reply.headers.insert("x-ms-ratelimit-remaining-subscription-" + limit.name, left);
    return reply;
}

} // namespace netloom::rehearsal
