#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QTcpServer>

namespace netloom::account {

/// Waits on 127.0.0.1 for the browser to come back from a sign-in.
class RedirectListener : public QObject
{
    Q_OBJECT

public:
    using Fields = QMap<QString, QString>;

    /// Requests that do not carry `state` are turned away, and the wait goes on.
    RedirectListener(QString state, QObject *parent);

    /// Gives the redirect URI.
    Result<QString> listen();

signals:
    /// Once, with a "code" or an "error".
    void redirected(const netloom::account::RedirectListener::Fields &fields);

private:
    void accept();
    void serve(QTcpSocket &socket);

    QString m_state;
    QTcpServer m_server;
};

} // namespace netloom::account
