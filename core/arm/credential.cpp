#include "core/arm/credential.h"

#include <algorithm>

namespace netloom::arm {

Credential::Credential(Clock &clock)
    : m_clock(clock)
{}

void Credential::token(QObject *context, std::function<void(const Result<Token> &)> done)
{
    if (!m_token.secret.isEmpty() && m_clock.now() < m_renewal) {
        m_clock.after({}, context, [done = std::move(done), token = m_token] { done(token); });
        return;
    }
    connect(this, &Credential::fetched, context, std::move(done),
            Qt::ConnectionType(int(Qt::QueuedConnection) | int(Qt::SingleShotConnection)));
    if (!std::exchange(m_isFetching, true)) {
        m_fetchedClaims = m_wantedClaims;
        fetch();
    }
}

void Credential::reject(const QByteArray &secret)
{
    if (m_token.secret == secret)
        m_token = {};
}

Status Credential::challenge(const Token &token, const QByteArray &claims)
{
    constexpr int maxChallenges = 3;
    if (m_unanswered)
        return *m_unanswered;
    if (Status possible = canAnswer(token, claims); !possible)
        return possible;
    if (token.claims == claims || (claims != m_wantedClaims && ++m_challenges > maxChallenges)) {
        return Error::refused(
            tr("Azure did not accept the new sign-in either. Ask an administrator which policy applies."));
    }
    m_wantedClaims = claims;
    if (m_token.claims != claims)
        m_token = {};
    return {};
}

Status Credential::canAnswer(const Token &, const QByteArray &) const
{
    return Error::refused(tr("Azure asks for a stronger sign-in than an application can give."));
}

void Credential::finishFetch(const Result<Token> &token)
{
    // The Azure CLI hands out its cached token almost to the end, so a fixed margin would ask every time.
    constexpr qint64 marginSeconds = 300;
    m_isFetching = false;
    if (token) {
        m_token = *token;
        m_token.claims = m_fetchedClaims;
    } else if (m_token.secret.isEmpty() || m_clock.now() >= m_token.expiry) {
        if (!m_fetchedClaims.isEmpty()) {
            m_unanswered = token.error();
            m_wantedClaims.clear();
        }
        emit fetched(token);
        return;
    }
    // After an early renewal has failed, the old token serves on until the next try.
    m_renewal = m_token.expiry.addSecs(-std::min(marginSeconds, m_clock.now().secsTo(m_token.expiry) / 2));
    emit fetched(m_token);
}

} // namespace netloom::arm
