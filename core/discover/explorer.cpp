#include "core/discover/explorer.h"

#include "core/discover/survey.h"
#include "core/kinds/kinds.h"
#include "core/rehearsal/catalog.h"

#include <QTimer>

namespace netloom::discover {

Explorer::Explorer(deploy::Services services, deploy::Target target)
    : m_connection(std::move(services), std::move(target), deploy::rehearsalStateFile())
{}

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
    whenConnected([this, announce](const Result<QString> &subscription) {
        if (!subscription)
            return emit groupsListed(subscription.error());
        const ArmType &type = kinds::resourceGroup().arm;
        const QString path = "/subscriptions/" + *subscription + type.infix().chopped(1);
        arm::Client &client = m_connection.client();
        client.list(client.cloud().urlOf(path, type.version), &m_calls, announce);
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
    whenConnected([this, groupNames, purpose](const Result<QString> &subscription) {
        if (!subscription)
            return emit discovered(subscription.error());
        // A design that named the rehearsal's subscription could be applied to no other.
        const QString named = *subscription == rehearsal::defaultSubscription ? QString() : *subscription;
        const auto announce = [this, purpose, named](const Result<Inventory> &inventory) {
            if (!inventory)
                return emit discovered(inventory.error());
            emit discovered(sketchOf(*inventory, purpose, named));
        };
        auto *survey = new Survey(m_connection.client(), *subscription, &m_calls);
        connect(survey, &Survey::finished, &m_calls, announce, Qt::QueuedConnection);
        connect(survey, &Survey::finished, survey, &QObject::deleteLater);
        survey->start(groupNames);
    });
}

void Explorer::whenConnected(const std::function<void(const Result<QString> &)> &then)
{
    QTimer::singleShot(0, &m_calls, [this, then] { m_connection.open({}, &m_calls, then); });
}

} // namespace netloom::discover
