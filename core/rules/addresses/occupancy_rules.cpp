// Ranges that are in use outside the design.

#include "core/analysis/prefix_index.h"
#include "core/base/tr.h"
#include "core/kinds/keys.h"
#include "core/rules/rule.h"

namespace netloom::rules {
namespace {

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
        {"external-range-overlap",
         Severity::Warning,
         Tr::tr("The address space of a vnet or a VPC meets a range that is in use elsewhere."),
         {checkRangesInUseElsewhere}},
    };
}

} // namespace netloom::rules
