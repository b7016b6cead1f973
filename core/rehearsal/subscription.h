#pragma once

#include "core/rehearsal/address.h"
#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

#include <functional>

namespace netloom::rehearsal {

enum class Pace {
    Instant,  ///< An operation is over by the next request.
    Quick,    ///< A tenth of the recorded times, and two seconds at most: progress shows, and no one waits.
    Recorded, ///< The median times of recorded Azure traffic, for use with a simulated clock.
};

struct Behaviour
{
    Pace pace = Pace::Quick;
    int pageSize = 100;

    /// Milliseconds since 1970. The system's time if unset.
    std::function<qint64()> now;

    /// Lets a test fail the operation of an accepted write, by returning {"code": …, "message": …}.
    std::function<QJsonObject(const Request &)> operationFault;
};

/// Answers one request as ARM would. Every subscription id is taken to exist.
class Subscription
{
public:
    Subscription(Store &store, const Behaviour &behaviour, const Request &request);

    Reply answer();

private:
    void finishDueWrites();
    Reply route();
    Reply poll() const;
    Reply read() const;
    Reply list() const;
    Reply put();
    Reply putPrivateDns(const QJsonObject &body);
    Reply accepted(const PendingWrite &write) const;
    Refusal accept(const QJsonObject &body);
    Reply remove();

    Refusal checkContainers() const;
    Refusal checkEtag() const;
    Refusal checkIdle(const QStringList &holds) const;
    Reply notFound(const Address &address) const;

    PendingWrite begin(const QString &verb, int recordedSeconds, const QStringList &holds);
    QStringList heldBy(const QJsonObject &body) const;
    void addRetryAfter(Reply &reply, const PendingWrite &write) const;
    QByteArray operationUrl(const QString &collection, const QString &operation) const;

    Store &m_store;
    const Behaviour &m_behaviour;
    const Request &m_request;
    Address m_address;
    qint64 m_now;
};

} // namespace netloom::rehearsal
