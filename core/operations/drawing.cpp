#include "core/operations/drawing.h"

#include "core/base/tr.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing_gestures.h"

namespace netloom::operations {
namespace {

struct AddGesture
{
    Result<Addition> (*perform)(drawing::Draft &) = nullptr;
    /// The kinds that can take one, the best first.
    QList<const Kind *> hosts;
};

AddGesture gestureFor(const Kind &kind)
{
    static const QHash<const Kind *, AddGesture> gestures{
        {&kinds::resourceGroup(), {drawing::addGroup}},
        {&kinds::vnet(), {drawing::addVnet, {&kinds::resourceGroup()}}},
        {&kinds::subnet(), {drawing::addSubnet, {&kinds::vnet()}}},
        {&kinds::peering(), {drawing::addPeering, {&kinds::vnet()}}},
        {&kinds::routeTable(), {drawing::addRouteTable, {&kinds::subnet(), &kinds::resourceGroup()}}},
        {&kinds::route(), {drawing::addRoute, {&kinds::routeTable()}}},
        {&kinds::securityGroup(), {drawing::addSecurityGroup, {&kinds::subnet(), &kinds::resourceGroup()}}},
        {&kinds::securityRule(), {drawing::addSecurityRule, {&kinds::securityGroup()}}},
        {&kinds::publicIp(),
         {drawing::addPublicIp, {&kinds::natGateway(), &kinds::bastion(), &kinds::resourceGroup()}}},
        {&kinds::natGateway(), {drawing::addNatGateway, {&kinds::subnet(), &kinds::resourceGroup()}}},
        {&kinds::bastion(), {drawing::addBastion, {&kinds::vnet()}}},
        {&kinds::aksCluster(), {drawing::addCluster, {&kinds::subnet(), &kinds::vnet()}}},
        {&kinds::nodePool(), {drawing::addPool, {&kinds::aksCluster(), &kinds::subnet()}}},
    };
    return gestures.value(&kind);
}

Error goneError()
{
    return Error::refused(Tr::tr("That resource is no longer in the design."));
}

/// The peerings that would be left leading nowhere, or one way, without the element.
QList<const Peering *> peeringsNeeding(const Element &element)
{
    if (const auto *peering = element.as<Peering>())
        return peering->reverse() ? QList{peering->reverse()} : QList<const Peering *>();
    QList<const Peering *> peerings = element.usersOfType<Peering>();
    for (const Vnet *vnet : Element::only<Vnet>(element.children))
        peerings << vnet->usersOfType<Peering>();
    return peerings;
}

} // namespace

Result<Addition> add(const Network &network, const Kind &kind, ResourceId target,
                     std::optional<QPoint> position)
{
    if (target && !network.find(target))
        return goneError();
    const AddGesture gesture = gestureFor(kind);
    Q_ASSERT(gesture.perform);
    drawing::Draft draft(network, network.find(target), position);
    return gesture.perform(draft);
}

Result<Addition> addWhereItFits(const Network &network, const Kind &kind, const QList<ResourceId> &selection)
{
    const Element *selected = selection.isEmpty() ? nullptr : network.find(selection.last());
    Result<Addition> best = add(network, kind, selected ? selected->id : ResourceId());
    // A refusal by the very thing that was selected is the answer, and no reason to add somewhere else.
    if (best || (selected && receiverOf(kind, *selected)))
        return best;

    for (const Kind *host : gestureFor(kind).hosts) {
        for (const Element *element : network.elements()) {
            if (element->kind != host || !element->isDesigned())
                continue;
            best = add(network, kind, element->id);
            if (best)
                return best;
        }
    }
    return best;
}

const Element *receiverOf(const Kind &kind, const Element &target)
{
    if (gestureFor(kind).hosts.contains(target.kind))
        return &target;
    const Element *holder = target.as<NodePool>() ? drawing::around<Subnet>(&target) : nullptr;
    if (!holder)
        holder = target.parent;
    return holder ? receiverOf(kind, *holder) : nullptr;
}

const Element *receiverOf(const Element &resource, const Element &target)
{
    const Element *receiver = nullptr;
    if (resource.as<RouteTable>() || resource.as<SecurityGroup>() || resource.as<NatGateway>()
        || resource.as<NodePool>())
        receiver = drawing::around<Subnet>(&target);
    else if (resource.as<PublicIp>() && (target.as<NatGateway>() || target.as<Bastion>()))
        receiver = &target;
    else if (resource.as<Vnet>())
        receiver = drawing::around<Vnet>(&target);

    if (!receiver && resource.kind->parent == target.kind->key && target.as<ResourceGroup>())
        receiver = &target;
    return receiver == &resource || receiver == resource.parent ? nullptr : receiver;
}

Result<Addition> dropOn(const Network &network, ResourceId resource, ResourceId target)
{
    const Element *dropped = network.find(resource);
    const Element *below = network.find(target);
    if (!dropped || !below)
        return goneError();
    const Element *receiver = receiverOf(*dropped, *below);
    if (!receiver) {
        return Error::refused(
            Tr::tr("“%1” cannot be attached to “%2”.").arg(dropped->name.text, below->name.text));
    }

    drawing::Draft draft(network, receiver);
    if (const auto *group = receiver->as<ResourceGroup>())
        return drawing::moveToGroup(draft, *dropped, *group);
    if (const auto *vnet = dropped->as<Vnet>())
        return drawing::peer(draft, *vnet, *receiver->as<Vnet>());
    if (const auto *ip = dropped->as<PublicIp>())
        return drawing::attachPublicIp(draft, *ip, *receiver);
    if (const auto *pool = dropped->as<NodePool>())
        return drawing::movePool(draft, *pool, *receiver->as<Subnet>());
    return drawing::attachToSubnet(draft, *dropped, *receiver->as<Subnet>());
}

Result<Addition> remove(const Network &network, const QList<ResourceId> &ids)
{
    QList<const Element *> chosen;
    QList<ResourceId> doomed;
    for (const ResourceId id : ids) {
        const Element *element = network.find(id);
        if (!element || element->isOpaque())
            continue;
        chosen << element;
        doomed << id;
        for (const Peering *peering : peeringsNeeding(*element))
            doomed << peering->id;
    }
    if (chosen.isEmpty()) {
        const Element *opaque = network.find(ids.value(0));
        return opaque ? Error::refused(Tr::tr("“%1” is drawn because something refers to it, and goes with "
                                              "the last reference.")
                                           .arg(opaque->name.text))
                      : goneError();
    }
    const QString text = chosen.size() == 1 ? Tr::tr("Delete “%1”").arg(chosen.first()->name.text)
                                            : Tr::tr("Delete %n resource(s)", nullptr, int(chosen.size()));
    return Addition{text, edits::remove(doomed)};
}

} // namespace netloom::operations
