#include "core/rehearsal/store.h"

#include "core/rehearsal/address.h"

#include <QJsonArray>

namespace netloom::rehearsal {
namespace {

constexpr QLatin1String guidStem("5ea4ea45-0000-4000-8000-");

/// A reference is an object that holds nothing but an id. A zone group alone names its zones otherwise.
void collectReferences(const QJsonValue &value, QStringList &ids)
{
    const QJsonObject object = value.toObject();
    if (object.size() == 1 && object["id"].isString())
        ids.append(object["id"].toString());
    if (object["privateDnsZoneId"].isString())
        ids.append(object["privateDnsZoneId"].toString());
    for (const auto &member : object)
        collectReferences(member, ids);
    const QJsonArray items = value.toArray();
    for (const auto &item : items)
        collectReferences(item, ids);
}

} // namespace

void Stored::setProperty(const QString &name, const QJsonValue &value)
{
    QJsonObject properties = body.value("properties").toObject();
    properties.insert(name, value);
    body.insert("properties", properties);
}

QStringList Stored::values(QStringView singular, QStringView plural) const
{
    const QString one = property(singular).toString();
    return one.isEmpty() ? property(plural).toVariant().toStringList() : QStringList{one};
}

QStringList Stored::prefixes() const
{
    return values(u"addressPrefix", u"addressPrefixes")
           + property(u"addressSpace")["addressPrefixes"].toVariant().toStringList();
}

QStringList Stored::references() const
{
    QStringList ids;
    collectReferences(body["properties"], ids);
    return ids;
}

const Stored *Store::find(const QString &id) const
{
    const QString key = id.toLower();
    for (const auto *map : {&m_resources, &m_authorizations}) {
        if (const auto found = map->constFind(key); found != map->cend())
            return &*found;
    }
    return nullptr;
}

QList<Stored> Store::below(const QString &path) const
{
    const QString prefix = path.toLower() + '/';
    QList<Stored> found;
    for (auto it = m_resources.lowerBound(prefix); it != m_resources.cend() && it.key().startsWith(prefix);
         ++it)
        found.append(*it);
    return found;
}

QList<Stored> Store::usersOf(const QString &id) const
{
    QStringList keys = m_users.value(id.toLower()).values();
    keys.sort();
    QList<Stored> users;
    for (const QString &key : std::as_const(keys))
        users.append(m_resources.value(key));
    return users;
}

void Store::put(const Stored &resource)
{
    const QString key = resource.id.toLower();
    if (Address(key).isAuthorization()) {
        m_authorizations.insert(key, resource);
        return;
    }
    forgetReferences(key);
    m_resources.insert(key, resource);
    for (const QString &target : resource.references())
        m_users[target.toLower()].insert(key);
}

void Store::remove(const QString &id)
{
    QStringList keys = {id.toLower()};
    for (const Stored &resource : below(id))
        keys.append(resource.id.toLower());
    for (const QString &key : std::as_const(keys)) {
        forgetReferences(key);
        m_resources.remove(key);
    }
    m_authorizations.removeIf(
        [&](QMap<QString, Stored>::iterator item) { return isWithin(item.key(), keys.first()); });
}

void Store::forgetReferences(const QString &key)
{
    for (const QString &target : m_resources.value(key).references())
        m_users[target.toLower()].remove(key);
}

QString Store::newGuid()
{
    return guidStem + QString::number(++m_issued).rightJustified(12, '0');
}

bool Store::hasIssued(const QString &guid) const
{
    return guid.startsWith(guidStem) && guid.mid(guidStem.size()).toLongLong() <= m_issued;
}

QJsonObject Store::toJson() const
{
    QJsonArray resources;
    for (const Stored &resource : m_resources.values() + authorizations()) {
        resources.append(QJsonObject{{"id", resource.id},
                                     {"body", resource.body},
                                     {"etag", resource.etag},
                                     {"seeded", resource.isSeeded}});
    }
    QJsonArray writes;
    for (const PendingWrite &write : pending) {
        writes.append(QJsonObject{{"id", write.id},
                                  {"name", write.name},
                                  {"resource", write.resource},
                                  {"holds", QJsonArray::fromStringList(write.holds)},
                                  {"due", write.due},
                                  {"error", write.error},
                                  {"begun", write.begun}});
    }
    return {{"resources", resources}, {"pending", writes}, {"failures", failures}, {"issued", m_issued}};
}

Store Store::fromJson(const QJsonObject &json)
{
    Store store;
    store.m_issued = json["issued"].toInt();
    store.failures = json["failures"].toObject();
    const QJsonArray resources = json["resources"].toArray();
    for (const QJsonValue item : resources)
        store.put({item["id"].toString(), item["body"].toObject(), item["etag"].toString(),
                   item["seeded"].toBool()});
    const QJsonArray writes = json["pending"].toArray();
    for (const QJsonValue item : writes) {
        store.pending.append({item["id"].toString(), item["name"].toString(), item["resource"].toString(),
                              item["holds"].toVariant().toStringList(), item["due"].toInteger(),
                              item["error"].toObject(), item["begun"].toInteger()});
    }
    return store;
}

} // namespace netloom::rehearsal
