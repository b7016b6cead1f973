#include "core/operations/drawing.h"

#include "core/base/tr.h"
#include "core/kinds/clouds.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/cloud.h"
#include "core/rules/azure_clusters/cluster_setup.h"

namespace netloom::operations {
namespace {

const drawing::CloudGestures &gesturesOf(const Kind &kind)
{
    return kind.cloud == Kind::Cloud::Aws ? drawing::awsGestures() : drawing::azureGestures();
}

drawing::AddGesture gestureFor(const Kind &kind)
{
    return gesturesOf(kind).additions.value(&kind);
}

Error otherCloudError(const Element &target, const Kind &kind)
{
    //: %2 and %3 are Azure and AWS, or the other way round.
    return Error::refused(
        Tr::tr("“%1” is in %2, and can neither hold nor join what is in %3.")
            .arg(target.name.text, nameOfCloud(target.kind->cloud), nameOfCloud(kind.cloud)));
}

} // namespace

QList<Kind::Cloud> cloudsOf(const Design &design)
{
    QList<Kind::Cloud> clouds;
    for (const ResourceId root : design.children()) {
        if (const Kind::Cloud cloud = design[root].kind->cloud;
            cloud != Kind::Cloud::None && !clouds.contains(cloud))
            clouds << cloud;
    }
    return clouds;
}

bool mayChangeNetworks(const Kind &kind)
{
    return &kind == &kinds::awsMachineGroup();
}

bool isMereConnection(const Kind &kind)
{
    return QList{&kinds::peering(), &kinds::vpcPeering(), &kinds::dnsLink(), &kinds::dnsZoneGroup(),
                 &kinds::grant()}
        .contains(&kind);
}

Result<Addition> add(const Network &network, const Kind &kind, ResourceId target,
                     std::optional<QPoint> position)
{
    if (target && !network.find(target))
        return drawing::goneError();
    if (target && areInDifferentClouds(kind, *network.find(target)->kind))
        return otherCloudError(*network.find(target), kind);
    const drawing::AddGesture gesture = gestureFor(kind);
    Q_ASSERT(gesture.perform);
    drawing::Draft draft(network, network.find(target), position);
    return gesture.perform(draft);
}

Result<Addition> addWhereItFits(const Network &network, const Kind &kind, const QList<ResourceId> &selection)
{
    const Element *selected = selection.isEmpty() ? nullptr : network.find(selection.last());
    if (selected && areInDifferentClouds(kind, *selected->kind))
        selected = nullptr;
    Result<Addition> best = add(network, kind, selected ? selected->id : ResourceId());
    // A refusal by the very thing that was selected is the answer, and no reason to add somewhere else.
    if (best || (selected && receiverOf(kind, *selected)))
        return best;

    if (gestureFor(kind).hosts.isEmpty())
        return add(network, kind);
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
    const Element *holder = hostOf(target);
    if (!holder)
        holder = target.parent;
    return holder ? receiverOf(kind, *holder) : nullptr;
}

const Element *receiverOf(const Element &resource, const Element &target)
{
    const Element *receiver = gesturesOf(*resource.kind).partnerOf(resource, target);
    return receiver == &resource || receiver == resource.parent ? nullptr : receiver;
}

Result<Addition> dropOn(const Network &network, ResourceId resource, ResourceId target)
{
    const Element *dropped = network.find(resource);
    const Element *below = network.find(target);
    if (!dropped || !below)
        return drawing::goneError();
    if (areInDifferentClouds(*dropped->kind, *below->kind))
        return otherCloudError(*below, *dropped->kind);
    const Element *receiver = receiverOf(*dropped, *below);
    if (!receiver && dropped->as<Subnet>() && !drawing::around<Vnet>(below))
        return Error::refused(Tr::tr("A subnet goes in a virtual network."));
    if (!receiver) {
        return Error::refused(
            Tr::tr("“%1” cannot be attached to “%2”.").arg(dropped->name.text, below->name.text));
    }

    drawing::Draft draft(network, receiver);
    return gesturesOf(*dropped->kind).join(draft, *dropped, *receiver);
}

Result<Addition> integrateApiServer(const Network &network, ResourceId cluster)
{
    const auto *element = network.findAs<AksCluster>(cluster);
    if (!element)
        return drawing::goneError();
    if (element->isManagedControlPlane) {
        return Error::refused(
            Tr::tr("An AzureManagedControlPlane has no API Server VNet Integration. The target "
                   "aks-aso has."));
    }
    const Result<Edit> edit = rules::integrateApiServer(*element, nullptr);
    if (!edit)
        return edit.error();
    return Addition{Tr::tr("Integrate the API server of “%1”").arg(element->name.text), *edit, cluster};
}

} // namespace netloom::operations
