#include "core/arm/operation.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <algorithm>

namespace netloom::arm {
namespace {

constexpr std::chrono::milliseconds firstPollDelay = std::chrono::seconds(2);
constexpr std::chrono::milliseconds longestOwnPollDelay = std::chrono::seconds(15);

/// A resource that reports no state has none to wait for.
QString provisioningStateOf(const Response &response)
{
    return response.json().value("properties")["provisioningState"].toString("Succeeded");
}

bool isFailedState(const QString &state)
{
    return QStringList{"Failed", "Canceled", "Cancelled"}.contains(state, Qt::CaseInsensitive);
}

bool isFinalState(const QString &state)
{
    return equalsIgnoringCase(state, u"Succeeded") || isFailedState(state);
}

QUrl linkIn(const Response &response, const QByteArray &header, const QUrl &base)
{
    return base.resolved(QUrl::fromEncoded(response.headers.value(header)));
}

} // namespace

Operation::Operation(const Request &write, const Response &accepted)
    : m_pollUrl(write.url)
    , m_requestId(Failure::of(accepted).requestId)
    , m_pollDelay(accepted.retryAfter().value_or(firstPollDelay))
    , m_isDelete(write.method == "DELETE")
{
    if (accepted.headers.contains("azure-asyncoperation")) {
        m_style = Style::AsyncOperation;
        m_pollUrl = linkIn(accepted, "azure-asyncoperation", write.url);
        // A write that changes little is over at once. One poll confirms that, with no need to wait.
        if (accepted.status == 200 && !accepted.retryAfter() && provisioningStateOf(accepted) == "Succeeded")
            m_pollDelay = {};
    } else if (accepted.status == 202 && accepted.headers.contains("location")) {
        m_style = Style::Location;
        m_pollUrl = linkIn(accepted, "location", write.url);
    } else if (m_isDelete) {
        m_isFinished = true;
    } else if (accepted.status != 202) {
        readState(provisioningStateOf(accepted), accepted);
    }
    m_showsOnResource =
        m_style != Style::ProvisioningState && (m_isDelete || !isFinalState(provisioningStateOf(accepted)));
}

QJsonObject Operation::bookmark() const
{
    return {{"style", int(m_style)},
            {"url", QString::fromLatin1(m_pollUrl.toEncoded())},
            {"requestId", m_requestId}};
}

Operation Operation::fromBookmark(const QJsonObject &bookmark)
{
    Operation operation;
    operation.m_style = Style(std::clamp(bookmark["style"].toInt(), 0, int(Style::ProvisioningState)));
    operation.m_pollUrl = QUrl::fromEncoded(bookmark["url"].toString().toLatin1());
    operation.m_requestId = bookmark["requestId"].toString();
    operation.m_isResumed = true;
    return operation;
}

bool Operation::seemsOver(const Response &resource) const
{
    return m_isDelete ? resource.status == 404
                      : resource.status == 200 && isFinalState(provisioningStateOf(resource));
}

void Operation::update(const Response &poll)
{
    m_pollDelay =
        poll.retryAfter().value_or(std::clamp(m_pollDelay * 3 / 2, firstPollDelay, longestOwnPollDelay));
    if (!poll.isSuccess()) {
        readRefusedPoll(poll);
        return;
    }

    m_refusedPolls = 0;
    if (m_style == Style::AsyncOperation)
        readState(poll.json().value("status").toString(), poll);
    else if (poll.status != 202)
        readState(provisioningStateOf(poll), poll);
    else if (m_style == Style::Location && poll.headers.contains("location"))
        m_pollUrl = linkIn(poll, "location", m_pollUrl);
}

void Operation::readState(const QString &state, const Response &response)
{
    if (equalsIgnoringCase(state, u"Succeeded")) {
        m_isFinished = true;
    } else if (isFailedState(state)) {
        Failure failure = Failure::of(response);
        if (failure.code.isEmpty())
            failure.message = Tr::tr("The operation ended as \"%1\", and Azure gave no reason.").arg(state);
        fail(failure);
    }
}

void Operation::readRefusedPoll(const Response &poll)
{
    constexpr int maxRefusedPolls = 20;

    // A Location URL answers as the write itself would have. Other polls that fail say nothing of the write.
    const Failure failure = Failure::of(poll);
    const bool isVerdict =
        poll.status >= 400 && poll.status < 500 && poll.status != 408 && poll.status != 429;
    // Nobody says how long a poll URL lasts, so an old one is not insisted on.
    const bool hasExpired = m_isResumed && isVerdict;
    if (m_style == Style::Location && isVerdict && !hasExpired) {
        fail(failure);
    } else if (hasExpired || ++m_refusedPolls > maxRefusedPolls) {
        m_isFinished = true;
        m_failure = Failure::local(
            Tr::tr("Azure accepted the change, but its outcome is unknown: %1").arg(failure.toString()));
        m_failure->requestId = m_requestId;
    }
}

void Operation::fail(Failure failure)
{
    failure.source = Failure::Source::Operation;
    // Support looks for the write, not for the poll that brought the news.
    if (!m_requestId.isEmpty())
        failure.requestId = m_requestId;
    m_isFinished = true;
    m_failure = std::move(failure);
}

} // namespace netloom::arm
