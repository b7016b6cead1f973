// Giving a subnet another size.

#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/operations/renumbering.h"
#include "core/operations/renumbering/subnet_block.h"

#include <algorithm>

namespace netloom::operations {
namespace {

using renumbering::SubnetBlock;

Status checkRoomIsKnown(const AddressSpace &vnet)
{
    const auto isKnown = [](const Segment *subnet) { return areAllKnown(subnet->ranges); };
    if (areAllKnown(vnet.ranges) && std::ranges::all_of(vnet.segments(), isKnown))
        return {};
    return Error::refused(
        Tr::tr("Not every range in “%1” is known, so neither is its free space.").arg(vnet.name.text));
}

Status checkRoomToGrow(const Network &network, const SubnetBlock &block, const net::Prefix &larger)
{
    const AddressSpace &vnet = *block.subnet->addressSpace();
    if (const Status known = checkRoomIsKnown(vnet); !known)
        return known.error();
    const auto holdsIt = [&](const net::Prefix &range) { return range.contains(larger); };
    if (!planning::isLegalSubnetSize(larger) || std::ranges::none_of(prefixesOf(vnet.ranges), holdsIt))
        return Error::refused(Tr::tr("%1 would reach outside “%2”.").arg(larger.toString(), vnet.name.text));
    for (const Segment *sibling : vnet.segments()) {
        if (sibling != block.subnet && sibling->space().overlaps(larger))
            return Error::refused(
                Tr::tr("%1 would overlap “%2”.").arg(larger.toString(), sibling->name.text));
    }
    const net::PrefixSet gained = net::PrefixSet{larger} - net::PrefixSet{block.prefix};
    if (planning::freeSpace(vnet).contains(gained))
        return {};
    const QString obstacle = obstacleTo(network, vnet, larger);
    return obstacle.isEmpty() ? Status() : Status(Error::refused(obstacle));
}

Renumbering resizing(const Network &network, const SubnetBlock &block, const net::Prefix &next)
{
    return {
        {Tr::tr("Resize “%1” to %2").arg(block.name(), next.toString()), block.setTo(next), block.subnet->id},
        {},
        renumbering::stillNaming(network, block)};
}

Result<Renumbering> rehousing(const Network &network, const SubnetBlock &block, int length)
{
    const AddressSpace &vnet = *block.subnet->addressSpace();
    if (const Status known = checkRoomIsKnown(vnet); !known)
        return known.error();
    const auto next = planning::freeSpace(vnet, block.subnet).firstBlock(net::Family::IPv4, length);
    if (!next) {
        return Error::refused(Tr::tr("“%1” needs a /%2 for %3 addresses, and “%4” has none free.")
                                  .arg(block.name(), QString::number(length),
                                       groupedNumber(renumbering::peakDemandOn(*block.subnet)),
                                       vnet.name.text));
    }
    for (const Mention &mention : mentionsOf(network, vnet, block.prefix)) {
        if (block.prefix.contains(mention.prefix)) {
            return Error::refused(
                Tr::tr("“%1” would have to move to %2, but %3 names %4.")
                    .arg(block.name(), next->toString(), mention.element->label, mention.text.text));
        }
    }
    return Renumbering{{Tr::tr("Move “%1” to %2").arg(block.name(), next->toString()), block.setTo(*next),
                        block.subnet->id}};
}

} // namespace

Result<Renumbering> sizeForPools(const Network &network, ResourceId subnet)
{
    const Result<SubnetBlock> block = renumbering::blockOf(network, subnet);
    if (!block)
        return block.error();
    const std::optional<capacity::Demand> demand = renumbering::demandOfPoolsOn(*block->subnet);
    if (!demand || (demand->shares.isEmpty() && demand->machines == 0))
        return Error::refused(Tr::tr("No node pool takes addresses from “%1”.").arg(block->name()));
    const quint64 needed = renumbering::peakDemandOn(*block->subnet);
    const int length = std::min(capacity::lengthFor(needed), renumbering::longestLengthOf(*block->subnet));
    if (demand->isPartial && length >= block->prefix.length())
        return Error::refused(Tr::tr("The size of a pool in “%1” is not known.").arg(block->name()));
    if (length == block->prefix.length())
        return Error::refused(Tr::tr("“%1” is already the right size for %2 addresses.")
                                  .arg(block->name(), groupedNumber(needed)));

    const net::Prefix inPlace(block->prefix.first(), length);
    if (length < block->prefix.length() && !checkRoomToGrow(network, *block, inPlace))
        return rehousing(network, *block, length);
    if (const Status status = renumbering::checkKeepsAddresses(network, *block, inPlace); !status)
        return status.error();
    return resizing(network, *block, inPlace);
}

Result<Renumbering> growSubnet(const Network &network, ResourceId subnet)
{
    const Result<SubnetBlock> block = renumbering::blockOf(network, subnet);
    if (!block)
        return block.error();
    const net::Prefix larger(block->prefix.first(), std::max(0, block->prefix.length() - 1));
    if (const Status status = checkRoomToGrow(network, *block, larger); !status)
        return status.error();
    return resizing(network, *block, larger);
}

} // namespace netloom::operations
