#pragma once

#include "core/analysis/network.h"

/// The addresses that gestures give to what they add.
namespace netloom::operations::drawing {

/// A private block for a vnet or a VPC: of that length, or else the largest down to a /24.
Result<net::Prefix> freeNetworkRange(const Network &network, int length,
                                     Kind::Cloud cloud = Kind::Cloud::Azure);

/// A private IPv4 block that meets neither `taken` nor any network, range in use elsewhere or cluster's
/// range.
std::optional<net::Prefix> unusedBlock(const Network &network, net::PrefixSet taken, int length);

/// The subnet's usable addresses that no appliance, private endpoint or API server is fixed to.
net::PrefixSet unusedAddressesOf(const Subnet &subnet);

} // namespace netloom::operations::drawing
