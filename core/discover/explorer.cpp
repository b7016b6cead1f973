#include "core/discover/explorer.h"

#include "core/account/account.h"
#include "core/arm/sign_in.h"
#include "core/base/text.h"
#include "core/discover/survey.h"
#include "core/kinds/kinds.h"
#include "core/rehearsal/catalog.h"

#include <QTimer>

namespace netloom::discover {

Explorer::Explorer(deploy::Services services, deploy::Target target)
    : m_services(std::move(services))
    , m_target(std::move(target))
{
    if (m_target.subscription.isEmpty()) {
        m_target.subscription = m_target.isRehearsal ? rehearsal::defaultSubscription
                                                     : m_services.environment.value("AZURE_SUBSCRIPTION_ID");
    }
}

void Explorer::listGroups()
{
    const auto announce = [this](const arm::Outcome<QJsonArray> &groups) {
        if (!groups)
            return emit groupsListed(Error::failed(groups.error().toString()));
        QStringList names;
        for (const QJsonValue group : *groups)
            names << group["name"].toString();
        names.sort(Qt::CaseInsensitive);
        emit groupsListed(names);
    };
    whenConnected([this, announce](const Status &status) {
        if (!status)
            return emit groupsListed(status.error());
        const ArmType &type = kinds::resourceGroup().arm;
        const QString path = "/subscriptions/" + m_target.subscription + type.infix().chopped(1);
        m_client->list(m_client->cloud().urlOf(path, type.version), &m_calls, announce);
    });
}

void Explorer::discover(QStringList groupNames, Purpose purpose)
{
    QSet<QString> seen;
    groupNames.removeIf([&](const QString &name) {
        const bool isRepeated = seen.contains(name.toLower());
        seen << name.toLower();
        return isRepeated;
    });
    const auto announce = [this, purpose](const Result<Inventory> &inventory) {
        if (!inventory)
            return emit discovered(inventory.error());
        // A design that named the rehearsal's subscription could be applied to no other.
        const bool isMadeUp = m_target.subscription == rehearsal::defaultSubscription;
        emit discovered(sketchOf(*inventory, purpose, isMadeUp ? QString() : m_target.subscription));
    };
    whenConnected([this, groupNames, announce](const Status &status) {
        if (!status)
            return emit discovered(status.error());
        auto *survey = new Survey(*m_client, m_target.subscription, &m_calls);
        connect(survey, &Survey::finished, &m_calls, announce, Qt::QueuedConnection);
        connect(survey, &Survey::finished, survey, &QObject::deleteLater);
        survey->start(groupNames);
    });
}

void Explorer::whenConnected(const Continuation &then)
{
    QTimer::singleShot(0, &m_calls, [this, then] {
        if (const Status opened = m_client ? Status() : openClient(); !opened)
            then(opened);
        else if (m_target.subscription.isEmpty())
            chooseSubscription(then);
        else
            then({});
    });
}

Status Explorer::openClient()
{
    if (!m_target.subscription.isEmpty() && !arm::isAccountId(m_target.subscription))
        return Error::badInput(
            tr("“%1” is not the id of a subscription.").arg(printable(m_target.subscription)));
    arm::Cloud cloud = m_target.cloud;
    if (m_target.isRehearsal) {
        m_standIn.emplace(deploy::rehearsalStateFile(), rehearsal::Behaviour{m_services.rehearsalPace});
        if (Status listening = m_standIn->listen(); !listening)
            return listening;
        cloud = {m_standIn->url()};
    } else {
        m_account = deploy::accountOf(m_services);
        const auto credential = m_account->credentialFor(cloud, m_target.subscription);
        if (!credential)
            return credential.error();
        m_credential = *credential;
    }
    m_client.emplace(cloud, m_credential, m_services.transport ? *m_services.transport : m_networkTransport,
                     m_services.clock ? *m_services.clock : m_systemClock);
    return {};
}

void Explorer::chooseSubscription(const Continuation &then)
{
    const Error none = Error::badInput(
        tr("Choose a subscription, with --subscription, AZURE_SUBSCRIPTION_ID or “netloom account”."));
    if (!m_credential)
        return then(none);
    m_credential->token(&m_calls, [this, none, then](const Result<arm::Token> &token) {
        if (!token || !arm::isAccountId(token->subscription))
            return then(token ? none : token.error());
        m_target.subscription = token->subscription;
        then({});
    });
}

} // namespace netloom::discover
