#pragma once

#include "core/arm/clock.h"
#include "core/base/result.h"

#include <QObject>

namespace netloom::arm {

struct Token
{
    QByteArray secret;
    QDateTime expiry;
    QString subscription; ///< The account's default one, where the source knows it.
};

/// A source of access tokens. It keeps the latest in memory only, and renews it shortly before it expires.
class Credential : public QObject
{
    Q_OBJECT

public:
    /// Calls that overlap share one fetch.
    void token(QObject *context, std::function<void(const Result<Token> &)> done);

    /// Forgets a token that ARM has turned down.
    void reject(const QByteArray &secret);

signals:
    void fetched(const netloom::Result<netloom::arm::Token> &token);

protected:
    explicit Credential(Clock &clock);

    /// Starts to get a new token, and ends with one call of finishFetch().
    virtual void fetch() = 0;
    void finishFetch(const Result<Token> &token);

    Clock &clock() const { return m_clock; }

private:
    Clock &m_clock;
    Token m_token;
    QDateTime m_renewal;
    bool m_isFetching = false;
};

} // namespace netloom::arm
