// Moving a subnet to another vnet.

#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/clouds.h"
#include "core/kinds/kinds.h"
#include "core/operations/address_move.h"
#include "core/operations/drawing/gestures.h"

#include <algorithm>

namespace netloom::operations::drawing {
namespace {

Status checkCanLeave(const Segment &subnet, const AddressSpace &vnet)
{
    if (subnet.isImplied())
        return Error::refused(Tr::tr("%2 adds “%1” to its cluster's network by default, so it cannot leave.")
                                  .arg(subnet.name.text, providerOf(*subnet.kind)));
    if (vnet.space().isEmpty())
        return Error::refused(
            Tr::tr("No range of “%1” is known, so neither is its free space.").arg(vnet.name.text));
    return checkIsOurs(subnet);
}

Result<AddressMove> addressesFor(const Network &network, const Segment &subnet, const AddressSpace &vnet)
{
    AddressMove move;
    net::PrefixSet free = planning::freeSpace(vnet);
    for (const Range &range : subnet.ranges) {
        if (!range.value)
            return Error::refused(
                Tr::tr("It is not known where %1 lies, as its range is “%2”.").arg(subnet.label, range.text));
        const Result<net::Prefix> block = takeBlock(free, *range.value, vnet);
        if (!block)
            return block.error();
        if (*block == *range.value)
            continue;
        if (holdsPlaceholder(subnet, keys::addresses, range.index))
            return Error::refused(Tr::tr("The range of “%1” comes from a variable. Change that instead.")
                                      .arg(subnet.name.text));
        move.change(subnet, keys::addresses, range, block->toString());
        if (subnet.addressSpace())
            move.followMentions(network, *subnet.addressSpace(), *range.value, *block);
    }
    return move;
}

} // namespace

Result<net::Prefix> takeBlock(net::PrefixSet &free, const net::Prefix &range, const AddressSpace &vnet)
{
    const std::optional<net::Prefix> block =
        free.contains(range) ? range : free.firstBlock(range.family(), range.length());
    if (!block) {
        return Error::refused(
            Tr::tr("“%1” has no free /%2 to take the place of %3. Add a range to its address space.")
                .arg(vnet.name.text, QString::number(range.length()), range.toString()));
    }
    free.remove(*block);
    return *block;
}

Result<Addition> rehouseSubnet(Draft &draft, const Segment &subnet, const AddressSpace &vnet)
{
    if (const Status canLeave = checkCanLeave(subnet, vnet); !canLeave)
        return canLeave.error();
    const Result<AddressMove> move = addressesFor(draft.network(), subnet, vnet);
    if (!move)
        return move.error();

    draft.apply(edits::inOrder(move->steps));
    Design &design = draft.design();
    QStringList remarks = move->changes + move->leftBehind;
    if (std::ranges::any_of(vnet.segments(),
                            [&](const Segment *other) { return other->name.is(subnet.name.text); })) {
        const QString name = unusedName(design, *subnet.kind, vnet.id, subnet.resource->name());
        design.set(subnet.id, keys::name, name);
        remarks.prepend(Tr::tr("“%1” has a “%2” already, so this one is now “%3”.")
                            .arg(vnet.name.text, subnet.name.text, name));
    }
    design.set(subnet.id, keys::owner, referenceTo(vnet));

    const QString range = design[subnet.id].value(keys::addresses).items().value(0).text();
    //: %3 is an address range.
    const QString renumbered = Tr::tr("Move “%1” to “%2” as %3").arg(subnet.name.text, vnet.name.text, range);
    Addition moved =
        draft.finish(move->steps.isEmpty() ? Tr::tr("Move “%1” to “%2”").arg(subnet.name.text, vnet.name.text)
                                           : renumbered,
                     subnet.id);
    // Its own new range is in the text already.
    if (remarks.size() > 1 || move->steps.isEmpty())
        moved.remark = remarks.join('\n');
    return moved;
}

Result<Addition> moveSubnet(Draft &draft, const Subnet &subnet, const Vnet &vnet)
{
    if (azure::isSpecialSubnetName(subnet.name.text) && vnet.subnetNamed(subnet.name.text))
        return Error::refused(Tr::tr("“%1” already has its %2.").arg(vnet.name.text, subnet.name.text));
    const Result<Addition> moved = rehouseSubnet(draft, subnet, vnet);
    if (!moved)
        return moved.error();
    for (const NodePool *pool : subnet.usersOfType<NodePool>()) {
        if (pool->cluster)
            extendGrants(draft, *pool->cluster);
    }
    Result<Addition> granted = draft.finishIfSound(moved->text, subnet.id);
    if (granted)
        granted->remark = moved->remark;
    return granted;
}

} // namespace netloom::operations::drawing
