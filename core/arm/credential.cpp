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
    if (!std::exchange(m_isFetching, true))
        fetch();
}

void Credential::reject(const QByteArray &secret)
{
    if (m_token.secret == secret)
        m_token = {};
}

void Credential::finishFetch(const Result<Token> &token)
{
    m_isFetching = false;
    if (token) {
        // The Azure CLI hands out its cached token almost to the end, so a fixed margin would ask every time.
        constexpr qint64 marginSeconds = 300;
        m_token = *token;
        m_renewal = token->expiry.addSecs(-std::min(marginSeconds, m_clock.now().secsTo(token->expiry) / 2));
    }
    emit fetched(token);
}

} // namespace netloom::arm
