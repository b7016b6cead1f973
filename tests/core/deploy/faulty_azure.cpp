#include "tests/core/deploy/faulty_azure.h"

#include <QJsonDocument>

namespace netloom::testing {

FaultyAzure::FaultyAzure(SimulatedClock &clock, QRandomGenerator &random)
    : m_clock(clock)
    , m_random(random)
    , m_behaviour{.pace = rehearsal::Pace::Recorded,
                  .pageSize = 5,
                  .now = [&clock] { return clock.now().toMSecsSinceEpoch(); },
                  .operationFault = [this](const rehearsal::Request &) { return operationFault(); }}
    , m_lastRevocation(clock.now())
{}

rehearsal::Reply FaultyAzure::answer(const rehearsal::Request &request)
{
    if (request.url.fileName() == "token")
        return issueToken();
    rehearsal::Reply reply = answerFaultily(request);
    // An operation of minutes is polled as seldom as ARM may ask for, which keeps hundreds of runs cheap.
    if (request.method == "GET" && reply.status < 300
        && (reply.headers.contains("retry-after") || request.url.path().contains("/operations/")))
        reply.headers.insert("retry-after", "120");
    if (onRequest)
        onRequest();
    return reply;
}

rehearsal::Reply FaultyAzure::answerFaultily(const rehearsal::Request &request)
{
    using rehearsal::Reply;
    const QDateTime now = m_clock.now();
    // Two in a moment would be a sign-in that does not work, and no fault to outlast.
    if (m_lastRevocation.secsTo(now) > 300 && strikes("expired token", 20)) {
        m_lastRevocation = now;
        for (QDateTime &expiry : m_expiries)
            expiry = now;
    }
    if (m_expiries.value(request.headers.value("authorization"), now) <= now)
        return Reply::gatewayError(401, "ExpiredAuthenticationToken", "The access token has expired.");
    if (strikes("throttling", 50)) {
        Reply reply = Reply::gatewayError(429, "SubscriptionRequestsThrottled", "Too many requests.");
        reply.headers.insert("retry-after", QByteArray::number(m_random.bounded(1, 20)));
        return reply;
    }
    if (strikes("5xx", 40))
        return {QList{500, 502, 503}[m_random.bounded(3)], {}, "<html>"};
    Reply reply = m_throttle.admit(request, m_behaviour, [&] { return serve(request); });
    if (strikes("lost reply", request.method == "GET" ? 60 : 10))
        return {m_random.bounded(2) == 0 ? 0 : 504};
    return reply;
}

rehearsal::Reply FaultyAzure::serve(const rehearsal::Request &request)
{
    if (request.method == "GET")
        return rehearsal::answerCall({state.store, m_behaviour, request});

    const QString id = request.url.path().toLower();
    if (state.foreign.contains(id))
        offences << "Wrote to " + id;
    const bool existed = state.store.find(id);
    rehearsal::Reply reply = rehearsal::answerCall({state.store, m_behaviour, request});
    if (!existed && state.store.find(id)) {
        if (m_createdNow.contains(id))
            offences << "Created twice: " + id;
        m_createdNow << id;
        state.created << id;
    }
    return reply;
}

rehearsal::Reply FaultyAzure::issueToken()
{
    constexpr int lifetime = 3600;
    const QString token = "token" + QString::number(m_expiries.size());
    m_expiries.insert("Bearer " + token.toLatin1(), m_clock.now().addSecs(lifetime));
    return rehearsal::Reply::json(200, {{"access_token", token}, {"expires_in", lifetime}});
}

QJsonObject FaultyAzure::operationFault()
{
    if (fatalFailuresLeft > 0 && strikes("fatal failure", 8)) {
        --fatalFailuresLeft;
        return {{"code", "OutOfCapacity"}, {"message", "There is no room."}};
    }
    if (strikes("failed operation", 15))
        return {
            {"code", m_random.bounded(2) == 0 ? QString("RetryableError") : QString("InternalServerError")}};
    return {};
}

bool FaultyAzure::strikes(const QString &fault, int oneIn)
{
    const bool doesStrike = isFaulty && m_random.bounded(oneIn) == 0;
    if (doesStrike)
        ++faults[fault];
    return doesStrike;
}

rehearsal::Reply FaultyAzure::callAsSomeoneElse(const QByteArray &method, const QString &id,
                                                const QJsonObject &body)
{
    const rehearsal::Request request{
        method, QUrl(id + "?api-version=2025-03-01"), {}, QJsonDocument(body).toJson()};
    rehearsal::Reply reply = rehearsal::answerCall({state.store, m_behaviour, request});
    if (method != "GET" && reply.status >= 400)
        qFatal("%s", reply.body.constData());
    m_clock.advance(std::chrono::minutes(1));
    return reply;
}

void FaultyAzure::plant(const QString &id, const QJsonObject &body)
{
    const rehearsal::Address address(id);
    if (!address.isGroup() && !state.store.find(address.parent().id()))
        return;
    callAsSomeoneElse("PUT", id, body);
    callAsSomeoneElse("GET", id, {});
    state.foreign.insert(id.toLower(), state.store.find(id)->body);
}

void FaultyAzure::plantTag(const QString &id, const QString &name)
{
    QJsonObject tags = state.store.find(id)->body["tags"].toObject();
    tags.insert(name, "theirs");
    callAsSomeoneElse("PATCH", id, {{"tags", tags}});
}

} // namespace netloom::testing
