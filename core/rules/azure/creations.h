#pragma once

#include "core/analysis/network.h"
#include "core/rules/remedy.h"

/// The resources that fixes add in Azure.
namespace netloom::rules {

/// Adds a resource with the owner and the region of `neighbour`, named after it.
ResourceId addBeside(Design &design, ResourceId neighbour, const Kind &kind, FieldValues values);

/// The element's region as it was typed, here or above, so that a copy keeps the placeholders.
Value typedRegion(const Design &design, const Element &element);

/// A static address that suits a NAT gateway or a bastion, in its group and region.
Remedy::Creation newPublicIp(const Element &user);

/// A prefix of the same size, SKU and zones as `model`, in the group and region of `user`.
Remedy::Creation newPrefixLike(const PublicIpPrefix &model, const Element &user);

/// A NAT gateway with an address, in the group and region of a vnet that is in the design.
Remedy::Creation newNatGateway(const Vnet &vnet);

/// Has the bastion use the vnet's AzureBastionSubnet, adding that if need be.
Remedy &useBastionSubnet(Remedy &remedy, const Bastion &bastion, const Vnet &vnet);

/// One direction of a peering.
Remedy::Creation newPeering(const Vnet &vnet, const Vnet &remote, const FieldValues &values = {});

} // namespace netloom::rules
