#include "core/arm/client.h"

#include "core/arm/claims.h"
#include "core/base/tr.h"

#include <QJsonDocument>
#include <QUuid>

namespace netloom::arm {
namespace {

bool isAbsent(const Response &response)
{
    return response.status == 404 && !Failure::of(response).hasCode(u"SubscriptionNotFound");
}

/// A proxy's sign-in page also comes with status 200, and must not pass for an empty resource.
Outcome<Client::Found> resourceIn(const Response &response)
{
    if (isAbsent(response))
        return Client::Found();
    if (!response.isSuccess())
        return Failure::of(response);
    const QJsonDocument document = QJsonDocument::fromJson(response.body);
    if (!document.isObject())
        return Failure::local(
            Tr::tr("The reply is not JSON, so it did not come from Azure Resource Manager."));
    return Client::Found(document.object());
}

bool isPage(const QJsonObject &body)
{
    const auto isUnsetOr = [](QJsonValue::Type type, const QJsonValue &value) {
        return value.isUndefined() || value.isNull() || value.type() == type;
    };
    return isUnsetOr(QJsonValue::Array, body["value"]) && isUnsetOr(QJsonValue::String, body["nextLink"]);
}

} // namespace

Client::Client(Cloud cloud, std::shared_ptr<Credential> credential, Transport &transport, Clock &clock)
    : m_cloud(std::move(cloud))
    , m_credential(std::move(credential))
    , m_transport(transport)
    , m_clock(clock)
    , m_limits(clock)
{}

void Client::get(const QUrl &url, QObject *context, const Callback<Found> &done)
{
    read(url, {}, context, done);
}

void Client::list(const QUrl &url, QObject *context, const Callback<QJsonArray> &done)
{
    readPages(url, {}, context, done);
}

void Client::put(const QUrl &url, const QJsonObject &body, const QString &etag, QObject *context,
                 const Callback<Done> &done, const Watch &watch)
{
    Headers headers = {{"content-type", "application/json"}};
    if (!etag.isEmpty())
        headers.insert("if-match", etag.toUtf8());
    write({"PUT", url, headers, QJsonDocument(body).toJson(QJsonDocument::Compact)}, watch, context, done);
}

void Client::remove(const QUrl &url, QObject *context, const Callback<Done> &done, const Watch &watch)
{
    write({"DELETE", url}, watch, context, done);
}

void Client::resume(const Operation &operation, QObject *context, const Callback<Done> &done,
                    const Watch &watch)
{
    follow(operation, {}, watch, context, done);
}

/// Every request passes here, so this is the one place that decides who sees the token.
void Client::send(const Request &request, QObject *context, const Callback<Response> &done, bool mayRenew)
{
    if (!m_cloud.serves(request.url)) {
        const Failure failure = Failure::local(
            Tr::tr("The reply points to %1, which is not %2. Netloom does not follow it there.")
                .arg(request.url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery),
                     m_cloud.endpoint.toString()));
        m_clock.after({}, context, [done, failure] { done(failure); });
        return;
    }
    if (const std::chrono::milliseconds pause = m_limits.admit(request); pause.count() > 0) {
        m_clock.after(pause, context, [=, this] { send(request, context, done, mayRenew); });
        return;
    }
    if (!m_credential) {
        transmit(request, context, done);
        return;
    }
    m_credential->token(context, [=, this](const Result<Token> &token) {
        if (!token) {
            // A sign-in that has worked may only lack the network, as just after a laptop wakes.
            return done(Failure{.source = m_hasSignedIn ? Failure::Source::Network : Failure::Source::Local,
                                .message = token.error().toString()});
        }
        m_hasSignedIn = true;
        Request signedRequest = request;
        signedRequest.headers.insert("authorization", "Bearer " + token->secret);
        transmit(signedRequest, context, [=, this](const Outcome<Response> &response) {
            if (const QByteArray claims = claimsChallengeIn(*response); !claims.isEmpty()) {
                const Status taken = m_credential->challenge(*token, claims);
                if (taken)
                    return send(request, context, done, mayRenew);
                // The advice comes last, as it may end in a command to copy.
                return done(Failure::local(Failure::of(*response).toString() + '\n' + taken.error().message));
            }
            if (response->status != 401 || !mayRenew)
                return done(response);
            m_credential->reject(token->secret);
            send(request, context, done, false);
        });
    });
}

void Client::transmit(const Request &request, QObject *context, const Callback<Response> &done)
{
    Request traced = request;
    traced.headers.insert("accept", "application/json");
    traced.headers.insert("x-ms-client-request-id", QUuid::createUuid().toByteArray(QUuid::WithoutBraces));
    m_transport.send(traced, context, [this, request, done](const Response &response) {
        m_limits.learnFrom(request, response);
        done(response);
    });
}

void Client::read(const QUrl &url, Backoff backoff, QObject *context, const Callback<Found> &done)
{
    send({"GET", url}, context, [=, this](const Outcome<Response> &response) mutable {
        const Outcome<Found> found = response ? resourceIn(*response) : response.error();
        if (const auto delay = found ? std::nullopt : backoff.next(found.error()))
            m_clock.after(*delay, context, [=, this] { read(url, backoff, context, done); });
        else
            done(found);
    });
}

void Client::readPages(const QUrl &url, Pages pages, QObject *context, const Callback<QJsonArray> &done)
{
    pages.seen.insert(url);
    get(url, context, [=, this](const Outcome<Found> &page) mutable {
        if (!page)
            return done(page.error());
        // A list that ends early would make a group that holds something look empty.
        const QJsonObject body = page->value_or(QJsonObject());
        if (*page ? !isPage(body) : pages.seen.size() > 1)
            return done(Failure::local(Tr::tr("A page of the list is missing.")));
        const QJsonArray items = body["value"].toArray();
        for (const auto &item : items)
            pages.items.append(item);

        const QString link = body["nextLink"].toString();
        if (link.isEmpty())
            return done(pages.items);
        const QUrl next = url.resolved(QUrl(link));
        if (pages.seen.contains(next))
            return done(Failure::local(Tr::tr("The pages of the list lead in a circle.")));
        readPages(next, pages, context, done);
    });
}

void Client::write(const Request &request, const Watch &watch, QObject *context, const Callback<Done> &done)
{
    send(request, context, [=, this](const Outcome<Response> &response) {
        if (!response)
            return done(response.error());
        if (request.method == "DELETE" && isAbsent(*response))
            return done({});
        if (!response->isSuccess())
            return done(Failure::of(*response));
        follow(Operation(request, *response), request.url, watch, context, done);
    });
}

void Client::follow(const Operation &operation, const QUrl &resource, const Watch &watch, QObject *context,
                    const Callback<Done> &done)
{
    const auto readOnce = [this](const QUrl &url, QObject *poller, const Callback<Response> &answered) {
        send({"GET", url}, poller, answered);
    };
    (new Poller(readOnce, m_clock, m_limits, operation, watch, context))->start(resource, done);
}

} // namespace netloom::arm
