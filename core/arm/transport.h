#pragma once

#include "core/arm/http.h"

#include <functional>

class QObject;

namespace netloom::arm {

/// Carries one request and its reply.
///
/// Every asynchronous call in this library takes a context and a callback, as QObject::connect does. The
/// callback runs once, from the event loop. Destroying the context first abandons the call.
class Transport
{
public:
    virtual ~Transport() = default;

    virtual void send(const Request &request, QObject *context,
                      std::function<void(const Response &)> done) = 0;
};

} // namespace netloom::arm
