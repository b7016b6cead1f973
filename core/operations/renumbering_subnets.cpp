#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/analysis/capacity.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/draft.h"
#include "core/operations/renumbering.h"
#include "core/rules/address_fixes.h"

#include <algorithm>

namespace netloom::operations {
namespace {

/// A subnet whose one IPv4 range may be changed.
struct SubnetBlock
{
    const Segment *subnet = nullptr;
    net::Prefix prefix;
    qsizetype index = 0;

    const QString &name() const { return subnet->name.text; }
    Edit setTo(const net::Prefix &other) const
    {
        return edits::setItem(subnet->id, keys::addresses, index, other.toString());
    }
};

Result<SubnetBlock> blockOf(const Network &network, ResourceId id)
{
    const auto *subnet = network.findAs<Segment>(id);
    if (!subnet)
        return Error::refused(Tr::tr("Select one subnet."));
    if (const Status ours = drawing::checkIsOurs(*subnet); !ours)
        return ours.error();
    QList<Range> ranges = subnet->ranges;
    ranges.removeIf([](const Range &range) { return range.value && !range.value->isIPv4(); });
    if (std::ranges::any_of(ranges, [&](const Range &range) {
            return holdsPlaceholder(*subnet, keys::addresses, range.index);
        }))
        return Error::refused(
            Tr::tr("The range of “%1” comes from a variable. Change that instead.").arg(subnet->name.text));
    if (ranges.size() != 1 || !ranges.first().value)
        return Error::refused(
            Tr::tr("“%1” must have exactly one well-formed IPv4 range.").arg(subnet->name.text));
    if (!subnet->addressSpace())
        return Error::refused(Tr::tr("The network of “%1” is not in the design.").arg(subnet->name.text));
    return SubnetBlock{subnet, *ranges.first().value, ranges.first().index};
}

/// Empty in a VPC, where pods may take addresses that the design does not tell of.
std::optional<capacity::Demand> demandOfPoolsOn(const Segment &subnet)
{
    return subnet.as<Subnet>() ? capacity::demandOn(*subnet.as<Subnet>()) : std::nullopt;
}

quint64 peakDemandOn(const Segment &subnet)
{
    if (const auto *inVpc = subnet.as<AwsSubnet>())
        return planning::loadOn(*inVpc).total();
    const std::optional<capacity::Demand> demand = demandOfPoolsOn(subnet);
    return (demand ? demand->atPeak : 0) + quint64(subnet.children.size());
}

int longestLengthOf(const Segment &segment)
{
    if (!segment.as<Subnet>())
        return planning::smallestSubnetLengthFor(*segment.kind);
    const Subnet &subnet = *segment.as<Subnet>();
    const bool holdsApiServer = !capacity::apiServersIn(subnet).isEmpty();
    return std::min(rules::longestLengthFor(subnet),
                    holdsApiServer ? capacity::apiServerSubnetLength : planning::smallestSubnetLength);
}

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

/// Refuses a range in which a fixed address or a next hop of the subnet would be lost, or be one of Azure's.
Status checkKeepsAddresses(const Network &network, const SubnetBlock &block, const net::Prefix &next)
{
    for (const Mention &mention : mentionsOf(network, *block.subnet->addressSpace(), block.prefix)) {
        const net::Address address = mention.prefix.first();
        const bool isMachine = mention.element->kind->field(mention.key)->type == FieldType::Address;
        if (isMachine && !next.contains(block.prefix)
            && (!next.contains(address) || planning::isReservedAddress(next, address))) {
            return Error::refused(Tr::tr("%1 uses %2, which is not a usable address of %3.")
                                      .arg(mention.element->label, mention.text.text, next.toString()));
        }
    }
    return {};
}

/// Rules and routes are never widened or narrowed along with a subnet, so the user must hear of them.
QStringList stillNaming(const Network &network, const SubnetBlock &block)
{
    QStringList lines;
    for (const Mention &mention : mentionsOf(network, *block.subnet->addressSpace(), block.prefix)) {
        if (mention.prefix == block.prefix)
            lines << Tr::tr("%1 still names %2.").arg(mention.element->label, mention.text.text);
    }
    return lines;
}

Renumbering resizing(const Network &network, const SubnetBlock &block, const net::Prefix &next)
{
    return {
        {Tr::tr("Resize “%1” to %2").arg(block.name(), next.toString()), block.setTo(next), block.subnet->id},
        {},
        stillNaming(network, block)};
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
                                       groupedNumber(peakDemandOn(*block.subnet)), vnet.name.text));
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

/// The fields that say how a subnet behaves, as opposed to what and where it is.
QList<Field> settingsOf(const Kind &kind)
{
    const QStringList identity{keys::name, keys::addresses, keys::cloudId, keys::existing, keys::waive};
    QList<Field> fields = kind.fields;
    fields.removeIf([&](const Field &field) {
        return identity.contains(field.key) || (!kind.arm.type.isEmpty() && field.arm.isEmpty());
    });
    return fields;
}

Status checkCanShare(const Segment &subnet)
{
    const auto *inAzure = subnet.as<Subnet>();
    if (inAzure
        && (azure::isSpecialSubnetName(subnet.name.text) || !capacity::apiServersIn(*inAzure).isEmpty()))
        return Error::refused(Tr::tr("“%1” is set aside for one service.").arg(subnet.name.text));
    return {};
}

Status checkCanMerge(const Segment &kept, const Segment &gone)
{
    for (const Segment *subnet : {&kept, &gone}) {
        if (const Status status = checkCanShare(*subnet); !status)
            return status.error();
    }
    if (gone.hasUnmodelledUsers)
        return Error::refused(
            Tr::tr("Something that Netloom does not model refers to “%1”.").arg(gone.name.text));
    for (const Range &range : gone.ranges) {
        if (holdsPlaceholder(gone, keys::addresses, range.index))
            return Error::refused(
                Tr::tr("The range of “%1” comes from a variable. Change that instead.").arg(gone.name.text));
    }
    const bool isInUse = !gone.users.isEmpty() || !gone.children.isEmpty();
    for (const Field &field : settingsOf(*gone.kind)) {
        // CAPA gives each subnet a table of its own.
        if (field.target == kinds::awsRouteTable().key && gone.isImplied(field.key))
            continue;
        if ((isInUse || gone.isGiven(field.key))
            && gone.values.value(field.key).items() != kept.values.value(field.key).items()) {
            return Error::refused(Tr::tr("“%1” and “%2” differ in “%3”. Make them the same first.")
                                      .arg(kept.name.text, gone.name.text, field.label));
        }
    }
    const auto holdsPods = [](const Segment &subnet) {
        return std::ranges::any_of(subnet.usersOfType<NodePool>(),
                                   [&](const NodePool *pool) { return pool->podSubnet.target == &subnet; });
    };
    if (isInUse && !kept.users.isEmpty() && holdsPods(kept) != holdsPods(gone))
        return Error::refused(Tr::tr("Pods need a subnet of their own."));
    return {};
}

/// Points every reference to `gone` at `kept`.
Status handOverUsers(Design &design, const Segment &gone, const Segment &kept, QStringList &changes)
{
    for (const Element *user : gone.users) {
        if (const Status ours = drawing::checkIsOurs(*user); !ours)
            return ours.error();
        for (const Link &link : user->links) {
            if (link.target != &gone)
                continue;
            if (holdsPlaceholder(*user, link.key, link.index))
                return Error::refused(
                    Tr::tr("%1 names “%2” through a variable.").arg(user->label, gone.name.text));
            design = edits::setItem(user->id, link.key, link.index, kept.id)(std::move(design));
        }
    }
    for (const Element *child : gone.children) {
        Resource resource = *child->resource;
        resource.owner = kept.id;
        resource.set(keys::name, unusedName(design, *resource.kind, kept.id, resource.name()));
        design.replace(resource);
    }
    for (const Element *element : gone.users + gone.children)
        changes << Tr::tr("%1: %2 → %3").arg(element->label, gone.name.text, kept.name.text);
    return {};
}

} // namespace

