#include "core/deploy/worksheet.h"

#include "core/deploy/ids.h"
#include "core/deploy/ownership.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

QStringList referencesOf(const Item &item, QJsonValue (Item::*valueOf)(const Field &) const)
{
    QStringList references;
    for (const Field &field : item.kind().fields) {
        if (field.type != FieldType::Reference || !isInBody(field))
            continue;
        for (const QString &id : idsIn(field, (item.*valueOf)(field)))
            references << id.toLower();
    }
    return references;
}

} // namespace

Wanted undrawn(const Kind &kind, const QString &id)
{
    const QString parent = ids::isChild(id) ? ids::nameOf(ids::parentOf(id)) + '/' : QString();
    return {id, {}, &kind, kind.key + '/' + parent + ids::nameOf(id)};
}

bool Item::sendsRequest() const
{
    if (fate == Fate::Release || fate == Fate::Update) {
        const bool onlyChangesHands = fate == Fate::Release || (isAdopting && differences.isEmpty());
        return !onlyChangesHands || carriesTags(kind());
    }
    return fate != Fate::Keep;
}

bool Item::changes(const QString &key) const
{
    return std::ranges::any_of(differences, [&](const Difference &each) { return each.field->key == key; });
}

Claims Item::claims() const
{
    Claims all = entry.claims;
    if (entry.isAdopted || isForeign || kind().layer == Kind::Layer::Cluster)
        return all;
    for (const Field &field : kind().fields) {
        // What Azure fills in for outbound access depends on the vnet's age. What is fixed cannot drift.
        const bool isAzures = field.key == keys::defaultOutboundAccess || field.has(FieldFlag::Replaces);
        if (field.type == FieldType::Boolean && !field.defaultValue.isEmpty() && isInBody(field) && !isAzures)
            all.insert(field.key, {});
    }
    return all;
}

QJsonValue Item::liveValue(const Field &field) const
{
    return readField(live.value_or(QJsonObject()), field);
}

QJsonValue Item::finalValue(const Field &field) const
{
    if (isMadeAnew() || fate == Fate::Delete)
        return wanted.fields.value(field.key, QJsonValue::Undefined);
    const auto difference = std::ranges::find(differences, &field, &Difference::field);
    return difference == differences.end() ? liveValue(field) : difference->to;
}

QStringList Item::liveReferences() const
{
    return referencesOf(*this, &Item::liveValue);
}

QStringList Item::finalReferences() const
{
    return referencesOf(*this, &Item::finalValue);
}

void Item::touch(const QString &why)
{
    if (fate == Fate::Keep)
        fate = Fate::Update;
    if (reason.isEmpty())
        reason = why;
}

bool Item::replace(const QString &why)
{
    if (fate != Fate::Keep && fate != Fate::Update)
        return false;
    fate = Fate::Replace;
    reason = why;
    return true;
}

void Worksheet::add(const Item &item)
{
    Item *added = &m_items.emplace_back(item);
    m_byId.insert(item.id().toLower(), added);
    m_children[ids::parentOf(item.id()).toLower()] << added;
    for (const QString &target : item.liveReferences())
        m_users[target] << added;
    if (item.live && &item.kind() == &kinds::aksCluster()) {
        const QString name = item.live->value("properties")["nodeResourceGroup"].toString();
        m_byNodeGroup.insert(QString(ids::groupOf(item.id()).section('/', 0, -2) + '/' + name).toLower(),
                             added);
    }
    if (item.live && &item.kind() == &kinds::privateEndpoint()) {
        const QJsonValue properties = item.live->value("properties");
        for (const auto &card : properties["networkInterfaces"].toArray())
            m_byInterface.insert(card.toObject().value("id").toString().toLower(), added);
    }
}

Item *Worksheet::findWhole(const QString &id) const
{
    Item *cluster = m_byNodeGroup.value(ids::groupOf(id).toLower());
    if (!cluster)
        return m_byInterface.value(id.toLower(), find(id));
    // A pool's scale set is "aks-POOL-12345678-vmss", or "aksPOOL" with Windows.
    const QString name = ids::nameOf(id);
    Item *pool = find(ids::poolOf(cluster->id(), name.contains('-') ? name.section('-', 1, 1) : name.mid(3)));
    return pool && name.startsWith("aks", Qt::CaseInsensitive) ? pool : cluster;
}

void Worksheet::refuse(const QString &code, const Wanted &about, const QString &message)
{
    problems << Problem{Problem::Severity::Error, code, about.resource, about.label, message};
}

void Worksheet::warn(const QString &code, const Wanted &about, const QString &message)
{
    problems << Problem{Problem::Severity::Warning, code, about.resource, about.label, message};
}

} // namespace netloom::deploy
