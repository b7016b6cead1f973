// Which ranges a vnet or a VPC may occupy.

#include "core/analysis/address_spaces.h"
#include "core/analysis/prefix_index.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/addresses/address_fixes.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

void checkReservedRanges(const Vnet &vnet, Report &report)
{
    for (const Range &range : vnet.ranges) {
        if (!range.value || !spaces::reservedSpace().contains(*range.value))
            continue;
        report
            .error(
                {vnet, keys::addresses, range.index},
                Tr::tr(
                    "Azure refuses %1 as address space: it is set aside for multicast, broadcast, loopback, "
                    "link-local or platform addresses.")
                    .arg(range.text))
            .search([&] { return Remedies{renumber(report.network(), vnet, range)}; });
    }
}

void checkPublicRanges(const AddressSpace &vnet, Report &report)
{
    for (const Range &range : vnet.ranges) {
        if (range.value && range.value->isIPv4() && spaces::publicSpace().overlaps(*range.value)) {
            report.note(
                {vnet, keys::addresses, range.index},
                Tr::tr("%1 holds public addresses. Machines in %2 cannot reach their owners on the internet.")
                    .arg(range.text, vnet.name.text));
        }
    }
}

void checkOwnRangesOverlap(const Vnet &vnet, Report &report)
{
    PrefixIndex<const Range *> earlier;
    for (const Range &range : vnet.ranges) {
        if (!range.value)
            continue;
        if (const auto clash = earlier.overlapping(*range.value)) {
            const Range &smaller = clash->prefix.contains(*range.value) ? range : *clash->holder;
            report
                .warning({vnet, keys::addresses, range.index},
                         Tr::tr("%1 overlaps %2, another range of %3.")
                             .arg(range.text, clash->holder->text, vnet.name.text))
                .offer(Remedy(Tr::tr("Remove %1").arg(smaller.text), Impact::Safe)
                           .setItem(vnet, keys::addresses, smaller.index, {}));
        }
        earlier.add(*range.value, &range);
    }
}

void checkRangesInUseElsewhere(const Network &network, Report &report)
{
    PrefixIndex<const ExternalRange *> taken;
    for (const ExternalRange *external : network.all<ExternalRange>()) {
        for (const net::Prefix &prefix : prefixesOf(external->ranges))
            taken.add(prefix, external);
    }
    for (const AddressSpace *vnet : network.all<AddressSpace>()) {
        for (const Range &range : vnet->ranges) {
            const auto clash = range.value ? taken.overlapping(*range.value) : std::nullopt;
            if (!clash)
                continue;
            report.warning(
                {*vnet, keys::addresses, range.index},
                Tr::tr("%1 overlaps %2, which is in use in %3. The two networks cannot be connected "
                       "without renumbering one.")
                    .arg(range.text, clash->prefix.toString(), clash->holder->name.text));
        }
    }
}

} // namespace

QList<Rule> occupancyRules()
{
    return {
        {"vnet-reserved-range",
         Severity::Error,
         Tr::tr("Address space lies in a multicast, broadcast, loopback, link-local or platform range."),
         {checkReservedRanges}},
        {"vnet-public-range",
         Severity::Note,
         Tr::tr("IPv4 address space is public, which hides the real owners of those addresses."),
         {checkPublicRanges}},
        {"vnet-space-overlap",
         Severity::Warning,
         Tr::tr("Two ranges of one vnet overlap."),
         {checkOwnRangesOverlap}},
        {"external-range-overlap",
         Severity::Warning,
         Tr::tr("The address space of a vnet or a VPC meets a range that is in use elsewhere."),
         {checkRangesInUseElsewhere}},
    };
}

} // namespace netloom::rules