Result<Renumbering> sizeForPools(const Network &network, ResourceId subnet)
{
    const Result<SubnetBlock> block = blockOf(network, subnet);
    if (!block)
        return block.error();
    const std::optional<capacity::Demand> demand = demandOfPoolsOn(*block->subnet);
    if (!demand || (demand->shares.isEmpty() && demand->machines == 0))
        return Error::refused(Tr::tr("No node pool takes addresses from “%1”.").arg(block->name()));
    const quint64 needed = peakDemandOn(*block->subnet);
    const int length = std::min(capacity::lengthFor(needed), longestLengthOf(*block->subnet));
    if (demand->isPartial && length >= block->prefix.length())
        return Error::refused(Tr::tr("The size of a pool in “%1” is not known.").arg(block->name()));
    if (length == block->prefix.length())
        return Error::refused(Tr::tr("“%1” is already the right size for %2 addresses.")
                                  .arg(block->name(), groupedNumber(needed)));

    const net::Prefix inPlace(block->prefix.first(), length);
    if (length < block->prefix.length() && !checkRoomToGrow(network, *block, inPlace))
        return rehousing(network, *block, length);
    if (const Status status = checkKeepsAddresses(network, *block, inPlace); !status)
        return status.error();
    return resizing(network, *block, inPlace);
}

