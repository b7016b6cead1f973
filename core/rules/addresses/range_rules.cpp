// How ranges are written.

#include "core/analysis/address_planning.h"
#include "core/analysis/kubeadm_elements.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/aws/checks.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace netloom::rules {
namespace {

using net::Prefix;

/// What the range would be without its host bits, if those are all that is wrong with it.
std::optional<Prefix> withoutHostBits(const Range &range)
{
    return range.isMalformed() ? Prefix::parseMasking(range.text) : std::nullopt;
}

bool isNoRange(const Range &range)
{
    return range.isMalformed() && !withoutHostBits(range);
}

Report &reportNoRange(const Element &element, const QString &key, const Range &range, Report &report)
{
    const QString message =
        net::Address::parse(range.text)
            ? Tr::tr("%1 is an address and not a range: it lacks a length, such as /24.")
            : Tr::tr("“%1” is not a range. Write an address and a length, as in 10.0.1.0/24.");
    return report.error({element, key, range.index}, message.arg(range.text));
}

Report &reportHostBits(Severity severity, const Place &place, const Range &range, Report &report)
{
    const Prefix masked = *withoutHostBits(range);
    return report.add(severity, place,
                      Tr::tr("%1 does not start on a /%2 boundary. The block that holds this address is %3.")
                          .arg(range.text, QString::number(masked.length()), masked.toString()));
}

/// AWS clears the bits itself.
Severity severityOfHostBits(const Element &holder)
{
    return holder.kind->cloud == Kind::Cloud::Aws ? Severity::Warning : Severity::Error;
}

Remedy useRange(const Place &place, const Prefix &prefix, Impact impact)
{
    return Remedy(Tr::tr("Use %1").arg(prefix.toString()), impact)
        .setItem(place.element, place.field, place.item, prefix.toString());
}

/// Whether the vnet is sound with `prefix` in the place of its one malformed range.
bool suitsVnet(const AddressSpace &vnet, const Prefix &prefix)
{
    const net::PrefixSet space = vnet.space() | net::PrefixSet{prefix};
    return canHoldRange(vnet, prefix) && std::ranges::all_of(vnet.segments(), [&](const Segment *subnet) {
               return space.contains(subnet->space());
           });
}

/// What a text that is no range may have meant: the same without spaces, or with a usual length.
std::optional<Prefix> guessRange(const Range &range, int ipv4Length, int ipv6Length)
{
    const QString text = QString(range.text).remove(' ');
    if (const std::optional<net::Address> address = net::Address::parse(text))
        return Prefix(*address, address->family == net::Family::IPv4 ? ipv4Length : ipv6Length);
    return Prefix::parse(text);
}

void checkVnetRangeSyntax(const AddressSpace &vnet, Report &report)
{
    for (const Range &range : vnet.ranges) {
        if (!isNoRange(range))
            continue;
        reportNoRange(vnet, keys::addresses, range, report).search([&]() -> Remedies {
            const std::optional<Prefix> guess = guessRange(range, planning::usualVnetLength, 48);
            if (!guess || !suitsVnet(vnet, *guess))
                return {};
            return {useRange({vnet, keys::addresses, range.index}, *guess, Impact::NeedsChoice)};
        });
    }
}

void checkSubnetRangeSyntax(const Segment &subnet, Report &report)
{
    if (subnet.ranges.isEmpty() && subnet.isDesigned() && !subnet.isPartial() && !subnet.takesRangesFromPool
        && !mayBeIPv6Only(subnet)) {
        report
            .error({subnet, keys::addresses}, Tr::tr("Subnet %1 has no address range.").arg(subnet.name.text))
            .search([&] { return Remedies{SubnetRoom(subnet, 0).addIPv4()}; });
    }
    for (const Range &range : subnet.ranges) {
        if (!isNoRange(range))
            continue;
        reportNoRange(subnet, keys::addresses, range, report).search([&]() -> Remedies {
            const SubnetRoom room(subnet, range.index);
            const auto guess = guessRange(range, planning::usualSubnetLength, planning::ipv6SubnetLength);
            if (guess && room.fits(*guess))
                return {useRange({subnet, keys::addresses, range.index}, *guess, Impact::NeedsChoice)};
            const net::Family family = range.text.contains(':') ? net::Family::IPv6 : net::Family::IPv4;
            return {
                room.moveTo(room.freeBlockUpTo(family, planning::usualSubnetLength), Impact::NeedsChoice)};
        });
    }
}

QList<std::pair<QString, Range>> rangesWithKeys(const AksCluster &cluster)
{
    QList<std::pair<QString, Range>> ranges{{keys::serviceRange, cluster.serviceRange},
                                            {keys::podRange, cluster.podRange}};
    for (const Range &range : cluster.dualStackServiceRanges)
        ranges.emplaceBack(keys::serviceRanges, range);
    for (const Range &range : cluster.dualStackPodRanges)
        ranges.emplaceBack(keys::podRanges, range);
    return ranges;
}

QList<std::pair<QString, Range>> rangesWithKeys(const KubeadmCluster &cluster)
{
    QList<std::pair<QString, Range>> ranges;
    for (const Range &range : cluster.serviceRanges)
        ranges.emplaceBack(keys::serviceRanges, range);
    for (const Range &range : cluster.podRanges)
        ranges.emplaceBack(keys::podRanges, range);
    return ranges;
}

template<typename Cluster>
void checkClusterRangeSyntax(const Cluster &cluster, Report &report)
{
    for (const auto &[key, range] : rangesWithKeys(cluster)) {
        if (isNoRange(range))
            reportNoRange(cluster, key, range, report);
    }
}

/// The ranges of the kinds that only name addresses, and for which no other check does more.
QList<std::pair<QString, Range>> plainRangesOf(const Element &element)
{
    QList<std::pair<QString, Range>> ranges;
    const bool isPlain = element.kind->cloud == Kind::Cloud::Aws
                             ? !element.as<AddressSpace>() && !element.as<Segment>()
                             : element.as<ExternalRange>() != nullptr;
    if (!isPlain || element.isImplied())
        return ranges;
    for (const Field &field : element.kind->fields) {
        for (const Text &text : field.type == FieldType::Prefix ? element.texts(field.key) : QList<Text>())
            ranges.emplaceBack(field.key,
                               Range{text, text.isKnown() ? Prefix::parse(text.text) : std::nullopt});
    }
    return ranges;
}

void checkPlainRangeSyntax(const Element &element, Report &report)
{
    for (const auto &[key, range] : plainRangesOf(element)) {
        if (!isNoRange(range))
            continue;
        reportNoRange(element, key, range, report);
        const std::optional<net::Address> address = net::Address::parse(range.text);
        if (address && element.kind->role != Kind::Role::Cluster && element.kind->cloud == Kind::Cloud::Aws)
            report.offer(
                useRange({element, key, range.index}, Prefix::single(*address), Impact::NeedsChoice));
    }
}

void checkPlainHostBits(const Element &element, Report &report)
{
    for (const auto &[key, range] : plainRangesOf(element)) {
        const Place place{element, key, range.index};
        if (const std::optional<Prefix> masked = withoutHostBits(range))
            reportHostBits(Severity::Warning, place, range, report)
                .offer(useRange(place, *masked, Impact::Safe));
    }
}

void checkVnetHostBits(const AddressSpace &vnet, Report &report)
{
    for (const Range &range : vnet.ranges) {
        const std::optional<Prefix> masked = withoutHostBits(range);
        if (!masked)
            continue;
        const Place place{vnet, keys::addresses, range.index};
        reportHostBits(severityOfHostBits(place.element), place, range, report).search([&] {
            const Prefix next(masked->last() + 1, masked->length());
            if (suitsVnet(vnet, *masked))
                return Remedies{useRange(place, *masked, Impact::Safe)};
            return Remedies{useRange(place, next, Impact::Disruptive).onlyIf(suitsVnet(vnet, next))};
        });
    }
}

void checkSubnetHostBits(const Segment &subnet, Report &report)
{
    for (const Range &range : subnet.ranges) {
        const std::optional<Prefix> masked = withoutHostBits(range);
        if (!masked)
            continue;
        const Place place{subnet, keys::addresses, range.index};
        reportHostBits(severityOfHostBits(place.element), place, range, report).search([&] {
            const SubnetRoom room(subnet, range.index);
            if (room.fits(*masked))
                return Remedies{useRange(place, *masked, Impact::Safe)};
            return Remedies{room.moveTo(room.freeBlockUpTo(masked->family(), masked->length()))};
        });
    }
}

void checkRouteHostBits(const Route &route, Report &report)
{
    const std::optional<Prefix> masked = withoutHostBits(route.destination);
    if (!masked)
        return;
    const Place place{route, keys::to};
    reportHostBits(Severity::Warning, place, route.destination, report)
        .offer(useRange(place, *masked, Impact::Safe));
}

template<typename Cluster>
void checkClusterHostBits(const Cluster &cluster, Report &report)
{
    for (const auto &[key, range] : rangesWithKeys(cluster)) {
        const std::optional<Prefix> masked = withoutHostBits(range);
        if (!masked)
            continue;
        const auto meetsIt = [&](const Subnet *subnet) {
            return subnet->vnet && subnet->vnet->space().overlaps(*masked);
        };
        const Place place{cluster, key, range.index};
        reportHostBits(Severity::Warning, place, range, report)
            .offer(useRange(place, *masked, Impact::Disruptive)
                       .onlyIf(std::ranges::none_of(cluster.subnets(), meetsIt)));
    }
}

} // namespace

QList<Rule> rangeRules()
{
    return {
        {"cidr-syntax",
         Severity::Error,
         Tr::tr(
             "A vnet, subnet, pod, service or external range, or any range in AWS, is not an address and a length, or a subnet has no range."),
         {checkVnetRangeSyntax, checkSubnetRangeSyntax, checkClusterRangeSyntax<AksCluster>,
          checkClusterRangeSyntax<KubeadmCluster>, Check::local(checkPlainRangeSyntax)}},
        {"cidr-host-bits",
         Severity::Error,
         Tr::tr(
             "A range has bits set after its length, as in 10.0.2.0/22. A warning for routes, clusters and external ranges, and in AWS."),
         {checkVnetHostBits, checkSubnetHostBits, checkRouteHostBits, checkClusterHostBits<AksCluster>,
          checkClusterHostBits<KubeadmCluster>, Check::local(checkPlainHostBits)}},
    };
}

} // namespace netloom::rules
