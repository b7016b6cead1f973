// Where subnets lie in their vnet or VPC.

#include "core/analysis/address_planning.h"
#include "core/analysis/prefix_index.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/kinds/azure_catalog.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/aws/blocks.h"
#include "core/rules/aws/checks.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

struct SubnetRange
{
    const Segment *subnet = nullptr;
    const Range *range = nullptr;
};

/// The well-formed ranges of a vnet's subnets.
QList<SubnetRange> subnetRangesOf(const AddressSpace &vnet)
{
    QList<SubnetRange> found;
    for (const Segment *subnet : existingFirst(vnet.segments())) {
        for (const Range &range : subnet->ranges) {
            if (range.value)
                found << SubnetRange{subnet, &range};
        }
    }
    return found;
}

Remedies bringInside(const Network &network, const Segment &subnet, const Range &range)
{
    const net::Prefix prefix = *range.value;
    const AddressSpace &vnet = *subnet.addressSpace();
    const SubnetRoom room(subnet, range.index);
    const std::optional<net::Prefix> block = room.freeBlock(prefix.family(), prefix.length());
    Remedy move = room.moveTo(block);
    // Rules that name addresses of some vnet may mean that vnet.
    const auto meetsIt = [&](const AddressSpace *other) { return other->space().overlaps(prefix); };
    if (block && std::ranges::none_of(network.all<AddressSpace>(), meetsIt))
        admitNewRange(move, network, prefix, *block);
    Remedy extend =
        Remedy(Tr::tr("Add %1 to %2").arg(range.text, vnet.name.text), Impact::Disruptive)
            .append(vnet, keys::addresses, typedValue(subnet, keys::addresses).items().value(range.index))
            .onlyIf(!vnet.space().overlaps(prefix) && canHoldRange(vnet, prefix)
                    && (vnet.as<Vnet>() || faultOfVpcBlock(prefix, prefixesOf(vnet.ranges)).isEmpty()));
    if (move.isPossible())
        return {move, extend.withImpact(Impact::NeedsChoice)};
    return {extend, room.moveTo(room.freeBlockUpTo(prefix.family(), prefix.length()), Impact::NeedsChoice)};
}

/// A manifest need not list the secondary blocks of an existing VPC, and the one for pods is usually left
/// out.
void reportOutsideExistingVpc(const Place &place, const net::Prefix &range, const QString &message,
                              Report &report)
{
    static const net::Prefix usualForPods = net::Prefix::literal(u"100.64.0.0/10");
    report.add(
        usualForPods.contains(range) ? Severity::Note : Severity::Warning, place,
        Tr::tr("%1 Unless the existing VPC has a further block, one of the two is wrong.").arg(message));
}

void checkSubnetsInside(const AddressSpace &vnet, Report &report)
{
    if (!areAllKnown(vnet.ranges) || vnet.takesRangesFromPool)
        return;
    const net::PrefixSet space = vnet.space();
    QStringList spaceTexts;
    for (const Range &range : vnet.ranges)
        spaceTexts << range.text;

    for (const SubnetRange &block : subnetRangesOf(vnet)) {
        const net::Prefix &prefix = *block.range->value;
        if (space.contains(prefix) || mayLieInUnlistedBlock(report.network(), *block.subnet, prefix))
            continue;
        const Place place{*block.subnet, keys::addresses, block.range->index};
        const QString message = Tr::tr("%1 is not inside the address space of %2 (%3).")
                                    .arg(block.range->text, vnet.name.text, spaceTexts.join(", "));
        if (vnet.as<Vpc>() && !vnet.isDesigned() && !block.subnet->isDesigned())
            reportOutsideExistingVpc(place, prefix, message, report);
        else
            report.error(place, message).search([&] {
                return bringInside(report.network(), *block.subnet, *block.range);
            });
    }
}

QString overlapMessage(const SubnetRange &later, const SubnetRange &earlier)
{
    const net::Prefix &a = *later.range->value;
    const net::Prefix &b = *earlier.range->value;
    const net::Prefix &shared = a.contains(b) ? b : a;
    if (!shared.isIPv4()) {
        return Tr::tr("%1 overlaps subnet %2 (%3): they share all of %4.")
            .arg(later.range->text, earlier.subnet->name.text, earlier.range->text, shared.toString());
    }
    return Tr::tr("%1 overlaps subnet %2 (%3): they share %4 addresses.")
        .arg(later.range->text, earlier.subnet->name.text, earlier.range->text, groupedNumber(shared.size()));
}

