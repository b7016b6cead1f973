#include "core/deploy/conditions.h"

#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

namespace netloom::deploy {
namespace {

class ConditionReader : public QObject
{
public:
    ConditionReader(arm::Client &client, LiveState live, std::function<void(const LiveState &)> done,
                    QObject *parent)
        : QObject(parent)
        , m_client(client)
        , m_live(std::move(live))
        , m_done(std::move(done))
    {}

    void start(const QStringList &written)
    {
        QMap<QString, QSet<QString>> groupsBySubscription;
        QSet<QString> providers;
        QSet<QString> grantScopes;
        for (const QString &id : written) {
            const QString key = id.toLower();
            groupsBySubscription["/subscriptions/" + ids::subscriptionOf(key)] << ids::groupOf(key);
            if (m_live.find(id))
                continue;
            providers << ids::providerOf(key);
            if (ids::isGrant(id))
                grantScopes << ids::parentOf(id);
        }
        providers.remove({});

        for (const auto &[subscription, groups] : groupsBySubscription.asKeyValueRange())
            readLocks(subscription, groups);
        for (const QString &provider : std::as_const(providers))
            readProvider(provider);
        for (const QString &scope : std::as_const(grantScopes))
            readAssignments(scope);
        ++m_running;
        m_client.clock().after({}, this, [this] { end(); });
    }

private:
    /// An account with rights to single groups can list only theirs, which are the `fallbacks`.
    void readLocks(const QString &scope, const QSet<QString> &fallbacks = {})
    {
        ++m_running;
        const QUrl url = m_client.cloud().urlOf(scope + ids::lockInfix.chopped(1), "2016-09-01");
        m_client.list(url, this, [=, this](const arm::Outcome<QJsonArray> &locks) {
            if (locks) {
                for (const QJsonValue lock : *locks)
                    m_live.locks.insert(lock["id"].toString(), lock["properties"]["level"].toString());
            } else if (locks.error().status == 403 && !fallbacks.isEmpty()) {
                for (const QString &group : fallbacks)
                    readLocks(group);
            } else {
                m_live.areLocksKnown = false;
            }
            end();
        });
    }

    void readProvider(const QString &provider)
    {
        ++m_running;
        m_client.get(m_client.cloud().urlOf(provider, "2021-04-01"), this,
                     [=, this](const arm::Outcome<arm::Client::Found> &found) {
                         if (found && *found)
                             m_live.registrations.insert(provider,
                                                         (*found)->value("registrationState").toString());
                         end();
                     });
    }

    void readAssignments(const QString &scope)
    {
        ++m_running;
        QUrl url = m_client.cloud().urlOf(scope + ids::grantInfix.chopped(1), kinds::grant().arm.version);
        url.setQuery(url.query() + "&$filter=atScope()");
        m_client.list(url, this, [this](const arm::Outcome<QJsonArray> &assignments) {
            for (const auto &assignment : assignments ? *assignments : QJsonArray())
                m_live.assignments << assignment.toObject();
            end();
        });
    }

    void end()
    {
        if (--m_running == 0)
            m_done(m_live);
    }

    arm::Client &m_client;
    LiveState m_live;
    std::function<void(const LiveState &)> m_done;
    int m_running = 0;
};

} // namespace

void readConditions(arm::Client &client, const QStringList &written, const LiveState &live, QObject *context,
                    const std::function<void(const LiveState &)> &done)
{
    (new ConditionReader(client, live, done, context))->start(written);
}

} // namespace netloom::deploy
