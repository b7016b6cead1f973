#pragma once

#include "core/analysis/capacity.h"
#include "core/analysis/network.h"
#include "core/kinds/keys.h"
#include "core/model/edits.h"

/// What resizing, splitting and joining subnets have in common.
namespace netloom::operations::renumbering {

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

Result<SubnetBlock> blockOf(const Network &network, ResourceId id);

/// Empty in a VPC, where pods may take addresses that the design does not tell of.
std::optional<capacity::Demand> demandOfPoolsOn(const Segment &subnet);
quint64 peakDemandOn(const Segment &subnet);
int longestLengthOf(const Segment &segment);

/// Refuses a range in which a fixed address or a next hop of the subnet would be lost, or be a reserved one.
Status checkKeepsAddresses(const Network &network, const SubnetBlock &block, const net::Prefix &next);
/// Rules and routes are never widened or narrowed along with a subnet, so the user must hear of them.
QStringList stillNaming(const Network &network, const SubnetBlock &block);

} // namespace netloom::operations::renumbering
