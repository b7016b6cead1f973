#include "core/rehearsal/changes.h"

#include "core/rehearsal/clusters.h"
#include "core/rehearsal/intake.h"
#include "core/rehearsal/private_link.h"
#include "core/rehearsal/refusals.h"
#include "core/rehearsal/resource_types.h"
#include "core/rehearsal/usage.h"
#include "core/rehearsal/view.h"

#include <QJsonArray>

namespace netloom::rehearsal {
namespace {

void setPeeringState(Store &store, Stored peering, const QString &state)
{
    peering.setProperty("peeringState", state);
    store.put(peering);
}

Refusal replaceChildren(Store &store, const QString &collection, const QJsonArray &bodies,
                        QStringList &written)
{
    QStringList listed;
    for (const QJsonValue body : bodies) {
        const Address child(collection + '/' + body["name"].toString());
        if (!child.isResource())
            return Reply::error(400, "InvalidRequestFormat", "A child resource has no name.");
        store.put(intake(store, child, body.toObject()));
        listed.append(child.id());
    }
    for (const Stored &child : store.below(collection)) {
        // What lies below a child stays or goes with it.
        const bool isChild = child.id.count('/') == collection.count('/') + 1;
        if (!isChild || listed.contains(child.id, Qt::CaseInsensitive))
            continue;
        if (Refusal refusal = checkUnused(store, child.id))
            return refusal;
        removeResource(store, child.id);
    }
    written += listed;
    return {};
}

} // namespace

Refusal replaceResource(Store &store, const Address &address, const QJsonObject &body)
{
    const Store before = store;
    const TypeFacts &facts = factsOf(address);
    Stored resource = intake(store, address, body);
    resource.isSeeded = false;
    store.put(resource);

    QStringList written = {resource.id};
    for (const QString &collection : facts.children) {
        // A vnet keeps the children that a PUT does not mention. Tables and security groups lose theirs.
        const QJsonValue listed = body["properties"][collection];
        if (facts.type == Type::Vnet && !listed.isArray())
            continue;
        if (Refusal refusal =
                replaceChildren(store, resource.id + '/' + collection, listed.toArray(), written))
            return refusal;
    }
    if (facts.type == Type::Cluster) {
        const QJsonArray profiles = body["properties"]["agentPoolProfiles"].toArray();
        if (Refusal refusal = replacePools(store, resource, profiles, !before.find(resource.id), written))
            return refusal;
    }
    for (const QString &id : std::as_const(written)) {
        const Stored &now = *store.find(id);
        if (Refusal refusal = checkReferences(store, now))
            return refusal;
        if (Refusal refusal = checkContent(store, now, before.find(id)))
            return refusal;
    }

    if (facts.isAks())
        provisionNodes(store, address.root().id());
    if (facts.type == Type::Peering && !before.find(resource.id)) {
        if (const std::optional<Stored> reverse = reverseOf(store, resource)) {
            setPeeringState(store, resource, "Connected");
            setPeeringState(store, *reverse, "Connected");
        }
    }
    return {};
}

void removeResource(Store &store, const QString &id)
{
    const Stored *resource = store.find(id);
    const QList<Stored> parts = resource ? store.below(id) << *resource : QList<Stored>();
    for (const Stored &part : parts) {
        const Type type = typeOf(part.id);
        if (type == Type::Peering) {
            if (const std::optional<Stored> reverse = reverseOf(store, part))
                setPeeringState(store, *reverse, "Disconnected");
        } else if (type == Type::PrivateEndpoint && !interfaceOf(part).isEmpty()) {
            store.remove(interfaceOf(part));
        } else if (type == Type::Cluster) {
            store.remove(nodeGroupOf(part));
        } else if (type == Type::Pool) {
            store.remove(scaleSetOf(*store.find(Address(part.id).parent().id()), part));
        } else if (type == Type::Vnet) {
            for (const Stored &user : store.usersOf(part.id)) {
                if (typeOf(user.id) == Type::Peering)
                    setPeeringState(store, user, "Disconnected");
            }
        }
    }
    store.remove(id);
}

void renewEtag(Store &store, const Address &address)
{
    if (const Stored *found =
            address.isResource() && factsOf(address).hasEtag() ? etagHolderOf(store, address) : nullptr) {
        Stored holder = *found;
        const Type type = typeOf(holder.id);
        if (type == Type::DnsZone)
            holder.etag = store.newGuid();
        else if (type == Type::DnsLink)
            holder.etag = '"' + store.newGuid() + '"';
        else
            holder.etag = store.newEtag();
        store.put(holder);
    }
}

} // namespace netloom::rehearsal
