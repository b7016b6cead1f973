#pragma once

#include "core/operations/drawing.h"

/// Edits that change addresses because the user asked. None overwrites a placeholder or changes what belongs
/// to someone else.
namespace netloom::operations {

struct Renumbering : Addition
{
    QStringList changes;    ///< What follows along, a line for each.
    QStringList leftBehind; ///< What names the old addresses and was not changed, each with the reason.
};

/// Gives the subnet the smallest range that holds its pools at their peak: in place if there is room, or else
/// in the next free block, provided that nothing names its addresses.
Result<Renumbering> sizeForPools(const Network &network, ResourceId subnet);

/// Doubles the subnet. It keeps every address that it has.
Result<Renumbering> growSubnet(const Network &network, ResourceId subnet);

/// The subnet keeps its lower half and its users. A new one with the same attachments takes the upper half.
Result<Renumbering> splitSubnet(const Network &network, ResourceId subnet);

/// Makes one subnet of the two halves of a block. The lower one stays, and takes over the other's users.
Result<Renumbering> joinSubnets(const Network &network, ResourceId one, ResourceId other);

/// The ranges of the vnet that moveVnet() can start from, or why there are none.
Result<QList<net::Prefix>> movableRanges(const Network &network, ResourceId vnet);

/// Moves one range of a vnet, with its subnets and whatever names addresses in it. Each keeps its offset.
Result<Renumbering> moveVnet(const Network &network, ResourceId vnet, const net::Prefix &from,
                             const net::Prefix &to);

} // namespace netloom::operations
