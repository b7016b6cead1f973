// Drawing groups, vnets, subnets and peerings.

#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/free_addresses.h"
#include "core/operations/drawing/gestures.h"

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

/// Azure routes between a vnet and all its peers, so no two of them may share an address.
Status checkClearOfPeers(const Vnet &vnet, const Vnet &newcomer)
{
    for (const Vnet *other : vnet.peers()) {
        if (other != &newcomer && other->space().overlaps(newcomer.space())) {
            return Error::refused(Tr::tr("“%1” overlaps “%2”, which “%3” is already peered with.")
                                      .arg(newcomer.name.text, other->name.text, vnet.name.text));
        }
    }
    return {};
}

Status checkCanPeer(const Vnet &a, const Vnet &b)
{
    if (a.peeringTo(b) && b.peeringTo(a))
        return Error::refused(Tr::tr("“%1” and “%2” are already peered.").arg(a.name.text, b.name.text));
    if (const net::PrefixSet shared = a.space() & b.space(); !shared.isEmpty()) {
        return Error::refused(Tr::tr("“%1” and “%2” both use %3, so they cannot be peered.")
                                  .arg(a.name.text, b.name.text, shared.prefixes().first().toString()));
    }
    const Status clear = checkClearOfPeers(a, b);
    return clear ? checkClearOfPeers(b, a) : clear;
}

ResourceId addDirection(Draft &draft, const Vnet &from, const Vnet &to)
{
    const QString name = nameAfter(to, kinds::peering().suggestedName);
    return draft.addChild(from, kinds::peering(), name, {{keys::remote, referenceTo(to)}});
}

/// An AzureCluster has no place for a second vnet, and only names the one that it is peered with.
Addition peerWithUndrawnVnet(Draft &draft, const Vnet &vnet)
{
    const Resource *group = vnet.root().resource;
    const QString subscription = group ? group->value(keys::subscription).text() : vnet.subscription().text;
    const QString suffix =
        vnet.peerings.isEmpty() ? QString() : '_' + QString::number(vnet.peerings.size() + 1);
    const QString remote = ArmId{ArmId::subscriptionOrPlaceholder(subscription),
                                 {{&kinds::resourceGroup(), "${PEER_RESOURCE_GROUP" + suffix + '}'},
                                  {&kinds::vnet(), "${PEER_VNET_NAME" + suffix + '}'}}}
                               .toString();
    // CAPZ names both directions.
    const ResourceId id = draft.design().add(kinds::peering(), referenceTo(vnet), {{keys::remote, remote}});
    draft.design().add(kinds::peering(), remote, {{keys::remote, referenceTo(vnet)}});
    return draft.finish(Tr::tr("Peer “%1” with a network outside the design").arg(vnet.name.text), id);
}

} // namespace

Result<Addition> addGroup(Draft &draft)
{
    return draft.finish(Tr::tr("Add resource group"), draft.addGroup());
}

Result<Addition> addVnet(Draft &draft)
{
    const Result<net::Prefix> range = freeNetworkRange(draft.network(), planning::usualVnetLength);
    if (!range)
        return range.error();
    const Element *group = draft.target() ? &draft.target()->root() : nullptr;
    const ResourceId id = draft.addBeside(group, kinds::vnet(), kinds::vnet().suggestedName,
                                          {{keys::addresses, Value::textList({range->toString()})}});
    draft.placeAtDrop(id);
    return draft.finish(Tr::tr("Add virtual network %1").arg(range->toString()), id);
}

Result<ResourceId> carveSubnet(Draft &draft, const Vnet &vnet, const QString &name, int length, int longest)
{
    if (vnet.space().ipv4Count() == 0) {
        return Error::refused(
            Tr::tr("No IPv4 range of “%1” is known, so there is none to take a subnet from.")
                .arg(vnet.name.text));
    }
    const std::optional<net::Prefix> range = planning::nextSubnetRange(vnet, length);
    if (!range || range->length() > longest) {
        return Error::refused(Tr::tr("“%1” is full: it has no free /%2. Add a range to its address space.")
                                  .arg(vnet.name.text, QString::number(longest)));
    }
    QStringList ranges{range->toString()};
    if (const auto ipv6 = planning::freeSpace(vnet).firstBlock(net::Family::IPv6, planning::ipv6SubnetLength))
        ranges << ipv6->toString();
    return draft.addChild(vnet, kinds::subnet(), name, {{keys::addresses, Value::textList(ranges)}});
}

Result<Addition> addSubnet(Draft &draft)
{
    const Vnet *vnet = around<Vnet>(draft.target());
    if (!vnet)
        return Error::refused(Tr::tr("A subnet goes in a virtual network."));
    const Result<ResourceId> id = carveSubnet(draft, *vnet, kinds::subnet().suggestedName,
                                              planning::usualSubnetLength, planning::smallestSubnetLength);
    if (!id)
        return id.error();
    const QString range = draft.design()[*id].value(keys::addresses).items().first().text();
    return draft.finish(Tr::tr("Add subnet %1").arg(range), *id);
}

Result<Addition> addPeering(Draft &draft)
{
    const Vnet *vnet = around<Vnet>(draft.target());
    QList<const Vnet *> others = draft.network().all<Vnet>();
    others.removeOne(vnet);
    const Element *cluster = vnet ? capzClusterIn(*vnet) : nullptr;
    const auto isPossible = [&](const Vnet *other) { return bool(checkCanPeer(*vnet, *other)); };
    if (cluster && cluster->as<KubeadmCluster>() && std::ranges::none_of(others, isPossible))
        return peerWithUndrawnVnet(draft, *vnet);
    if (!vnet || others.isEmpty())
        return Error::refused(Tr::tr("A peering goes on one of two virtual networks."));

    // The best connected network is most likely the hub.
    std::ranges::stable_sort(others, std::greater(),
                             [](const Vnet *other) { return other->peerings.size(); });
    const auto partner = std::ranges::find_if(others, isPossible);
    return peer(draft, *vnet, partner == others.end() ? *others.first() : **partner);
}

Result<Addition> peer(Draft &draft, const Vnet &local, const Vnet &remote)
{
    if (const Status possible = checkCanPeer(local, remote); !possible)
        return possible.error();
    QList<ResourceId> added;
    if (!local.peeringTo(remote))
        added << addDirection(draft, local, remote);
    if (!remote.peeringTo(local))
        added << addDirection(draft, remote, local);
    return draft.finish(Tr::tr("Peer “%1” with “%2”").arg(local.name.text, remote.name.text), added.first());
}

Result<Addition> moveToGroup(Draft &draft, const Element &resource, const ResourceGroup &group)
{
    if (const Status ours = checkIsOurs(resource); !ours)
        return ours.error();
    const auto isNamesake = [&](const Element *other) {
        return other->kind == resource.kind && other->name.is(resource.name.text);
    };
    if (std::ranges::any_of(group.children, isNamesake)) {
        return Error::refused(
            Tr::tr("“%1” already holds a “%2” of that kind.").arg(group.name.text, resource.name.text));
    }

    Design &design = draft.design();
    // It stays in its region, where the things that use it are.
    if (!resource.as<DnsZone>() && !resource.location.isEmpty()
        && !resource.location.is(group.location.text)) {
        design.set(resource.id, keys::location,
                   design.valueOrDefault(*resource.resource, *resource.kind->field(keys::location)));
    }
    design.set(resource.id, keys::owner, referenceTo(group));
    design.setPosition(resource.id, std::nullopt);
    return draft.finish(Tr::tr("Move “%1” to “%2”").arg(resource.name.text, group.name.text), resource.id);
}

} // namespace netloom::operations::drawing
