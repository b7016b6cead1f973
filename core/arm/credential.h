#pragma once

#include "core/arm/clock.h"
#include "core/base/result.h"

#include <QObject>

#include <optional>

namespace netloom::arm {

struct Token
{
    QByteArray secret;
    QDateTime expiry;
    QString subscription; ///< The account's default one, where the source knows it.
    QString tenant;
    QByteArray claims; ///< The challenge that it was fetched to answer.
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

    /// ARM has turned `token` down and asks for `claims`. On success the next token answers that, and the
    /// request is worth sending again. An error says what the user must do.
    Status challenge(const Token &token, const QByteArray &claims);

signals:
    void fetched(const netloom::Result<netloom::arm::Token> &token);

protected:
    explicit Credential(Clock &clock);

    /// Starts to get a new token, and ends with one call of finishFetch().
    virtual void fetch() = 0;
    void finishFetch(const Result<Token> &token);

    /// Whether fetch() can answer a challenge, and if not, what the user can do.
    virtual Status canAnswer(const Token &token, const QByteArray &claims) const;
    /// The challenge that the fetch in hand is to answer. Empty if there has been none.
    const QByteArray &claims() const { return m_fetchedClaims; }

    Clock &clock() const { return m_clock; }

private:
    Clock &m_clock;
    Token m_token;
    QDateTime m_renewal;
    QByteArray m_wantedClaims;
    QByteArray m_fetchedClaims;
    int m_challenges = 0;
    std::optional<Error> m_unanswered; ///< Why a challenge was not met. The user is not asked twice.
    bool m_isFetching = false;
};

} // namespace netloom::arm
