#include "core/deploy/clusters.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/ids.h"
#include "core/kinds/kinds.h"

#include <algorithm>

namespace netloom::deploy {
namespace {

/// An identity that no cluster names follows the clusters beside it.
bool servesDirectCluster(const Identity &identity)
{
    QList<const AksCluster *> clusters = identity.usersOfType<AksCluster>();
    if (clusters.isEmpty() && identity.parent)
        clusters = Element::only<AksCluster>(identity.parent->children);
    return std::ranges::any_of(clusters, &AksCluster::isDirect);
}

bool hasOtherSystemPool(const Worksheet &sheet, const Item &cluster, const Item &pool)
{
    const QJsonValue properties = cluster.live.value_or(QJsonObject()).value("properties");
    for (const auto &entry : properties["agentPoolProfiles"].toArray()) {
        const QJsonObject profile = entry.toObject();
        if (isSystemMode(profile["mode"])
            && !sheet.find(ids::poolOf(cluster.id(), profile["name"].toString())))
            return true;
    }
    return std::ranges::any_of(sheet.childrenOf(cluster.id()), [&](const Item *other) {
        return other != &pool && &other->kind() == &kinds::nodePool() && !other->isRemoved()
               && isSystemMode(other->finalValue(keys::mode));
    });
}

} // namespace

bool isProvisionedDirectly(const Element &element)
{
    if (const auto *cluster = element.as<AksCluster>())
        return cluster->isDirect;
    if (const auto *identity = element.as<Identity>())
        return servesDirectCluster(*identity);
    return element.kind->layer == Kind::Layer::Cluster && element.parent
           && isProvisionedDirectly(*element.parent);
}

void completeClusterFields(const Element &element, Fields &fields)
{
    if (const auto *pool = element.as<NodePool>()) {
        const Text version = pool->cluster ? pool->cluster->text(keys::version) : Text();
        if (!fields.contains(keys::version) && version.isKnown())
            fields.insert(keys::version, version.text);
        if (fields.value(keys::autoscale).toBool() && fields.contains(keys::count)) {
            const int count = fields.value(keys::count).toInt();
            const int atMost = std::min(count, fields.value(keys::maxCount).toInt(count));
            fields.insert(keys::count, std::max(atMost, fields.value(keys::minCount).toInt()));
        }
    }
    // Cluster API writes "v1.33.5".
    if (const QString version = fields.value(keys::version).toString(); version.startsWith('v'))
        fields.insert(keys::version, version.mid(1));
}

bool isSystemMode(const QJsonValue &mode)
{
    return equalsIgnoringCase(mode.toString(), u"System");
}

const Item *dependantOf(const Worksheet &sheet, const Item &item)
{
    const bool isPool = &item.kind() == &kinds::nodePool();
    const Item *holder = sheet.find(isPool ? ids::parentOf(item.id()) : item.wanted.identity);
    if (!holder || holder->isRemoved())
        return nullptr;
    // What was meant to go and had to stay must go on working.
    if (!holder->isApplied && holder->fate == Item::Fate::Keep)
        return holder;
    const bool isLastSystemPool =
        isPool && isSystemMode(item.liveValue(keys::mode)) && !hasOtherSystemPool(sheet, *holder, item);
    return isLastSystemPool ? holder : nullptr;
}

void checkClusterDetachments(Worksheet &sheet)
{
    for (const Item &item : sheet.items()) {
        if (item.kind().layer != Kind::Layer::Cluster || item.isForeign)
            continue;
        for (const QStringList &targets : item.detachments) {
            const Wanted &target = sheet.find(targets.first())->wanted;
            sheet.refuse(
                "irreplaceable", target,
                Tr::tr("%1 would have to be replaced, but %2 cannot do without it meanwhile. Give the "
                       "new one another name.")
                    .arg(target.label, item.wanted.label));
        }
    }
}

} // namespace netloom::deploy