Remedies separate(const SubnetRange &later, const SubnetRange &earlier, const QList<SubnetRange> &all)
{
    const net::Prefix prefix = *later.range->value;
    const SubnetRoom room(*later.subnet, later.range->index);
    if (const Remedy move = room.moveTo(room.freeBlockUpTo(prefix.family(), prefix.length()));
        move.isPossible())
        return {move};

    // The other subnet may be the one that leaves no room, or the only one that can be edited.
    const auto meetsLater = [&](const SubnetRange &other) { return other.range->value->overlaps(prefix); };
    const std::optional<net::Prefix> block =
        SubnetRoom(*earlier.subnet, earlier.range->index)
            .freeBlockUpTo(prefix.family(), earlier.range->value->length());
    if (!block || std::ranges::count_if(all, meetsLater) > 2)
        return {};
    return {
        Remedy(Tr::tr("Move %1 to %2").arg(earlier.subnet->name.text, block->toString()), Impact::Disruptive)
            .setItem(*earlier.subnet, keys::addresses, earlier.range->index, block->toString())};
}

void checkSubnetsApart(const AddressSpace &vnet, Report &report)
{
    const QList<SubnetRange> blocks = subnetRangesOf(vnet);
    PrefixIndex<SubnetRange> earlier;
    for (const SubnetRange &block : blocks) {
        if (const auto clash = earlier.overlapping(*block.range->value)) {
            report
                .error({*block.subnet, keys::addresses, block.range->index},
                       overlapMessage(block, clash->holder))
                .search([&] { return separate(block, clash->holder, blocks); });
        }
        earlier.add(*block.range->value, block);
    }
}

void checkSubnetSize(const Subnet &subnet, Report &report)
{
    for (const Range &range : subnet.ranges) {
        if (!range.value || planning::isLegalSubnetSize(*range.value))
            continue;
        const net::Prefix prefix = *range.value;
        QString message = Tr::tr("%1 is a /%2, but an IPv6 subnet must be exactly a /64.");
        int length = planning::ipv6SubnetLength;
        if (prefix.isIPv4() && prefix.length() < planning::largestSubnetLength) {
            message = Tr::tr("%1 is a /%2, but the largest subnet is a /2.");
            length = planning::largestSubnetLength;
        } else if (prefix.isIPv4()) {
            if (subnet.name.is(azure::bastionSubnetName))
                continue; // bastion-subnet-size asks for more.
            message = Tr::tr(
                "%1 is a /%2, but the smallest subnet is a /29, as Azure keeps five addresses of each.");
            length = longestLengthFor(subnet);
        }
        report
            .error({subnet, keys::addresses, range.index},
                   message.arg(range.text, QString::number(prefix.length())))
            .search([&] { return Remedies{SubnetRoom(subnet, range.index).resize(prefix, length)}; });
    }
}

bool isIPv6Only(const QList<Range> &ranges)
{
    return areAllKnown(ranges)
           && std::ranges::none_of(ranges, [](const Range &range) { return range.value->isIPv4(); });
}

void checkIPv4Present(const Vnet &vnet, Report &report)
{
    const auto message = [](const Element &element) {
        return Tr::
            tr("%1 has only IPv6 addresses. Azure networks are IPv4 or dual-stack, and AKS nodes need IPv4.")
                .arg(element.name.text);
    };
    if (vnet.isDesigned() && isIPv6Only(vnet.ranges)) {
        report.warning({vnet, keys::addresses}, message(vnet)).search([&]() -> Remedies {
            const std::optional<net::Prefix> block = planning::nextVnetRange(report.network());
            if (!block)
                return {};
            return {Remedy(Tr::tr("Add %1").arg(block->toString()), Impact::Disruptive)
                        .append(vnet, keys::addresses, block->toString())};
        });
        return;
    }
    for (const Subnet *subnet : vnet.subnets) {
        if (subnet->isDesigned() && isIPv6Only(subnet->ranges)) {
            report.warning({*subnet, keys::addresses}, message(*subnet)).search([&] {
                return Remedies{SubnetRoom(*subnet, subnet->ranges.size()).addIPv4()};
            });
        }
    }
}

} // namespace

QList<Rule> subnetRules()
{
    return {
        {"subnet-outside-vnet",
         Severity::Error,
         Tr::tr(
             "A subnet's range is not wholly inside the address space of its vnet or VPC. A warning for an existing subnet of an existing VPC, which may have further blocks, and a note if that subnet is in 100.64.0.0/10."),
         {checkSubnetsInside}},
        {"subnet-overlap",
         Severity::Error,
         Tr::tr("Two subnets of one vnet or VPC share an address."),
         {checkSubnetsApart}},
        {"subnet-size",
         Severity::Error,
         Tr::tr(
             "An IPv4 subnet is smaller than a /29 or larger than a /2, or an IPv6 subnet is not a /64. In AWS, a subnet is not from /16 to /28, or has two ranges of one family."),
         {checkSubnetSize, checkAwsSubnetSize}},
        {"subnet-ipv6-only",
         Severity::Warning,
         Tr::tr("A vnet or subnet has no IPv4 range."),
         {checkIPv4Present}},
    };
}

} // namespace netloom::rules