Result<Renumbering> growSubnet(const Network &network, ResourceId subnet)
{
    const Result<SubnetBlock> block = blockOf(network, subnet);
    if (!block)
        return block.error();
    const net::Prefix larger(block->prefix.first(), std::max(0, block->prefix.length() - 1));
    if (const Status status = checkRoomToGrow(network, *block, larger); !status)
        return status.error();
    return resizing(network, *block, larger);
}

Result<Renumbering> splitSubnet(const Network &network, ResourceId subnet)
{
    const Result<SubnetBlock> block = blockOf(network, subnet);
    if (!block)
        return block.error();
    const Segment &whole = *block->subnet;
    if (const int longest = longestLengthOf(whole); block->prefix.length() >= longest)
        return Error::refused(
            Tr::tr("“%1” cannot be smaller than a /%2.").arg(block->name(), QString::number(longest)));
    const net::Prefix lower(block->prefix.first(), block->prefix.length() + 1);
    const net::Prefix upper(block->prefix.last(), lower.length());
    if (const quint64 needed = peakDemandOn(whole); needed > planning::usableAddresses(lower)) {
        return Error::refused(
            Tr::tr("“%1” needs %2 addresses, and half of it would have %3.")
                .arg(block->name(), groupedNumber(needed), groupedNumber(planning::usableAddresses(lower))));
    }
    if (const Status status = checkKeepsAddresses(network, *block, lower); !status)
        return status.error();

    Design design = block->setTo(lower)(network.design());
    const QString wanted =
        azure::isSpecialSubnetName(block->name()) ? kinds::subnet().suggestedName : whole.resource->name();
    QStringList ranges{upper.toString()};
    const auto ipv6 =
        planning::freeSpace(*whole.addressSpace()).firstBlock(net::Family::IPv6, planning::ipv6SubnetLength);
    if (ipv6 && whole.ranges.size() > 1)
        ranges << ipv6->toString();
    Resource half{.kind = whole.kind, .owner = whole.resource->owner};
    half.set(keys::name, unusedName(design, *whole.kind, whole.resource->parent(), wanted));
    half.set(keys::addresses, Value::textList(ranges));
    for (const Field &field : settingsOf(*whole.kind)) {
        if (field.target != kinds::awsRouteTable().key || !whole.isImplied(field.key))
            half.set(field.key, whole.resource->value(field.key));
    }
    const ResourceId added = design.add(half);
    return Renumbering{
        {Tr::tr("Split “%1” into %2 and %3").arg(block->name(), lower.toString(), upper.toString()),
         [design](const Design &) { return design; }, added},
        {},
        stillNaming(network, *block)};
}

Result<Renumbering> joinSubnets(const Network &network, ResourceId one, ResourceId other)
{
    if (one == other || !network.findAs<Segment>(one) || !network.findAs<Segment>(other))
        return Error::refused(Tr::tr("Select the two subnets to join."));
    Result<SubnetBlock> lower = blockOf(network, one);
    Result<SubnetBlock> upper = blockOf(network, other);
    if (!lower || !upper)
        return (lower ? upper : lower).error();
    if (upper->prefix < lower->prefix)
        std::swap(lower, upper);
    const Segment &kept = *lower->subnet;
    const Segment &gone = *upper->subnet;
    if (kept.addressSpace() != gone.addressSpace())
        return Error::refused(
            Tr::tr("“%1” and “%2” are in different networks.").arg(lower->name(), upper->name()));
    const net::Prefix whole(lower->prefix.first(), std::max(0, lower->prefix.length() - 1));
    if (lower->prefix == upper->prefix || upper->prefix != net::Prefix(whole.last(), lower->prefix.length()))
        return Error::refused(Tr::tr("%1 and %2 are not the two halves of one block.")
                                  .arg(lower->prefix.toString(), upper->prefix.toString()));
    if (const Status status = checkCanMerge(kept, gone); !status)
        return status.error();

    Design design = lower->setTo(whole)(network.design());
    QStringList changes;
    if (const Status status = handOverUsers(design, gone, kept, changes); !status)
        return status.error();
    QStringList leftBehind = stillNaming(network, *lower) + stillNaming(network, *upper);
    for (const Range &range : gone.ranges) {
        if (range.index != upper->index && kept.ranges.size() == 1)
            design = edits::appendItem(kept.id, keys::addresses, range.text)(std::move(design));
        else if (range.index != upper->index)
            leftBehind << Tr::tr("%1 is free again.").arg(range.text);
    }
    design = drawing::withSiblingsKept(std::move(design), gone);
    design.remove(gone.id);
    return Renumbering{
        {Tr::tr("Join “%1” and “%2” as %3").arg(lower->name(), upper->name(), whole.toString()),
         [design](const Design &) { return design; }, kept.id},
        changes,
        leftBehind};
}

} // namespace netloom::operations
