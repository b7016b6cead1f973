#pragma once

#include "core/rehearsal/address.h"
#include "core/rehearsal/message.h"
#include "core/rehearsal/store.h"

#include <functional>

namespace netloom::rehearsal {

enum class Pace {
    Instant,  ///< An operation is over by the next request, and nothing is throttled.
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

    qint64 time() const;
};

/// A request being answered, with all that the answer depends on.
struct Call
{
    Store &store;
    const Behaviour &behaviour;
    const Request &request;
    Address address{request.url.path()};
    qint64 now = behaviour.time();

    QString query(const QString &name) const;

    /// When something that starts now, and took that long in Azure, is over.
    qint64 dueAfter(int recordedSeconds) const;
};

/// Azure's words for a resource or group that is not there.
Reply notFound(const Address &address);

/// Refuses a body that is no JSON object.
Refusal checkJson(const Request &request);

} // namespace netloom::rehearsal
