#pragma once

#include "core/arm/clock.h"
#include "core/arm/transport.h"
#include "core/rehearsal/http_server.h"

namespace netloom::testing {

/// Hands each request to a function, with no socket in between. Only the reply takes time.
class DirectTransport final : public arm::Transport
{
public:
    DirectTransport(arm::Clock &clock, std::chrono::milliseconds roundTrip,
                    rehearsal::HttpServer::Handler handler)
        : m_clock(clock)
        , m_roundTrip(roundTrip)
        , m_handler(std::move(handler))
    {}

    void send(const arm::Request &request, QObject *context,
              std::function<void(const arm::Response &)> done) override
    {
        const rehearsal::Reply reply =
            m_handler({request.method, request.url, request.headers, request.body});
        const arm::Response response{reply.status, reply.headers, reply.body,
                                     reply.status == 0 ? QString("Connection closed") : QString()};
        m_clock.after(m_roundTrip, context, [done = std::move(done), response] { done(response); });
    }

private:
    arm::Clock &m_clock;
    std::chrono::milliseconds m_roundTrip;
    rehearsal::HttpServer::Handler m_handler;
};

} // namespace netloom::testing
