#pragma once

#include "core/rehearsal/http_server.h"
#include "core/rehearsal/state_file.h"
#include "core/rehearsal/throttle.h"

namespace netloom::rehearsal {

/// The rehearsal subscription: a simulation of Azure Resource Manager, served on 127.0.0.1.
class Server : public QObject
{
    Q_OBJECT

public:
    /// With no `stateFile`, the subscription lasts as long as this object.
    explicit Server(const QString &stateFile = {}, Behaviour behaviour = {});

    /// Port 0 takes any that is free.
    Status listen(quint16 port = 0) { return m_http.listen(port); }
    QUrl url() const { return m_http.url(); }

    /// Puts resources in place unchecked, by id, with whatever must hold them. A resource that was written
    /// through the protocol is left as it is.
    Status seed(const QMap<QString, QJsonObject> &resources);

    /// Answers at once, as to another caller: without HTTP, throttling, the interceptor or the signal.
    Reply answer(const Request &request);

    /// Sees each request first, and may answer in the subscription's place.
    void setInterceptor(std::function<std::optional<Reply>(const Request &)> interceptor);

    /// How many writes over HTTP were turned down because another was under way.
    int collisions() const { return m_collisions; }

signals:
    void served(const netloom::rehearsal::Request &request, const netloom::rehearsal::Reply &reply);

private:
    Reply serve(const Request &request);
    Status transact(const std::function<bool()> &change);

    Behaviour m_behaviour;
    Store m_store;
    std::optional<StateFile> m_file;
    std::function<std::optional<Reply>(const Request &)> m_interceptor;
    Throttle m_throttle;
    int m_collisions = 0;
    HttpServer m_http;
};

} // namespace netloom::rehearsal
