#include "core/arm/claims.h"
#include "core/arm/client.h"
#include "tests/fuzz/harnesses.h"

#include <QJsonDocument>

#include <deque>

namespace netloom::fuzz {
namespace {

QUrl groupUrl()
{
    return QUrl("https://arm.example/subscriptions/s/resourceGroups/g");
}

/// "STATUS|name: value|name: value|BODY"
arm::Response responseOf(const QByteArray &line)
{
    QByteArrayList parts = line.split('|');
    arm::Response response{.status = static_cast<int>(parts.takeFirst().toUInt() % 600)};
    if (!parts.isEmpty())
        response.body = parts.takeLast();
    for (const QByteArray &header : std::as_const(parts)) {
        const qsizetype colon = header.indexOf(':');
        response.headers.insert(header.left(colon), header.mid(colon + 1).trimmed());
    }
    return response;
}

bool isBearable(std::chrono::milliseconds wait)
{
    return wait.count() >= 0 && wait <= std::chrono::minutes(10);
}

void checkReply(const arm::Response &response)
{
    const arm::Failure failure = arm::Failure::of(response);
    require(!failure.message.isEmpty() && failure.toString().contains(failure.message),
            "a failure has words");
    if (const std::optional<std::chrono::milliseconds> wait = arm::Backoff().next(failure))
        require(isBearable(*wait), "a retry comes within ten minutes");
    const QByteArray challenge = arm::claimsChallengeIn(response);
    require(QJsonDocument::fromJson(arm::claimsParameter(challenge).toUtf8()).isObject(),
            "the answer to a challenge is JSON");
}

void checkOperation(const QByteArray &method, const QList<arm::Response> &replies)
{
    arm::Operation operation({method, groupUrl()}, replies.first());
    for (const arm::Response &poll : replies.sliced(1)) {
        if (operation.isFinished())
            break;
        require(isBearable(operation.pollDelay()), "a poll comes within ten minutes");
        require(arm::Operation::fromBookmark(operation.bookmark()).pollUrl().toEncoded()
                    == operation.pollUrl().toEncoded(),
                "a later run polls the same URL");
        operation.update(poll);
        require(poll.isSuccess() || !operation.isFinished() || operation.failure().has_value(),
                "a poll that fails is never taken for success");
    }
    require(!operation.failure() || (operation.isFinished() && !operation.failure()->message.isEmpty()),
            "an operation that failed is over, and says why");
}

/// A client that is given prepared replies in turn, and then refusals. It has no socket, and never waits.
class Playback final : private arm::Clock, private arm::Transport
{
public:
    explicit Playback(QList<arm::Response> replies)
        : m_replies(std::move(replies))
        , m_client({.endpoint = QUrl("https://arm.example")}, nullptr, *this, *this)
    {}

    /// Calls `start` with the client, a context and a callback, and gives what the callback is told.
    template<typename T, typename Start>
    arm::Outcome<T> run(Start start)
    {
        QObject context;
        QList<arm::Outcome<T>> outcomes;
        start(m_client, &context, [&](const arm::Outcome<T> &outcome) { outcomes << outcome; });
        for (int steps = 0; !m_pending.empty(); ++steps) {
            require(steps < 10'000, "a call comes to an end");
            m_pending.front()();
            m_pending.pop_front();
        }
        require(outcomes.size() == 1, "a call is answered once");
        require(outcomes.first() || !outcomes.first().error().message.isEmpty(),
                "a call that fails says why");
        return outcomes.first();
    }

    const QList<std::pair<QUrl, arm::Response>> &exchanges() const { return m_exchanges; }

private:
    QDateTime now() const override { return m_now; }

    void after(std::chrono::milliseconds delay, QObject *, std::function<void()> done) override
    {
        require(isBearable(delay), "the client waits ten minutes at most");
        m_now = m_now.addMSecs(delay.count());
        m_pending.push_back(std::move(done));
    }

    void send(const arm::Request &request, QObject *,
              std::function<void(const arm::Response &)> done) override
    {
        const QByteArray sent =
            request.url.toEncoded(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
        require(sent == "https://arm.example" || sent == "https://arm.example:443",
                "no request goes to another host");
        const arm::Response reply = m_replies.value(m_exchanges.size(), {.status = 400});
        m_exchanges.append({request.url, reply});
        m_pending.emplace_back([done = std::move(done), reply] { done(reply); });
    }

    QDateTime m_now = QDateTime::fromSecsSinceEpoch(0).toUTC();
    QList<arm::Response> m_replies;
    QList<std::pair<QUrl, arm::Response>> m_exchanges;
    std::deque<std::function<void()>> m_pending;
    arm::Client m_client;
};

void checkGet(const QList<arm::Response> &replies)
{
    Playback playback(replies);
    const auto found =
        playback.run<arm::Client::Found>([](arm::Client &client, QObject *context, const auto &done) {
            client.get(groupUrl(), context, done);
        });
    const arm::Response &last = playback.exchanges().last().second;
    if (found && *found)
        require(last.isSuccess() && QJsonDocument(**found) == QJsonDocument::fromJson(last.body),
                "a resource is the body of a good reply");
    else if (found)
        require(last.status == 404, "only a 404 means that a resource is absent");
}

void checkList(const QList<arm::Response> &replies)
{
    Playback playback(replies);
    const auto items = playback.run<QJsonArray>([](arm::Client &client, QObject *context, const auto &done) {
        client.list(groupUrl(), context, done);
    });
    QSet<QUrl> pages;
    qsizetype count = 0;
    bool isComplete = true;
    for (const auto &[url, reply] : playback.exchanges()) {
        if (!reply.isSuccess())
            continue;
        require(!pages.contains(url), "no page is read twice");
        pages.insert(url);
        const QJsonValue value = reply.json().value("value");
        const QJsonValue link = reply.json().value("nextLink");
        require(!items || value.isArray() || value.isUndefined() || value.isNull(),
                "what is no list does not pass for an empty one");
        count += value.toArray().size();
        isComplete = link.isUndefined() || link.isNull() || link == QString("");
    }
    require(!items || (isComplete && items->size() == count), "a list holds the items of every page");
}

void checkPut(const QList<arm::Response> &replies)
{
    Playback playback(replies);
    const auto written = playback.run<arm::Client::Done>([](arm::Client &client, QObject *context,
                                                            const auto &done) {
        client.put(groupUrl(), {}, {}, context, done, {.limit = std::chrono::minutes(1), .isUrgent = true});
    });
    require(!written || playback.exchanges().last().second.isSuccess(),
            "a write succeeds only on a good reply");
}

} // namespace

/// Each line is a reply: to a read and its retries, to the pages of a list, or to a write and its polls.
/// Nothing is sent.
void checkArmReplies(const QByteArray &input)
{
    QList<arm::Response> replies;
    for (const QByteArray &line : input.split('\n').mid(0, 32)) {
        replies << responseOf(line);
        checkReply(replies.last());
    }
    if (replies.first().isSuccess()) {
        checkOperation("PUT", replies);
        checkOperation("DELETE", replies);
    }
    checkGet(replies);
    checkList(replies);
    checkPut(replies);
}

} // namespace netloom::fuzz
