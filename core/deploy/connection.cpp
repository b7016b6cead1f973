#include "core/deploy/connection.h"

#include "core/account/account.h"
#include "core/arm/sign_in.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/rehearsal/catalog.h"

namespace netloom::deploy {

Connection::Connection(Services services, Target target, QString rehearsalState)
    : m_services(std::move(services))
    , m_clock(m_services.clock ? *m_services.clock : m_systemClock)
    , m_target(std::move(target))
    , m_rehearsalState(std::move(rehearsalState))
{}

void Connection::open(const QString &namedByDesign, QObject *context,
                      const std::function<void(const Result<QString> &)> &done)
{
    if (!m_client) {
        m_subscription = chooseSubscription(namedByDesign);
        if (const Status made = makeClient(); !made)
            return done(made.error());
    }
    if (!m_subscription.isEmpty())
        return done(m_subscription);

    const Error none = Error::badInput(
        Tr::tr("Choose a subscription, with --subscription, AZURE_SUBSCRIPTION_ID or “netloom account”."));
    if (!m_credential)
        return done(none);
    m_credential->token(context, [this, none, done](const Result<arm::Token> &token) {
        if (!token || !arm::isAccountId(token->subscription))
            return done(token ? none : token.error());
        m_subscription = token->subscription;
        done(m_subscription);
    });
}

QString Connection::chooseSubscription(const QString &namedByDesign) const
{
    QStringList choices{m_target.subscription};
    if (m_target.isRehearsal)
        choices << namedByDesign << rehearsal::defaultSubscription;
    else
        choices << m_services.environment.value("AZURE_SUBSCRIPTION_ID") << namedByDesign;
    choices.removeAll(QString());
    return choices.value(0);
}

Status Connection::makeClient()
{
    if (!m_subscription.isEmpty() && !arm::isAccountId(m_subscription))
        return Error::badInput(
            Tr::tr("“%1” is not the id of a subscription.").arg(printable(m_subscription)));
    arm::Transport &transport = m_services.transport ? *m_services.transport : m_networkTransport;
    if (m_target.isRehearsal) {
        m_standIn.emplace(m_rehearsalState, rehearsal::Behaviour{m_services.rehearsalPace});
        if (Status listening = m_standIn->listen(); !listening)
            return listening;
        m_client.emplace(arm::Cloud{m_standIn->url()}, nullptr, transport, m_clock);
        m_client->rateLimits().lift();
        return {};
    }
    m_services.account = accountOf(m_services);
    const auto credential = m_services.account->credentialFor(m_target.cloud, m_subscription);
    if (!credential)
        return credential.error();
    m_credential = *credential;
    m_client.emplace(m_target.cloud, m_credential, transport, m_clock);
    return {};
}

} // namespace netloom::deploy
