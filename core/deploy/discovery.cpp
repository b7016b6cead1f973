#include "core/deploy/discovery.h"

#include "core/deploy/conditions.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

namespace netloom::deploy {
namespace {

constexpr int maxParallelReads = 12;

} // namespace

void readContents(arm::Client &client, const Kind &kind, const QString &id, const QJsonObject &body,
                  QObject *context, const arm::Client::Callback<QStringList> &done)
{
    static const QHash<const Kind *, QString> listedApart{
        {&kinds::resourceGroup(), "/resources"},
        {&kinds::dnsZone(), "/virtualNetworkLinks"},
        {&kinds::privateEndpoint(), "/privateDnsZoneGroups"}};
    if (const QString collection = listedApart.value(&kind); !collection.isEmpty()) {
        client.list(client.cloud().urlOf(id + collection, kind.arm.version), context,
                    [done](const arm::Outcome<QJsonArray> &items) {
                        done(items ? arm::Outcome<QStringList>(idsOfItems(*items)) : items.error());
                    });
        return;
    }

    client.clock().after({}, context,
                         [done, contents = contentsListedIn(kind, id, body)] { done(contents); });
}

Discovery::Discovery(arm::Client &client, const Desired &desired, const Record &record, QObject *parent)
    : QObject(parent)
    , m_client(client)
    , m_subscription("/subscriptions/" + record.key.subscription)
{
    QMap<QString, Read> reads;
    for (const Wanted &wanted : desired.exported) {
        if (wanted.kind == &kinds::aksCluster() || wanted.kind == &kinds::nodePool())
            reads[wanted.id.toLower()] = {.id = wanted.id, .kind = wanted.kind, .isOptional = true};
    }
    for (const Wanted &wanted : desired.existing)
        reads[wanted.id.toLower()] = {wanted.id, wanted.kind};
    for (const Wanted &wanted : desired.applied)
        reads[wanted.id.toLower()] = {wanted.id, wanted.kind, false, true};
    for (const Record::Entry &entry : record.entries)
        reads[entry.id.toLower()] = {entry.id, kindAt(entry.id), true, true};
    // Others may depend on a peering or a subnet, in a vnet that the design no longer names.
    for (const Record::Entry &entry : record.entries) {
        const QString holder = ids::parentOf(entry.id);
        if (ids::isChild(entry.id) && !reads.contains(holder.toLower()) && kindAt(holder) == &kinds::vnet())
            reads[holder.toLower()] = {holder, &kinds::vnet()};
    }

    for (const Read &resource : std::as_const(reads)) {
        const QString holder = ids::parentOf(resource.id).toLower();
        (reads.contains(holder) ? m_waiting[holder] : m_ready) << resource;
        if (resource.isWritten)
            m_written << resource.id;
    }
}

void Discovery::start()
{
    // First and alone, so that a wrong sign-in or subscription is reported once and as itself.
    const QUrl url = m_client.cloud().urlOf(m_subscription, "2022-12-01");
    m_client.get(url, this, [this](const arm::Outcome<arm::Client::Found> &found) {
        // An account with rights to single groups may be refused this, and needs no more than the id.
        const bool isOnlyUnnamed = !found && (found.error().status == 400 || found.error().status == 403);
        if (!found && !isOnlyUnnamed) {
            emit finished(Error::failed(found.error().toString()));
            return;
        }
        if (found)
            m_live.subscriptionName = found->value_or(QJsonObject()).value("displayName").toString();
        proceed();
    });
}

void Discovery::proceed()
{
    if (m_hasFailed)
        return;
    while (m_running < maxParallelReads && !m_ready.isEmpty())
        read(m_ready.takeFirst());
    if (m_running == 0)
        readConditions(m_client, m_written, m_live, this,
                       [this](const LiveState &live) { emit finished(live); });
}

void Discovery::read(const Read &resource)
{
    ++m_running;
    const QUrl url = m_client.cloud().urlOf(resource.id, resource.kind->arm.version);
    m_client.get(url, this, [this, resource](const arm::Outcome<arm::Client::Found> &found) {
        if (!found && found.error().status == 403 && !resource.isWritten) {
            m_live.forbidden << resource.id.toLower();
            end(resource, true);
        } else if (!found && !resource.isOptional) {
            fail(resource.id, found.error());
        } else if (found && *found) {
            take(resource, **found);
        } else {
            end(resource, false);
        }
    });
}

void Discovery::take(const Read &resource, const QJsonObject &body)
{
    m_live.bodies.insert(resource.id.toLower(), body);
    if (!resource.isRecorded)
        return end(resource, true);
    readContents(m_client, *resource.kind, resource.id, body, this,
                 [this, resource](const arm::Outcome<QStringList> &contents) {
                     if (!contents)
                         return fail(resource.id, contents.error());
                     m_live.contents.insert(resource.id.toLower(), *contents);
                     end(resource, true);
                 });
}

void Discovery::end(const Read &resource, bool mayHoldOthers)
{
    --m_running;
    if (mayHoldOthers)
        m_ready += m_waiting.take(resource.id.toLower());
    proceed();
}

void Discovery::fail(const QString &id, const arm::Failure &failure)
{
    if (!std::exchange(m_hasFailed, true))
        emit finished(Error::failed(tr("Cannot read %1: %2").arg(id, failure.toString())));
}

} // namespace netloom::deploy
