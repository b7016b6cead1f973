// Splitting a subnet in two, and joining two.

#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/kinds.h"
#include "core/operations/drawing/draft.h"
#include "core/operations/renumbering.h"
#include "core/operations/renumbering/subnet_block.h"

#include <algorithm>

namespace netloom::operations {
namespace {

using renumbering::SubnetBlock;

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

/// CAPA gives each subnet a table of its own.
bool isOwnTableFromCapa(const Segment &subnet, const Field &field)
{
    return field.target == kinds::awsRouteTable().key && subnet.isImplied(field.key);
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
        if (isOwnTableFromCapa(gone, field))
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

Result<Renumbering> splitSubnet(const Network &network, ResourceId subnet)
{
    const Result<SubnetBlock> block = renumbering::blockOf(network, subnet);
    if (!block)
        return block.error();
    const Segment &whole = *block->subnet;
    if (const int longest = renumbering::longestLengthOf(whole); block->prefix.length() >= longest)
        return Error::refused(
            Tr::tr("“%1” cannot be smaller than a /%2.").arg(block->name(), QString::number(longest)));
    const net::Prefix lower(block->prefix.first(), block->prefix.length() + 1);
    const net::Prefix upper(block->prefix.last(), lower.length());
    if (const quint64 needed = renumbering::peakDemandOn(whole); needed > planning::usableAddresses(lower)) {
        return Error::refused(
            Tr::tr("“%1” needs %2 addresses, and half of it would have %3.")
                .arg(block->name(), groupedNumber(needed), groupedNumber(planning::usableAddresses(lower))));
    }
    if (const Status status = renumbering::checkKeepsAddresses(network, *block, lower); !status)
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
        if (!isOwnTableFromCapa(whole, field))
            half.set(field.key, whole.resource->value(field.key));
    }
    const ResourceId added = design.add(half);
    return Renumbering{
        {Tr::tr("Split “%1” into %2 and %3").arg(block->name(), lower.toString(), upper.toString()),
         [design](const Design &) { return design; }, added},
        {},
        renumbering::stillNaming(network, *block)};
}

Result<Renumbering> joinSubnets(const Network &network, ResourceId one, ResourceId other)
{
    if (one == other || !network.findAs<Segment>(one) || !network.findAs<Segment>(other))
        return Error::refused(Tr::tr("Select the two subnets to join."));
    Result<SubnetBlock> lower = renumbering::blockOf(network, one);
    Result<SubnetBlock> upper = renumbering::blockOf(network, other);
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
    QStringList leftBehind =
        renumbering::stillNaming(network, *lower) + renumbering::stillNaming(network, *upper);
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
