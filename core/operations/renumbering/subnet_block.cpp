#include "core/operations/renumbering/subnet_block.h"

#include "core/analysis/address_mentions.h"
#include "core/analysis/address_planning.h"
#include "core/analysis/vpc_planning.h"
#include "core/base/tr.h"
#include "core/operations/drawing/draft.h"
#include "core/rules/addresses/address_fixes.h"

#include <algorithm>

namespace netloom::operations::renumbering {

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

QStringList stillNaming(const Network &network, const SubnetBlock &block)
{
    QStringList lines;
    for (const Mention &mention : mentionsOf(network, *block.subnet->addressSpace(), block.prefix)) {
        if (mention.prefix == block.prefix)
            lines << Tr::tr("%1 still names %2.").arg(mention.element->label, mention.text.text);
    }
    return lines;
}

} // namespace netloom::operations::renumbering
