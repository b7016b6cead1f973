#include "core/rules/addresses/address_fixes.h"

#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/analysis/address_spaces.h"
#include "core/analysis/capa_defaults.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/fixed_addresses.h"
#include "core/rules/aws/blocks.h"

#include <algorithm>

namespace netloom::rules {
namespace {

net::Prefix shifted(const net::Prefix &prefix, const net::Prefix &from, const net::Prefix &to)
{
    return {to.first() + (prefix.first().bits - from.first().bits), prefix.length()};
}

/// Takes along what names addresses in the range. If something must stay behind, the move is the user's
/// choice.
void carryMentions(Remedy &remedy, const Network &network, const AddressSpace &vnet, const net::Prefix &from,
                   const net::Prefix &to)
{
    for (const Mention &mention : mentionsOf(network, vnet, from)) {
        const Element &element = *mention.element;
        if (!from.contains(mention.prefix))
            continue;
        if (mention.meaning == Mention::Meaning::Unclear || !(element.isDesigned() || element.as<Appliance>())
            || holdsPlaceholder(element, mention.key, mention.text.index)) {
            remedy.withImpact(Impact::NeedsChoice);
            continue;
        }
        const net::Prefix moved = shifted(mention.prefix, from, to);
        remedy.setItem(element, mention.key, mention.text.index,
                       mention.text.text.contains('/') ? moved.toString() : moved.first().toString());
    }
}

/// Every address that the vnet's subnets could lie in, as far as the design knows.
net::PrefixSet spaceLeftIn(const AddressSpace &vnet, const Segment &ignored)
{
    if (areAllKnown(vnet.ranges))
        return planning::freeSpace(vnet, &ignored);
    net::PrefixSet space = net::PrefixSet::everything();
    for (const Segment *sibling : vnet.segments()) {
        if (sibling != &ignored)
            space = std::move(space) - sibling->space();
    }
    return space;
}

} // namespace

int longestLengthFor(const Segment &subnet)
{
    if (subnet.kind->cloud == Kind::Cloud::Aws)
        return planning::smallestVpcSubnetLength;
    if (subnet.name.is(azure::gatewaySubnetName) || subnet.name.is(azure::routeServerSubnetName))
        return 27;
    return azure::isSpecialSubnetName(subnet.name.text) ? 26 : planning::smallestSubnetLength;
}

SubnetRoom::SubnetRoom(const Segment &subnet, qsizetype index)
    : m_subnet(subnet)
    , m_index(index)
    , m_room(subnet.addressSpace() ? spaceLeftIn(*subnet.addressSpace(), subnet)
                                   : net::PrefixSet::everything())
    , m_isSpaceKnown(subnet.addressSpace() && areAllKnown(subnet.addressSpace()->ranges))
{
    for (const Range &range : subnet.ranges) {
        if (range.index != index && range.value)
            m_room.remove(*range.value);
    }
}

bool SubnetRoom::fits(const net::Prefix &prefix) const
{
    if (m_subnet.kind->cloud == Kind::Cloud::Aws)
        return isLegalAwsSubnet(prefix) && m_room.contains(prefix);
    const int longest = m_subnet.name.is(azure::bastionSubnetName) ? planning::oldBastionSubnetLength
                                                                   : planning::smallestSubnetLength;
    return planning::isLegalSubnetSize(prefix) && (!prefix.isIPv4() || prefix.length() <= longest)
           && m_room.contains(prefix);
}

std::optional<net::Prefix> SubnetRoom::freeBlock(net::Family family, int length) const
{
    if (!m_isSpaceKnown)
        return std::nullopt;
    if (family == net::Family::IPv6)
        return m_room.firstBlock(family, planning::ipv6SubnetLength);
    const int shortest =
        m_subnet.kind->cloud == Kind::Cloud::Aws ? planning::largestVpcLength : planning::largestSubnetLength;
    return m_room.firstBlock(family, std::clamp(length, shortest, longestLengthFor(m_subnet)));
}

std::optional<net::Prefix> SubnetRoom::freeBlockUpTo(net::Family family, int length) const
{
    std::optional<net::Prefix> block = freeBlock(family, length);
    while (!block && ++length <= planning::smallestSubnetLength)
        block = freeBlock(family, length);
    return block;
}

Remedy SubnetRoom::moveTo(const std::optional<net::Prefix> &block, Impact impact) const
{
    if (!block)
        return {};
    return place(Tr::tr("Move to %1").arg(block->toString()), impact, *block);
}

Remedy SubnetRoom::resize(const net::Prefix &current, int length) const
{
    const net::Prefix inPlace(current.first(), length);
    if (!fits(inPlace))
        return moveTo(freeBlock(current.family(), length));
    return place(Tr::tr("Resize to %1").arg(inPlace.toString()), Impact::Disruptive, inPlace);
}

Remedy SubnetRoom::place(const QString &label, Impact impact, const net::Prefix &block) const
{
    Remedy remedy(label, impact);
    if (const auto *subnet = m_subnet.as<Subnet>())
        carryApiServers(remedy, *subnet, m_index, block).onlyIf(keepsFixedAddresses(*subnet, m_index, block));
    return remedy.setItem(m_subnet, keys::addresses, m_index, block.toString());
}

Remedy SubnetRoom::addIPv4() const
{
    const std::optional<net::Prefix> block = freeBlockUpTo(net::Family::IPv4, planning::usualSubnetLength);
    if (!block)
        return {};
    return Remedy(Tr::tr("Add %1").arg(block->toString()), Impact::Disruptive)
        .append(m_subnet, keys::addresses, block->toString());
}

bool canHoldRange(const AddressSpace &vnet, const net::Prefix &prefix)
{
    const auto meetsIt = [&](const AddressSpace *other) {
        return other != &vnet && other->space().overlaps(prefix);
    };
    const auto bringsClash = [&](const AddressSpace *peer) {
        return meetsIt(peer) || std::ranges::any_of(peer->peeredSpaces(), meetsIt);
    };
    if (vnet.kind->cloud == Kind::Cloud::Aws)
        return faultOfVpcBlock(prefix, {}).isEmpty() && std::ranges::none_of(vnet.peeredSpaces(), meetsIt);
    return !spaces::reservedSpace().overlaps(prefix)
           && std::ranges::none_of(vnet.peeredSpaces(), bringsClash);
}

Remedy renumber(const Network &network, const AddressSpace &vnet, const Range &range)
{
    const net::Prefix from = *range.value;
    const int length =
        vnet.segments().isEmpty() ? std::max(from.length(), planning::usualVnetLength) : from.length();
    const std::optional<net::Prefix> to =
        from.isIPv4() ? planning::nextVnetRange(network, length, from.family(), vnet.kind->cloud)
                      : std::nullopt;
    if (!to)
        return {};

    Remedy remedy(Tr::tr("Move %1 and its subnets to %2").arg(vnet.name.text, to->toString()),
                  Impact::Disruptive);
    carryMentions(remedy, network, vnet, from, *to);
    // The blocks of a VPC must stay in one private range.
    remedy.onlyIf(vnet.as<Vnet>() || vnet.ranges.size() == 1);
    remedy.setItem(vnet, keys::addresses, range.index, to->toString());
    for (const Segment *subnet : vnet.segments()) {
        // CAPA cuts its default subnets from the new block.
        if (subnet->isImplied() && capa::addsAllOrNone(*subnet->kind))
            continue;
        remedy.onlyIf(areAllKnown(subnet->ranges));
        for (const Range &block : subnet->ranges) {
            if (!block.value || !from.overlaps(*block.value))
                continue;
            const net::Prefix moved = shifted(*block.value, from, *to);
            remedy.onlyIf(from.contains(*block.value))
                .setItem(*subnet, keys::addresses, block.index, moved.toString());
        }
    }
    return remedy;
}

Remedy &admitNewRange(Remedy &remedy, const Network &network, const net::Prefix &from, const net::Prefix &to)
{
    const auto isLeftBehind = [&](const Range &range) {
        return range.value && from.contains(*range.value) && !to.contains(*range.value);
    };
    for (const SecurityRule *rule : network.all<SecurityRule>()) {
        for (const auto *side : {&rule->source.addresses, &rule->destination.addresses}) {
            for (const Range &item : side->items) {
                if (item.value == from)
                    remedy.setItem(*rule, side->key, item.index, to.toString());
                else if (isLeftBehind(item))
                    remedy.withImpact(Impact::NeedsChoice);
            }
        }
    }
    for (const Route *route : network.all<Route>()) {
        const std::optional<net::Address> &via = route->via.value;
        if (isLeftBehind(route->destination) || (via && from.contains(*via) && !to.contains(*via)))
            remedy.withImpact(Impact::NeedsChoice);
    }
    return remedy;
}

} // namespace netloom::rules
