#include "core/deploy/ownership.h"

#include "core/base/text.h"
#include "core/deploy/ids.h"
#include "core/kinds/keys.h"

namespace netloom::deploy {
namespace {

bool isCapzTag(const QString &name, const QString &value)
{
    return name.startsWith("sigs.k8s.io_cluster-api-provider-azure_cluster_", Qt::CaseInsensitive)
           && equalsIgnoringCase(value, u"owned");
}

} // namespace

bool carriesTags(const Kind &kind)
{
    return kind.field(keys::tags) != nullptr;
}

QString ownerOf(const QJsonObject &body)
{
    const QJsonObject tags = body["tags"].toObject();
    for (const QString &name : tags.keys()) {
        if (equalsIgnoringCase(name, ownershipTag))
            return tags[name].toString();
    }
    return {};
}

bool isReservedTag(const QString &name, const QString &value)
{
    return equalsIgnoringCase(name, ownershipTag) || isCapzTag(name, value);
}

QString controllerOf(const QString &id, const LiveState &live)
{
    if (ids::isGrant(id))
        return {};
    const QJsonObject body = live.find(ids::topLevelOf(id)).value_or(QJsonObject());
    const QJsonObject tags = body["tags"].toObject();
    for (const QString &name : tags.keys()) {
        if (isCapzTag(name, tags[name].toString()))
            return "CAPZ";
        if (name.startsWith("aks-managed-", Qt::CaseInsensitive))
            return "AKS";
    }
    // All that is in a cluster's node resource group is AKS's, tagged or not.
    QString manager = body["managedBy"].toString();
    if (manager.isEmpty() && ownerOf(body).isEmpty())
        manager = live.find(ids::groupOf(id)).value_or(QJsonObject()).value("managedBy").toString();
    return manager.contains("/managedClusters/", Qt::CaseInsensitive) ? QString("AKS") : manager;
}

std::optional<Record::Entry> ownedEntry(const QString &id, const Kind &kind, const Record &record,
                                        const LiveState &live)
{
    const Record::Entry *entry = record.find(id);
    const QString topLevel = ids::topLevelOf(id);
    // A DNS zone's link is a child with tags of its own.
    const QString tagged = carriesTags(kind) ? id : topLevel;
    const bool hasOurTag =
        !record.id.isEmpty() && ownerOf(live.find(tagged).value_or(QJsonObject())) == record.id;
    if (carriesTags(kind)) {
        // With the tag but no entry, nothing says that it was created, so it counts as adopted.
        return hasOurTag ? std::optional(entry ? *entry : Record::Entry{id, true}) : std::nullopt;
    }
    // A parent of ours that has lost the tag may have been made anew by someone else, children and all.
    const bool isParentLost = ids::isChild(id) && record.find(topLevel) && !hasOurTag;
    return entry && !isParentLost ? std::optional(*entry) : std::nullopt;
}

} // namespace netloom::deploy
